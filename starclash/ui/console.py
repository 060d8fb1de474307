"""The outer loop: show a screen until a key is pressed. Every dialogue is built on `Console.ask`."""

import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

from ..storage.settings import Settings
from .canvas import Area, Canvas
from .ink import wrapped
from .keyboard import Keyboard
from .keys import Click

MIN_COLUMNS, MIN_ROWS = 80, 24

Draw = Callable[[Area], object]


class Device(Protocol):
    """A terminal, as far as the console needs one."""

    keyboard: Keyboard

    @property
    def size(self) -> tuple[int, int]: ...
    def show(self, canvas: Canvas) -> None: ...
    def repaint(self) -> None: ...
    def set_theme(self, name: str) -> None: ...
    def set_mouse(self, wanted: bool) -> None: ...


class Console:
    def __init__(self, device: Device, settings: Settings) -> None:
        self.device = device
        self._keys: deque[str | Click] = deque()
        self._canvas = Canvas(0, 0)
        self.homework: list[Callable[[], object]] = []  # done while the player reads the next frame
        self.adopt(settings)

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.device.set_theme("monochrome" if settings.classic else settings.theme)
        self.device.set_mouse(settings.mouse and not settings.classic)

    def wake(self, *_: object) -> None:
        """Has the screen drawn again. Safe from any thread."""
        self.device.keyboard.wake()

    def ask(self, draw: Draw, until: Callable[[], object] = bool, seconds: float | None = None) -> str:
        """The next key; or "" once `until()` holds, or after `seconds`."""
        deadline = None if seconds is None else time.monotonic() + seconds
        while not until():
            if not self._keys or isinstance(self._keys[0], Click):  # no frames for keys typed ahead
                self.show(draw)
            if not self._keys:
                if deadline is not None and time.monotonic() >= deadline:
                    break
                if self.homework and deadline is None:
                    self._do_homework()
                else:
                    self._listen(deadline)
            elif (key := self._keys.popleft()) == "REDRAW":
                self.device.repaint()
            elif not self._too_small():
                return (self._canvas.key_at(*key) or "CLICK") if isinstance(key, Click) else key
        return ""

    def unread(self, key: str) -> None:
        """Leaves a key for the next screen."""
        self._keys.appendleft(key)

    def wait(self, until: Callable[[], object], seconds: float) -> None:
        """A short pause that leaves the screen as it is, and keeps any keys for later."""
        deadline = time.monotonic() + seconds
        while not until() and time.monotonic() < deadline:
            self._listen(deadline)

    def show(self, draw: Draw) -> None:
        self._canvas = Canvas(*self.device.size)
        if self._too_small():
            columns, rows = self.device.size
            plea = (
                f"Please enlarge the window to {MIN_COLUMNS} x {MIN_ROWS}. "
                f"It is {columns} x {rows}. The game will wait."
            )
            for y, line in enumerate(wrapped(plea, max(columns - 1, 2))):
                self._canvas.area.write(0, y, line)
        else:
            draw(self._canvas.area)
        self.device.show(self._canvas)

    def _do_homework(self) -> None:
        while self.homework and not self._keys:
            self.homework.pop(0)()
            self._listen(time.monotonic())

    def _listen(self, deadline: float | None) -> None:
        self._keys += self.device.keyboard.read(None if deadline is None else max(0, deadline - time.monotonic()))

    def _too_small(self) -> bool:
        columns, rows = self.device.size
        return columns < MIN_COLUMNS or rows < MIN_ROWS
