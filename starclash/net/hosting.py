"""A game that runs here, with its second seat open to a guest."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from ..coach.career.logbook import Logbook
from ..match.access import Status
from ..match.local import LocalGame
from ..plugins.runner import Runner
from ..snapshot.seats import PersonSeat, RemoteSeat, invitation_of
from ..snapshot.snapshot import Snapshot
from ..storage.autosave import Autosave
from .credentials import Credentials
from .host import Host, listen
from .invitation import Address


class HostedGame(LocalGame):
    def __init__(
        self, snapshot: Snapshot, resumed: Path | None = None, address: str | None = None, port: int | None = None
    ) -> None:
        """The host takes the first person's seat, and the guest the other. A resumed game keeps its address."""
        ours = snapshot.player_side
        theirs = 1 - ours
        credentials = Credentials.of(invitation_of(snapshot.seats[theirs]))
        if address:
            credentials.listen, port_in_address = Address.parse(address)
            port = port_in_address if port is None else port
        if port is not None:
            credentials.port = port
        seated = snapshot.handed_to(ours, PersonSeat()).handed_to(theirs, RemoteSeat(credentials.game))
        with ExitStack() as opened:
            door = opened.enter_context(listen(credentials))
            credentials.store()
            autosave = Autosave(resumed, at_once=not seated.game.outcome)  # which keeps the invitation
            super().__init__(seated, Runner(), autosave, witness=Logbook(seated))
            opened.callback(super().close)
            self.host = Host(self.match, theirs, credentials, door)
            opened.callback(self.host.close)
            self._opened = opened.pop_all()

    def watch(self, on_change: Callable[[], object]) -> None:
        super().watch(on_change)
        self.host.watch(on_change)

    def status(self) -> Status:
        return super().status()._replace(peer=self.host.peer())

    def say(self, text: str) -> None:
        self.host.say(text)

    def close(self) -> None:
        self._opened.close()
