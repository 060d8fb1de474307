"""A Display: its own state, its picture, its sentences for the plain mode, and its help."""

from ...play.news import DisplayName
from ...play.state import PlayState
from ..term.canvas import Area
from ..term.widgets import Scroll


class Display:
    name: DisplayName
    help: str
    progress: float | None = None  # from 0 to 1, while a map shows a cycle happening

    def __init__(self) -> None:
        self.scroll = Scroll()

    def draw(self, area: Area, state: PlayState) -> None:
        raise NotImplementedError

    def sentences(self, state: PlayState) -> list[str]:
        raise NotImplementedError

    def open(self, again: bool) -> None:
        """It has been asked for, perhaps while it was on show already."""
        self.scroll = Scroll()

    def steer(self, key: str) -> None:
        self.scroll.press(key)
