"""A Screen: what the console shows, and gives the keys to. Each may open another over itself."""

from collections.abc import Callable

from ...storage.settings import Settings
from .canvas import Area

Draw = Callable[[Area], object]
Chore = Callable[[], object]


class Quit(Exception):
    """The player is leaving the program."""


class Screen:
    wants_mouse = True
    closed = False
    for_the_clipboard = ""  # the console takes it from here
    _child: "Screen | None" = None

    @property
    def help(self) -> str:
        """What `?` says. If it says nothing, `?` is a key like any other."""
        return ""

    @property
    def pause(self) -> float | None:
        """The seconds after which it wants a `tick`, if it wants one."""
        return None

    @property
    def hold(self) -> float:
        """For so many seconds more, the last frame is to stay and keys are to wait, since a change is imminent."""
        return 0

    def draw(self, area: Area) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def key_for_click(self, x: int, y: int) -> str:
        """What a click stands for, where nothing was drawn with a key of its own."""
        return "CLICK"

    def is_weighty(self, key: str) -> bool:
        """Whether that key must not count if it is being held down."""
        return False

    def paste(self, text: str) -> None:
        pass

    def poll(self) -> None:
        """Takes in what other threads have done. It is called before each frame and each key."""

    def heed(self, settings: Settings) -> None:
        """Takes in the settings that are in force. It is called before each frame."""

    def tick(self) -> None:
        pass

    def next_chore(self) -> Chore | None:
        """A small piece of slow work, to be done while the player reads."""
        return None

    def resume(self) -> None:
        """The screen that was over it has closed."""

    def open(self, child: "Screen") -> None:
        """Over this screen, and over whatever is open on it."""
        if self._child and not self._child.closed:
            self._child.open(child)
        else:
            self._child = child

    def close(self) -> None:
        self.closed = True
        self.close_children()

    def close_children(self) -> None:
        if self._child and not self._child.closed:
            self._child.close()

    def topmost(self) -> "Screen":
        if self._child and self._child.closed:
            self._child = None
            self.resume()
        return self._child.topmost() if self._child else self


def nothing(area: Area) -> None:
    """A blank background."""
