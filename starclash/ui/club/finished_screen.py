"""The club's finished games, the latest first."""

from ...club import requests
from ...club.replies import GameRow
from ...phrasing.ink import Ink, Line, Span, clip, offer
from ...text import sentence
from ..term.canvas import Area
from ..term.standard_screens import Menu
from ..term.widgets import menu, sheet
from . import sentences
from .usher import Usher

_AHEAD = 40  # rows that are fetched before the pointer reaches them


class FinishedScreen(Menu):
    about = "Any member can replay, review and download a finished game. Only its players see its messages."

    def __init__(self, usher: Usher) -> None:
        self._usher = usher
        self._show(only_mine=False)

    def count(self) -> int:
        return max(1, len(self._rows))

    def choose(self, index: int) -> None:
        if self._rows:
            row = self._rows[index]
            about = f"{sentences.of_the_result(row)}. {sentence(sentences.of_the_terms(row))}"
            self._usher.offer_finished(row.game, about, self.draw, row if row.is_mine else None)

    def press(self, key: str) -> None:
        if key == "TAB":
            self._show(not self._only_mine)
            return
        super().press(key)
        if self._may_have_more and self.cursor + _AHEAD > len(self._rows):
            self._fetch()

    def draw(self, area: Area) -> None:
        whose = ("Tab", "everyone's" if self._only_mine else "only mine")
        prompt = offer(("↑↓", "choose"), ("Enter", "replay, review or download"), whose, ("Esc", "back"))
        box = sheet(area, "YOUR FINISHED GAMES" if self._only_mine else "FINISHED GAMES", prompt)
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        if self._rows:
            menu(inside, [_line(row, inside.width - 2) for row in self._rows], self.cursor)
        else:
            inside.put(0, 0, "There are none yet.", Ink.FAINT)

    def _show(self, only_mine: bool) -> None:
        self._only_mine, self.cursor = only_mine, 0
        self._rows: list[GameRow] = []
        self._fetch()

    def _fetch(self) -> None:
        before = self._rows[-1].game if self._rows else requests.LARGEST_ID
        page = self._usher.visitor.link.ask(requests.ListFinished(self._only_mine, before))
        self._rows += page
        self._may_have_more = bool(page)


def _line(row: GameRow, room: int) -> Line:
    when = f"{row.game:>5}  {sentences.day_of(row.ended_at or 0)}  "
    return [Span(when, Ink.FAINT), clip(sentences.of_the_result(row), room - len(when))]
