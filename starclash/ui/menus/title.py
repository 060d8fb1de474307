"""The title. It is drawn before the rest of the program has loaded, so it imports little."""

from ...phrasing.ink import Ink, Span, marked
from ..term.canvas import Area
from ..term.decoration import draw_large, draw_stars
from ..term.screen import Screen


class Title(Screen):
    def draw(self, area: Area) -> None:
        draw_title(area)

    def press(self, key: str) -> None:
        self.close()


def draw_title(area: Area) -> None:
    draw_stars(area)
    page = area.middle(78, 20)
    for y in range(1, 19):
        page.put(6, y, " " * 66)
    draw_large(page, 1, "STARCLASH", Ink.OURS)
    page.centre(7, [Span("S T A R C L A S H   I I", Ink.TITLE)])
    page.centre(9, ["An independent remake of Stephen Walton's game of 1983"])
    page.centre(12, [Span("This sentence should be highlighted, as your systems will be.", Ink.OURS)])
    page.centre(13, [Span("This one should be in reverse video, like the enemy's.", Ink.THEIRS)])
    page.centre(14, ["This one should be plain, like the unexplored."])
    page.centre(15, [Span("If they look alike, turn on bold text in your terminal.", Ink.FAINT)])
    page.centre(18, marked("`Press any key`"))
