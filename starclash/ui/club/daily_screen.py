"""The club's daily sector, and the table of a day's results."""

from ...club import requests
from ...keys import as_command
from ...phrasing.ink import Ink, Line, Span, offer, pad, wrapped
from ..term.canvas import Area
from ..term.standard_screens import Menu
from ..term.widgets import fill, menu, sheet
from . import sentences
from .usher import Usher

_DAYS = {"LEFT": 1, "RIGHT": -1}


class ClubDailyScreen(Menu):
    about = """`The club's daily sector` is the same for every member, and is new at midnight UTC. You have one \
attempt, which waits for you if you leave it. Unaided wins lead the table, the quickest first. The others' games \
open once you have finished your own."""

    def __init__(self, usher: Usher) -> None:
        self._usher = usher
        self._show(days_ago=0)

    @property
    def _offer(self) -> str:
        """What the first row does, if the day's sector is still the member's to play."""
        if self._usher.visitor.name in self._table.playing:
            return "Go on with your attempt"
        return "" if self._table.my_game or self._days_ago else "Play it"

    def count(self) -> int:
        return max(1, len(self._lines()))

    def choose(self, index: int) -> None:
        usher, table = self._usher, self._table
        if self._offer and index == 0:
            usher.play(table.my_game or usher.visitor.link.ask(requests.PlayDaily()))
        elif table.results:
            result = table.results[index - 1 if self._offer else index]
            usher.offer_finished(result.game, f"{result.name} {sentences.of_a_daily_result(result)}.", self.draw)

    def press(self, key: str) -> None:
        if step := _DAYS.get(as_command(key)):
            self._show(max(0, self._days_ago + step))
        else:
            super().press(key)

    def draw(self, area: Area) -> None:
        prompt = offer(("↑↓", "choose"), ("Enter", "select"), ("←→", "other days"), ("Esc", "back"), ("?", "help"))
        box = sheet(area, "THE CLUB'S DAILY SECTOR", prompt)
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        head = [*wrapped(sentences.of_the_day(self._table), inside.width, Ink.TITLE)]
        head += wrapped(" ".join(sentences.of_those_playing(self._table)), inside.width, Ink.FAINT)[:2]
        fill(inside, head)
        menu(inside.part(0, len(head) + 1), self._lines(), self.cursor)

    def _show(self, days_ago: int) -> None:
        self._table = self._usher.visitor.link.ask(requests.ShowDaily(days_ago))
        self._days_ago, self.cursor = days_ago, 0

    def _lines(self) -> list[Line]:
        lines: list[Line] = [[Span(self._offer, Ink.KEY)]] if self._offer else []
        for place, result in enumerate(self._table.results, 1):
            name = Span(pad(result.name, 17), Ink.OURS if result.game == self._table.my_game else Ink.PLAIN)
            lines.append([Span(f"{place:3}. ", Ink.FAINT), name, sentences.of_a_daily_result(result)])
        return lines
