"""`starclash play`: straight into a game."""

from argparse import Namespace

from . import opening
from .output import warn


def run(args: Namespace) -> int | None:
    notes: list[str] = []
    chosen = opening.choices(args)
    snapshot, resumed = opening.game_to_play(args, chosen, warn if args.plain else notes.append)
    if args.plain:
        from . import lines

        lines.play(args, snapshot, resumed, chosen.opponent)
        return None
    from .screen import on_screen

    return on_screen(args, chosen, notes, lambda app: app.open(snapshot, resumed, chosen.opponent))
