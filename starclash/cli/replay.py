"""`starclash replay`: watching a saved or arena game."""

from argparse import Namespace

from ..engine.errors import StarclashError
from ..engine.view import outcome_of
from ..match.choices import Choices
from ..match.replay import Replay
from ..ui import plain_displays
from ..ui.app import App
from ..ui.replay import watch
from ..ui.scene import Scene
from ..ui.wording import ending
from . import opening
from .output import say
from .screen import on_screen


def run(args: Namespace) -> int | None:
    notes: list[str] = []
    replay = Replay(opening.open_game(args.game, notes.append))

    def begin(app: App) -> bool:
        watch(app.console, replay)
        return False

    if not args.plain:
        return on_screen(args, Choices(), notes, begin)
    for index in range(len(replay)):
        view = replay.view(index, replay.first_side)
        say("\n".join(["", *plain_displays.last_resolution(Scene(view)), *plain_displays.report(view)]))
        if log := replay.log(index, view.side):
            say(log)
        if outcome := outcome_of(view):
            say(ending(outcome, view.names, view.goal))
    if replay.problem:
        raise StarclashError(f"{args.game}: {replay.problem}")
    return None
