"""Giving a game to the front end that the options ask for, and saying afterwards what became of it."""

import io
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ..match.access import GameAccess, Retry, Tell
from ..match.choices import Choices
from ..play.messages import Begin
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..ui.plain.teletype import EndOfInput, Teletype
from .launcher import GameLauncher
from .options import ScreenOptions
from .output import say, warn
from .preferences import preferences_for


def play_game(
    options: ScreenOptions,
    launcher: GameLauncher,
    start: Callable[[], GameAccess],
    deputy: Entry | None = None,
    notes: Sequence[str] = (),
) -> int:
    """`notes` say what had to be assumed in opening the game's file."""
    if options.plain:
        for note in notes:
            warn(note)
        return play_plainly(options, launcher, lambda teletype: start(), deputy)
    from ..ui.term.terminal import check_usable
    from .screen import full_screen, main_menu

    check_usable()
    with launched(launcher, warn):
        game = start()
        _await_host(game)
        return full_screen(options, lambda console: main_menu(console, launcher, game, Begin(deputy)), notes)


def play_on(options: ScreenOptions, retry: Retry) -> int:
    """From a replay or a review that was opened by its own command."""
    launcher = GameLauncher(Runner(), Choices())
    return play_game(options, launcher, lambda: launcher.follow(retry))


def play_plainly(
    options: ScreenOptions, launcher: GameLauncher, start: Callable[[Teletype], GameAccess], deputy: Entry | None = None
) -> int:
    from ..ui.plain.game import PlainGame

    preferences = preferences_for(options, warn)
    with launched(launcher, say), teletype_for(options) as teletype:
        game = start(teletype)
        while sequel := PlainGame(teletype, game, launcher.runner, preferences).run(Begin(deputy)):
            game = launcher.follow(sequel)
    return 0


@contextmanager
def launched(launcher: GameLauncher, tell: Tell) -> Iterator[None]:
    try:
        with launcher:
            yield
    finally:
        if farewell := launcher.farewell():
            with suppress(OSError):  # the terminal may be gone
                tell(farewell)


@contextmanager
def teletype_for(options: ScreenOptions) -> Iterator[Teletype]:
    if options.ascii and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="ascii", errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # leaving by an exception lets the game be saved
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    streams = sys.stdout, sys.stderr
    try:
        with suppress(EndOfInput):
            yield Teletype()
    finally:
        sys.stdout, sys.stderr = streams  # a trusted opponent may still be thinking


def _await_host(game: GameAccess) -> None:
    """Before the screen opens, so that a failed call is an ordinary error."""
    teletype = Teletype()
    game.watch(teletype.wake)
    teletype.wait_until(game.is_ready)
