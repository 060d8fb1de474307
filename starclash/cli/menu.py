"""`starclash`: the title, and then the menu."""

from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from .shared_flags import GameFlags

if TYPE_CHECKING:
    from ..ui.term.console import Console
    from ..ui.term.screen import Screen
    from .launcher import GameLauncher


def run(flags: GameFlags) -> int:
    return _in_plain_words(flags) if flags.plain else _on_screen(flags)


def _in_plain_words(flags: GameFlags) -> int:
    from ..storage.settings import load_settings
    from ..ui.plain.plain_menu import choose_game
    from .front_ends import play_plainly

    launcher = _launcher(flags)
    settings, _ = load_settings()
    start = partial(choose_game, launcher=launcher, choices=launcher.choices, invites_to_lessons=settings.lessons)
    return play_plainly(flags, launcher, start)


def _on_screen(flags: GameFlags) -> int:
    """The title is drawn first, and the game loads while it is being read."""
    from ..ui.menus.title import Title, draw_title
    from .full_screen import full_screen, main_menu

    may_be_refused = flags.setup() or flags.opponent
    early = _launcher(flags) if may_be_refused else None

    def titled_menu(console: "Console") -> "Screen":
        from .front_ends import launched
        from .output import warn

        launcher = early or _launcher(flags)
        closing.enter_context(launched(launcher, warn))
        menu = main_menu(console, launcher)
        menu.open(Title())
        return menu

    with ExitStack() as closing:
        return full_screen(flags, titled_menu, title=draw_title)


def _launcher(flags: GameFlags) -> "GameLauncher":
    from .game_from_flags import choices_for
    from .launcher import GameLauncher

    return GameLauncher(flags.runner, choices_for(flags))
