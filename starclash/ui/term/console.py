"""The one input loop. It draws the topmost screen, and gives it each key."""

import math
import time
from collections import deque
from typing import Protocol

from ...engine.errors import StarclashError
from ...phrasing.ink import wrapped
from ...text import sentence
from ..preferences import Preferences
from .canvas import Canvas
from .key_decoder import Click, Input, Paste
from .keyboard import Keyboard
from .screen import Draw, Quit, Screen
from .standard_screens import Reader

MIN_COLUMNS, MIN_ROWS = 80, 24
_REPEAT = 0.09  # seconds: a keyboard repeats a key sooner than that, and a finger does not
_LET_GO = 0.3


class Device(Protocol):
    """A terminal, as far as the console needs one."""

    keyboard: Keyboard

    @property
    def size(self) -> tuple[int, int]: ...
    def show(self, canvas: Canvas) -> None: ...
    def copy(self, text: str) -> None: ...
    def repaint(self) -> None: ...
    def set_theme(self, name: str) -> None: ...
    def set_mouse(self, wanted: bool) -> None: ...


class Console:
    def __init__(self, device: Device, preferences: Preferences) -> None:
        self.preferences = preferences
        self._device = device
        self._inputs: deque[Input] = deque()
        self._canvas = Canvas(0, 0)
        self._tick_due: float | None = None
        self._last_key = ""
        self._held_until = 0.0

    def wake(self) -> None:
        """Has the screen polled and drawn again. Safe from any thread."""
        self._device.keyboard.wake()

    def run(self, root: Screen) -> None:
        """Returns when the root closes, or the player quits."""
        self._root = root
        try:
            while not root.closed:
                screen = root.topmost()
                screen.poll()
                if not root.closed and root.topmost() is screen:
                    self._serve(screen)
        except Quit:
            pass
        finally:
            root.close()

    def show(self, draw: Draw) -> None:
        settings = self.preferences.settings
        self._device.set_theme("monochrome" if settings.classic else settings.theme)
        self._canvas = Canvas(*self._device.size)
        if self._is_too_small():
            self._plead_for_room()
        else:
            draw(self._canvas.area)
        self._device.show(self._canvas)

    def _serve(self, screen: Screen) -> None:
        """Does the one thing that is due next."""
        if (hold := screen.hold) > 0:
            self._listen(hold)
            return
        if not self._inputs or isinstance(self._inputs[0], Click):  # no frames for keys typed ahead
            settings = self.preferences.settings
            self._device.set_mouse(screen.wants_mouse and settings.mouse and not settings.classic)
            screen.heed(settings)
            self.show(screen.draw)
        if screen.for_the_clipboard:
            self._device.copy(screen.for_the_clipboard)
            screen.for_the_clipboard = ""
        until_tick = self._seconds_until_tick(screen)
        if self._inputs:
            self._deliver(self._inputs.popleft(), screen)
            if not self._inputs:
                self._listen(0)  # or a waking that the key has caused would cost a second frame
        elif until_tick is not None and until_tick <= 0:
            self._tick_due = None
            screen.tick()
        elif until_tick is not None or not self._do_chores(screen):
            self._listen(until_tick)

    def _seconds_until_tick(self, screen: Screen) -> float | None:
        """Keys and wakings do not put a tick off."""
        pause, now = screen.pause, time.monotonic()
        if pause is None:
            self._tick_due = None
            return None
        self._tick_due = min(self._tick_due or math.inf, now + pause)
        return self._tick_due - now

    def _deliver(self, given: Input, screen: Screen) -> None:
        if given == "REDRAW":
            self._device.repaint()
            return
        if self._is_too_small():
            return
        try:
            if isinstance(given, Paste):
                screen.paste(given.text)
            elif isinstance(given, Click):
                self._press(self._canvas.key_at(*given) or screen.key_for_click(*given), screen)
            else:
                self._press(given, screen)
        except StarclashError as error:
            self._root.open(Reader("THAT DID NOT WORK", sentence(str(error))))

    def _press(self, key: str, screen: Screen) -> None:
        if self._is_held(key, screen):
            return
        if key == "?" and screen.help:
            screen.open(Reader("HELP", screen.help))
        else:
            screen.press(key)

    def _is_held(self, key: str, screen: Screen) -> bool:
        """A key's first repeat looks like a second press. Only the next one, hard on its heels, gives it away."""
        is_again = key == self._last_key
        self._last_key = key
        held = is_again and (time.monotonic() < self._held_until or (screen.is_weighty(key) and self._comes_next(key)))
        self._held_until = time.monotonic() + _LET_GO if held else 0
        return held

    def _comes_next(self, key: str) -> bool:
        deadline = time.monotonic() + _REPEAT
        while not self._inputs and (left := deadline - time.monotonic()) > 0:
            self._listen(left)
        return bool(self._inputs) and self._inputs[0] == key

    def _do_chores(self, screen: Screen) -> bool:
        """Until there is a key to obey. Returns whether there were any."""
        any_done = False
        while not self._inputs and (chore := screen.next_chore()):
            chore()
            any_done = True
            self._listen(0)
        return any_done

    def _listen(self, seconds: float | None) -> None:
        self._inputs += self._device.keyboard.read(seconds)

    def _is_too_small(self) -> bool:
        columns, rows = self._device.size
        return columns < MIN_COLUMNS or rows < MIN_ROWS

    def _plead_for_room(self) -> None:
        columns, rows = self._device.size
        plea = f"Please enlarge the window to {MIN_COLUMNS} x {MIN_ROWS}. It is {columns} x {rows}. The game will wait."
        for y, line in enumerate(wrapped(plea, max(columns - 1, 2))):
            self._canvas.area.write(0, y, line)
