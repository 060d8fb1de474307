"""`starclash play`: straight into a game."""

from argparse import Namespace
from typing import TYPE_CHECKING

from . import opening
from .output import warn

if TYPE_CHECKING:
    from ..ui.app import App


def run(args: Namespace) -> int | None:
    notes: list[str] = []
    chosen = opening.choices(args)
    snapshot, resumed = opening.game_to_play(args, chosen, warn if args.plain else notes.append)
    if args.plain:
        from . import lines

        lines.play(args, snapshot, resumed, chosen.opponent)
        return None
    from .screen import on_screen

    def begin(app: "App") -> bool:
        return app.play(snapshot, resumed, chosen.opponent) and (not snapshot.scenario.briefing or app.scenarios())

    return on_screen(args, chosen, notes, begin)
