"""`starclash edit`: the editor, or in the plain mode its reports on a file."""

from ..editor.what_to_open import opened
from ..engine.errors import StarclashError
from ..flags import RunningFlags, argument
from ..match.choices import Choices
from ..storage.finding import is_one_game
from ..ui.editor.editor_menu import editor_for
from ..ui.menus.game_starter import GameStarter
from ..ui.menus.my_scenario_list import editor_menu
from . import scenario_checks, show
from .front_ends import launched
from .full_screen import full_screen
from .launcher import GameLauncher
from .output import warn
from .shared_flags import ScreenFlags, cycle_flag


class EditFlags(ScreenFlags, RunningFlags):
    target: str | None = argument("FILE | FOLDER | PACK:SCENARIO", nargs="?")
    cycle: int | None = cycle_flag("start from this cycle of a finished game")

    def idle(self) -> set[str]:
        return super().idle() if self.target else {"cycle", *super().idle()}


def run(flags: EditFlags) -> int:
    if flags.plain:
        _report(flags)
        return 0
    if not flags.target:
        return _menu(flags)
    notes: list[str] = []
    draft = opened(flags.target, notes.append, flags.cycle)
    return full_screen(flags, lambda console: editor_for(draft, console, flags.runner), notes)


def _menu(flags: EditFlags) -> int:
    """It has a launcher, since the user's own scenarios can be played from it."""
    launcher = GameLauncher(flags.runner, Choices())
    with launched(launcher, warn):
        return full_screen(
            flags, lambda console: editor_menu(GameStarter(console, launcher, launcher.runner, launcher.choices))
        )


def _report(flags: EditFlags) -> None:
    target = flags.target
    if not target:
        raise StarclashError("with --plain, name a file or a folder to check: starclash scenarios new NAME starts one")
    warn("The plain mode has no map to edit on. Change the file in any text editor, and run this again.")
    if is_one_game(target):
        show.run(show.ShowFlags(game=target, cycle=flags.cycle))
    scenario_checks.check(scenario_checks.CheckFlags(file=target))
