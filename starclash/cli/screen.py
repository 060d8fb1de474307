"""Opening the screen for a command, and saying afterwards what became of the game."""

import sys
import traceback
from argparse import Namespace
from collections.abc import Callable

import msgspec

from ..engine.errors import StarclashError
from ..match.choices import Choices
from ..storage.settings import Settings, load_settings
from ..ui.app import App
from ..ui.console import Console
from ..ui.keyboard import Interrupted
from ..ui.saved_games import show_notes
from ..ui.terminal import Terminal
from . import opening
from .network import ScreenNetwork
from .output import warn


def settings_for(args: Namespace, tell: opening.Tell) -> Settings:
    settings, notice = load_settings()
    if notice:
        tell(notice)
    return msgspec.structs.replace(
        settings, classic=args.classic or settings.classic, theme=args.theme or settings.theme
    )


def on_screen(args: Namespace, chosen: Choices, notes: list[str], begin: Callable[[App], bool]) -> int:
    """Calls `begin`, and goes on to the menu if it returns True."""
    terminal, app, status = Terminal(args.ascii), None, 0
    try:
        with terminal:
            console = Console(terminal, settings_for(args, notes.append))
            app = App(console, opening.seating(args), chosen, ScreenNetwork(args))
            show_notes(console, notes)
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
