"""`starclash edit`: the editor, or in the plain mode its reports on a file."""

from ..editor.loading import opened
from ..engine.errors import StarclashError
from ..flags import RunningFlags, argument
from ..storage.finding import is_one_game
from ..ui.editor.editor_menu import EditorMenu, editor_for
from . import assessing, show
from .options import ScreenOptions, cycle_flag
from .output import warn
from .screen import full_screen


class EditOptions(ScreenOptions, RunningFlags):
    target: str | None = argument("FILE | FOLDER | PACK:SCENARIO", nargs="?")
    cycle: int | None = cycle_flag("start from this cycle of a finished game")

    def idle(self) -> set[str]:
        return super().idle() if self.target else {"cycle", *super().idle()}


def run(options: EditOptions) -> int:
    if options.plain:
        _report(options)
        return 0
    if not options.target:
        return full_screen(options, lambda console: EditorMenu(console, options.runner))
    notes: list[str] = []
    work = opened(options.target, notes.append, options.cycle)
    return full_screen(options, lambda console: editor_for(work, console, options.runner), notes)


def _report(options: EditOptions) -> None:
    target = options.target
    if not target:
        raise StarclashError("with --plain, name a file or a folder to check: starclash scenarios new NAME starts one")
    warn("The plain mode has no map to edit on. Change the file in any text editor, and run this again.")
    if is_one_game(target):
        show.run(show.ShowOptions(game=target, cycle=options.cycle))
    assessing.check(assessing.CheckOptions(file=target))
