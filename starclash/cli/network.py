"""Hosting and joining on the full screen. The network is imported only when it is used."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from ..engine.errors import StarclashError
from ..plugins.sources import Entry
from ..storage.snapshot import Snapshot
from ..ui import lobby
from ..ui.app import App
from ..ui.session import Session


class ScreenNetwork:
    def __init__(self, args: Namespace) -> None:
        self._address: str | None = getattr(args, "listen", None)
        self._port: int | None = getattr(args, "port", None)

    def host(self, app: App, snapshot: Snapshot, resumed: Path | None = None, deputy: Entry | None = None) -> bool:
        from ..net.hosting import hosted

        with hosted(snapshot, resumed, self._address, self._port, app.console.wake) as (app.sitting, host):
            assert host.welcome
            if lobby.show_invitation(app.console, *host.welcome, until=lambda: not host.trouble) == "ESC":
                return True
            return Session(app.console, app.sitting.match, app.seating, host, app.sitting.trouble).run(deputy=deputy)

    def join(self, app: App, invitation: str | None = None, deputy: Entry | None = None) -> bool:
        from ..net.guest import Guest
        from ..net.invitation import Invitation

        if not (text := invitation or lobby.ask_invitation(app.console)):
            return True
        invited = Invitation.parse(text)
        with closing(Guest(invited, app.console.wake)) as guest:
            if not lobby.await_host(app.console, invited.address, lambda: guest.seated or guest.failure):
                return True
            if guest.failure:
                raise StarclashError(guest.failure)
            return Session(app.console, guest, app.seating, guest).run(deputy=deputy)
