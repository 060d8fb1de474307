"""Opening the screen for a command, and saying afterwards what became of the game."""

import gc
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from ..engine.errors import StarclashError
from ..match.choices import Choices
from ..storage.settings import Settings, load_settings
from ..ui.console import Console, Draw
from ..ui.keyboard import Interrupted
from ..ui.terminal import Terminal
from . import opening
from .output import warn

if TYPE_CHECKING:
    from ..ui.app import App


def settings_for(args: Namespace, tell: opening.Tell) -> Settings:
    settings, notice = load_settings()
    if notice:
        tell(notice)
    return msgspec.structs.replace(
        settings, classic=args.classic or settings.classic, theme=args.theme or settings.theme
    )


def on_screen(
    args: Namespace, chosen: Choices, notes: list[str], begin: Callable[["App"], bool], first: Draw | None = None
) -> int:
    """Calls `begin`, and goes on to the menu if it returns True. `first` is shown while the other screens load."""
    terminal, app, status = Terminal(args.ascii), None, 0
    try:
        with terminal:
            console = Console(terminal, settings_for(args, notes.append))
            if first:
                console.show(first)
            app = _load_app(console, args, chosen, notes)
            if begin(app):
                app.menu()
    except Interrupted as signal:
        status = signal.status
    except KeyboardInterrupt:
        status = 130
    except StarclashError:
        raise
    except Exception:
        warn(f"{traceback.format_exc()}\nstarclash has failed, which is its own fault and not yours.")
        status = 70
    finally:
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # a trusted opponent may still be thinking
        if app and app.sitting and (farewell := app.sitting.farewell()):
            warn(farewell)
    return status


def _load_app(console: Console, args: Namespace, chosen: Choices, notes: list[str]) -> "App":
    from ..ui.app import App
    from ..ui.saved_games import show_notes
    from .network import ScreenNetwork

    gc.freeze()  # or each full collection would sweep all the modules, and hold up a frame
    show_notes(console, notes)
    return App(console, opening.seating(args), chosen, ScreenNetwork(args))
