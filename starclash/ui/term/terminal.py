"""The terminal: its modes, its size and what is sent to it. No other module imports blessed."""

import os
import sys
import warnings
from contextlib import suppress
from typing import TextIO

import blessed

from ...engine.errors import StarclashError
from .appearance import can_show
from .canvas import Canvas
from .clipboard import to_clipboard
from .keyboard import Interrupted, Keyboard, PolledKeyboard, PosixKeyboard
from .pen import Pen

# blessed would ask the terminal first, and tmux says no to a mode that it does support.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
_PASTE_ON, _PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"


def check_usable() -> None:
    if not (sys.stdin and sys.stdout and sys.stdin.isatty() and sys.stdout.isatty()):
        raise StarclashError("the game needs a terminal for input and output; in a pipe, use: starclash play --plain")
    if os.environ.get("TERM") == "dumb":
        raise StarclashError("this terminal (TERM=dumb) cannot place the cursor; use: starclash play --plain")


def _is_c_locale() -> bool:
    """Python writes UTF-8 even there, and then puts a choice of its own in LC_CTYPE."""
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    return next(filter(None, map(os.environ.get, names)), None) in ("C", "POSIX")


class Terminal:
    """Full-screen while it is entered as a context."""

    def __init__(self, only_ascii: bool = False) -> None:
        check_usable()
        self._ascii = only_ascii or _is_c_locale() or not can_show(sys.stdout.encoding)
        self._colour = not os.environ.get("NO_COLOR")
        self._term, self._stream = _connect()
        self._shown: Canvas | None = None
        self._mouse = False
        self._theme = ""
        self.keyboard: Keyboard
        if sys.platform == "win32":
            self.keyboard = PolledKeyboard(self._term.cbreak, self._inkey)
        else:
            self.keyboard = PosixKeyboard(on_stop=self._leave, on_resume=self._enter)
        self.set_theme("monochrome")

    def __enter__(self) -> "Terminal":
        self.keyboard.open()
        self._enter()
        return self

    def __exit__(self, *_: object) -> None:
        self.keyboard.close()
        with suppress(Interrupted):  # after a hang-up there is nothing left to restore
            self._leave()

    @property
    def size(self) -> tuple[int, int]:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(self._stream.fileno())
            if columns and rows:
                return min(columns, 500), min(rows, 200)
        return 80, 24

    def set_theme(self, name: str) -> None:
        if name == self._theme:
            return
        self._theme = name
        theme = name if self._colour else "monochrome"
        self._pen = Pen(theme, self._term.number_of_colors, self._term.normal, self._ascii)
        self.repaint()

    def set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse and sys.platform != "win32":
            self._mouse = wanted
            self._send(_MOUSE_ON if wanted else _MOUSE_OFF)

    def copy(self, text: str) -> None:
        self._send(to_clipboard(text))

    def repaint(self) -> None:
        """Makes the next frame a whole one."""
        self._shown = None

    def show(self, canvas: Canvas) -> None:
        """Sends the cells that differ from the last frame."""
        out, before = [], self._shown
        if before is None or (before.columns, before.rows) != (canvas.columns, canvas.rows):
            out, before = [self._term.normal + self._term.clear], Canvas(canvas.columns, canvas.rows)
        self._pen.lift()
        for y, start, end in canvas.changes_from(before):
            if y == canvas.rows - 1:
                end = min(end, canvas.columns - 1)  # writing the very last cell scrolls some terminals
            run = zip(canvas.text[y][start:end], canvas.inks[y][start:end], canvas.papers[y][start:end])
            out += [_move(y, start), self._pen.write(run)]
        self._shown = canvas
        if out:
            # A cursor that cannot be hidden waits in the corner, out of the way.
            self._send("".join(out) + _move(canvas.rows - 1, canvas.columns - 1))

    def _enter(self) -> None:
        mouse = _MOUSE_ON if self._mouse else ""
        self._send(self._term.enter_fullscreen + self._term.hide_cursor + _PASTE_ON + mouse)
        self.repaint()

    def _leave(self) -> None:
        # Clearing is for terminals with no second screen, where a side's secrets would stay on show.
        term = self._term
        mouse = _MOUSE_OFF if self._mouse else ""
        self._send(mouse + _PASTE_OFF + term.normal + term.clear + term.normal_cursor + term.exit_fullscreen)

    def _send(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:
            raise Interrupted(1) from None

    def _inkey(self, seconds: float) -> str:
        return str(self._term.inkey(seconds, esc_delay=0.05))


def _move(y: int, x: int) -> str:
    """The same on every ANSI terminal. blessed's `move_yx` takes so long that it would be most of a frame."""
    return f"\x1b[{y + 1};{x + 1}H"


def _connect() -> tuple[blessed.Terminal, TextIO]:
    """A blessed terminal that has asked no questions, since an unanswered one costs ten seconds."""
    saved = dict(os.environ)
    os.environ.pop("NO_COLOR", None)  # blessed would give up bold, reverse and the cursor with the colour
    os.environ["TERM_PROGRAM"] = "Apple_Terminal"  # the one terminal that blessed never queries
    # A stream of our own also keeps the screen clear of whatever is done to sys.stdout.
    stream = sys.stdout
    if sys.platform != "win32":
        stream = os.fdopen(stream.fileno(), "w", encoding=stream.encoding, errors="replace", closefd=False)
    try:
        with warnings.catch_warnings(action="ignore"):
            term = blessed.Terminal(stream=stream)
            if not (term.move_yx(0, 0).startswith("\x1b[") and term.bold and term.reverse):
                term = blessed.Terminal(kind="vt100", stream=stream)
            return term, stream
    finally:
        os.environ.clear()
        os.environ.update(saved)
