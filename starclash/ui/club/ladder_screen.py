"""The whole ladder, with the built-in opponents in their places."""

from ...club import requests
from ...club.replies import Kind
from ...phrasing.ink import Ink, Line, Span, offer
from ..term.canvas import Area
from ..term.standard_screens import Menu
from ..term.widgets import menu, sheet
from . import sentences
from .challenge_form import ChallengeForm
from .usher import Usher

_PROMPT = offer(("↑↓", "choose"), ("Enter", "challenge"), ("Esc", "back"), ("?", "help"))


class LadderScreen(Menu):
    about = """`The ladder` is on the same scale as the built-in opponents, whose ratings are fixed. A lead of 400 \
gives odds of ten to one. A game is rated if it is on a fair sector, with no handicap, hint or deputy."""

    def __init__(self, usher: Usher) -> None:
        self._usher = usher
        self._rows = usher.visitor.link.ask(requests.ShowLadder())
        self.cursor = [row.name for row in self._rows].index(usher.visitor.name)

    def count(self) -> int:
        return len(self._rows)

    def choose(self, index: int) -> None:
        if (name := self._rows[index].name) != self._usher.visitor.name:
            self.open(ChallengeForm(self._usher, name))

    def draw(self, area: Area) -> None:
        box = sheet(area, "THE LADDER", _PROMPT)
        lines: list[Line] = []
        for row in self._rows:
            text = sentences.of_a_standing(row)
            if row.name == self._usher.visitor.name:
                lines.append([Span(text, Ink.OURS)])
            else:
                lines.append([Span(text, Ink.FAINT) if row.kind is Kind.BUILT_IN else text])
        menu(box.part(2, 2, box.width - 4, box.height - 3), lines, self.cursor)
