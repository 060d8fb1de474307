"""Giving a game to the front end that the flags ask for, and saying afterwards what became of it."""

import io
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from ..match.access import GameAccess, Retry
from ..match.choices import Choices
from ..play.messages import Begin
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..text import Tell
from ..ui.plain.teletype import EndOfInput, Teletype
from ..ui.preferences import stored_settings
from ..ui.replay_session import PlayOn
from ..ui.term.screen import Screen
from .launcher import GameLauncher
from .output import say, warn
from .shared_flags import ScreenFlags


def play_game(
    flags: ScreenFlags,
    launcher: GameLauncher,
    start: Callable[[], GameAccess],
    deputy: Entry | None = None,
    notes: Sequence[str] = (),
) -> int:
    """`notes` say what had to be assumed in opening the game's file."""
    if flags.plain:
        for note in notes:
            warn(note)
        return play_plainly(flags, launcher, lambda teletype: start(), deputy)
    from ..ui.term.terminal import check_usable
    from .full_screen import full_screen, main_menu

    check_usable()
    with launched(launcher, warn):
        game = start()
        _await_host(game)
        return full_screen(flags, lambda console: main_menu(console, launcher, game, Begin(deputy)), notes)


def play_on(flags: ScreenFlags, retry: Retry) -> int:
    """From a replay or a review that was opened by its own command."""
    launcher = GameLauncher(Runner(), Choices())
    return play_game(flags, launcher, lambda: launcher.follow(retry))


def look_back(flags: ScreenFlags, screen_for: Callable[[PlayOn], Screen], notes: Sequence[str] = ()) -> int:
    """Shows a replay or a review, and then any game that the player leaves it for."""
    from .full_screen import full_screen

    def leave_for(retry: Retry) -> None:
        wanted.append(retry)
        screen.close()

    wanted: list[Retry] = []
    screen = screen_for(leave_for)
    status = full_screen(flags, lambda console: screen, notes)
    return play_on(flags, wanted[0]) if wanted else status


def play_plainly(
    flags: ScreenFlags, launcher: GameLauncher, start: Callable[[Teletype], GameAccess], deputy: Entry | None = None
) -> int:
    from ..ui.plain.plain_game import PlainGame

    preferences = flags.preferences(stored_settings(warn))
    with launched(launcher, say), teletype_for(flags) as teletype:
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
def teletype_for(flags: ScreenFlags) -> Iterator[Teletype]:
    if flags.ascii and isinstance(sys.stdout, io.TextIOWrapper):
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
