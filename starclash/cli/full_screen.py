"""Opening the full screen for a command. It imports little, so that the title can be drawn before the rest loads."""

import gc
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ..engine.errors import StarclashError
from ..ui.preferences import stored_look, stored_settings
from ..ui.term.console import Console
from ..ui.term.keyboard import Interrupted
from ..ui.term.screen import Draw, Screen
from ..ui.term.standard_screens import show_notes
from ..ui.term.terminal import Terminal
from .output import warn
from .shared_flags import ScreenFlags

if TYPE_CHECKING:
    from ..match.access import GameAccess
    from ..play.messages import Begin
    from .launcher import GameLauncher

GARBAGE = 20_000  # new objects between collections. At Python's 700, one frame in four has to wait for one


def full_screen(
    flags: ScreenFlags, make_root: Callable[[Console], Screen], notes: Sequence[str] = (), title: Draw | None = None
) -> int:
    """Runs a screen until it closes, and returns the exit status.

    The title is drawn while the screen is being made, and the notes are shown over the screen.
    """
    notes = list(notes)
    try:
        with Terminal(flags.ascii) as terminal:
            if title and (look := stored_look()):
                Console(terminal, flags.preferences(look)).show(title)
            console = Console(terminal, flags.preferences(stored_settings(notes.append)))
            if title:
                console.show(title)
            root = make_root(console)
            show_notes(root, notes)
            gc.freeze()  # or each full collection would sweep all the modules, and hold up a frame
            gc.set_threshold(GARBAGE)
            console.run(root)
    except Interrupted as signal:
        return signal.status
    except StarclashError:
        raise
    except Exception:
        warn(f"{traceback.format_exc()}\nstarclash has failed, which is its own fault and not yours.")
        return 70
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # a trusted opponent may still be thinking
    return 0


def main_menu(
    console: Console, launcher: "GameLauncher", game: "GameAccess | None" = None, how: "Begin | None" = None
) -> Screen:
    """With a game over it, if one is given."""
    from ..ui.menus.game_starter import GameStarter
    from ..ui.menus.main_menu import MainMenu

    menu = MainMenu(GameStarter(console, launcher, launcher.runner, launcher.choices))
    if game:
        menu.play(game, how)
    return menu
