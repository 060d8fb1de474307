"""`starclash host`: inviting a player at another computer."""

from argparse import Namespace

from ..engine.errors import StarclashError
from ..net.hosting import hosted
from ..storage.saves import saved_games
from . import lines, opening
from .output import say, warn
from .screen import on_screen


def run(args: Namespace) -> int | None:
    notes: list[str] = []
    chosen = opening.choices(args)
    if args.resume and not args.game:
        earlier = (
            s
            for s in saved_games()
            if s.automatic and s.heading and {seat.remote for seat in s.heading.seats} - {None, "host"}
        )
        if not (last := next(earlier, None)):
            raise StarclashError("no game has been hosted yet, so there is none to resume")
        args.game = str(last.path)
    snapshot, resumed = opening.game_to_play(args, chosen, warn if args.plain else notes.append)
    if not args.plain:
        return on_screen(args, chosen, notes, lambda app: app.network.host(app, snapshot, resumed, chosen.opponent))
    with (
        lines.plain_session(args) as session,
        hosted(snapshot, resumed, args.listen, args.port, session.wake) as (sitting, host),
    ):
        assert host.welcome
        say(f"The other player runs:\nstarclash join {host.welcome[0]}\n{host.welcome[1].replace('`', '')}")
        if snapshot.game.outcome:  # it is hosted only so that the guest may learn the end
            session.wait(lambda: not host.trouble)
        session.run(sitting.match, host, sitting.trouble, chosen.opponent)
    return None
