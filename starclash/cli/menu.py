"""`starclash`: the title, and then the menu."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from .options import GameOptions

if TYPE_CHECKING:
    from ..ui.term.console import Console
    from ..ui.term.screen import Screen
    from .launcher import GameLauncher


def run(options: GameOptions) -> int:
    return _in_plain_words(options) if options.plain else _on_screen(options)


def _in_plain_words(options: GameOptions) -> int:
    from ..ui.plain.menu import choose_game
    from .front_ends import play_plainly

    launcher = _launcher(options)
    return play_plainly(options, launcher, lambda teletype: choose_game(teletype, launcher, launcher.choices))


def _on_screen(options: GameOptions) -> int:
    """The title is drawn first, and the game loads while it is being read."""
    from ..ui.menus.title import Title, draw_title
    from .screen import full_screen, main_menu

    may_be_refused = options.setup() or options.opponent
    early = _launcher(options) if may_be_refused else None

    def titled_menu(console: "Console") -> "Screen":
        console.show(draw_title)
        from .front_ends import launched
        from .output import warn

        launcher = early or _launcher(options)
        closing.enter_context(launched(launcher, warn))
        menu = main_menu(console, launcher)
        menu.open(Title())
        return menu

    with ExitStack() as closing:
        return full_screen(options, titled_menu)


def _launcher(options: GameOptions) -> "GameLauncher":
    from .launcher import GameLauncher
    from .opening import choices_for

    return GameLauncher(options.runner, choices_for(options))
