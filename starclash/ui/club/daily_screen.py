"""The club's daily sector and the daily problem: a calendar of my results, and the table of a day's."""

from datetime import date

from ...club import requests
from ...club.replies import DailyTable
from ...club.visitor.link import Link
from ...coach.career.days import DayPlayed
from ...keys import as_command
from ...phrasing import daily
from ...phrasing.ink import Ink, Line, Span, offer, pad, wrapped
from ..game.problem_screen import ProblemScreen
from ..pages.calendar import CALENDAR_COLUMNS, CALENDAR_ROWS, day_after, draw_calendar, draw_setting, name_of
from ..term.canvas import Area
from ..term.clipboard import COPIED
from ..term.screen import Draw, Screen
from ..term.standard_screens import CHOOSING, Menu
from ..term.widgets import fill, menu, sheet
from . import sentences
from .daily import lines_to_share, noter_for, problem_of
from .usher import Usher


class ClubDailyScreen(Screen):
    help = """`The club's daily sector` is the same for every member, and is new at midnight UTC. You have one \
attempt, which waits for you if you leave it. Its par is the cycle in which admiral wins from your seat.

`The daily problem` is one position, in which one order is far better than any other.

`←↑↓→`   Choose a day, up to today; so does a click
`Enter`  Play today's sector, or open your attempt at an earlier one
`T`      The whole table of that day, from which you can open each game
`P`      Try its problem
`C`      Copy your result. The command `results` also prints it"""

    def __init__(self, usher: Usher) -> None:
        self._usher, self._link = usher, usher.visitor.link
        self._remark = ""
        self._choose(None)

    def poll(self) -> None:
        if self._nudges != self._link.all_nudges:
            self._choose(self._table.day)

    def resume(self) -> None:
        self._choose(self._table.day)

    def press(self, key: str) -> None:
        table, key, self._remark = self._table, as_command(key), ""
        if day := day_after(key, table.day, table.today):
            self._choose(day)
        elif key == "ENTER" and self._can_play:
            self._usher.play(table.my_game or self._link.ask(requests.PlayDaily()))
        elif key == "T":
            self.open(ResultsScreen(self._usher, table))
        elif key == "P":
            self.open(AwaitingAProblem(self._link, table.mine, self.draw))
        elif key == "C" and self._to_share:
            self.for_the_clipboard, self._remark = "\n".join(self._to_share), COPIED
        elif key == "ESC":
            self.close()

    def draw(self, area: Area) -> None:
        table = self._table
        box = sheet(area, "THE CLUB'S DAILY", [self._remark] if self._remark else self._prompt())
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        draw_calendar(inside, table.day, table.today, {each.day: each for each in table.month})
        beside = inside.part(CALENDAR_COLUMNS + 2, height=CALENDAR_ROWS + 1)
        fill(beside, self._of_the_day(beside.width))
        problem = table.mine.problem
        of_the_problem = f"The problem is {daily.of_the_problem(problem)}." if problem else ""
        fill(inside.part(1, CALENDAR_ROWS + 1), [[line] for line in self._to_share or [of_the_problem]])

    @property
    def _can_play(self) -> bool:
        return bool(self._table.my_game) or self._table.day == self._table.today

    def _choose(self, day: date | None) -> None:
        self._nudges = self._link.all_nudges
        self._table = self._link.ask(requests.ShowDaily(day))
        self._to_share = lines_to_share(self._link, self._table)

    def _prompt(self) -> Line:
        table = self._table
        playing = [("Enter", "open" if table.mine.game else "play")] if self._can_play else []
        copying = [("C", "copy")] if self._to_share else []
        return offer(
            *playing, ("T", "table"), ("P", "problem"), *copying, ("←↑↓→", "day"), ("Esc", "back"), ("?", "help")
        )

    def _of_the_day(self, room: int) -> list[Line]:
        table = self._table
        lines: list[Line] = [[Span(name_of(table.day, table.today), Ink.TITLE)]]
        lines += [*wrapped(f"{daily.of_the_sector(table.day)} {sentences.of_the_par(table)}", room), []]
        for place, result in enumerate(table.results, 1):
            name = Span(pad(result.name, min(room - 20, 16)), Ink.OURS if result.id == table.my_game else Ink.PLAIN)
            aids = Span(" aided" if result.game.aids else "", Ink.FAINT)
            lines.append([Span(f"{place:2} ", Ink.FAINT), name, f" {result.game.result} in {result.game.cycle}", aids])
        return [*lines, *wrapped(" ".join(sentences.of_those_playing(table)), room, Ink.FAINT)]


class ResultsScreen(Menu):
    about = "Unaided wins lead the table, the quickest first. The others' games open once you have finished your own."

    def __init__(self, usher: Usher, table: DailyTable) -> None:
        self._usher, self._table = usher, table

    def count(self) -> int:
        return max(1, len(self._table.results))

    def choose(self, index: int) -> None:
        if self._table.results:
            result = self._table.results[index]
            about = f"{result.name}: {sentences.of_a_daily_result(self._table, result)}."
            self._usher.offer_finished(result.id, about, self.draw)

    def draw(self, area: Area) -> None:
        table = self._table
        box = sheet(area, f"THE RESULTS OF {table.day}", CHOOSING)
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        lines: list[Line] = []
        for place, result in enumerate(table.results, 1):
            name = Span(pad(result.name, 17), Ink.OURS if result.id == table.my_game else Ink.PLAIN)
            lines.append([Span(f"{place:3}. ", Ink.FAINT), name, sentences.of_a_daily_result(table, result)])
        menu(inside.part(height=inside.height - 3), lines, self.cursor)
        others = wrapped(" ".join(sentences.of_those_playing(table)), inside.width, Ink.FAINT)
        fill(inside.part(0, min(len(lines) + 1, inside.height - 2) if lines else 0), others)


class AwaitingAProblem(Screen):
    def __init__(self, link: Link, played: DayPlayed, behind: Draw) -> None:
        self._link, self._played, self._behind = link, played, behind
        self._nudges: int | None = None

    def poll(self) -> None:
        while self._nudges != self._link.personal_nudges:
            self._nudges = self._link.personal_nudges
            if problem := problem_of(self._link, self._played.day):
                self.open(ProblemScreen([problem], noter_for(self._link, self._played)))
                return

    def draw(self, area: Area) -> None:
        self._behind(area)
        draw_setting(area)

    def press(self, key: str) -> None:
        if key == "ESC":
            self.close()

    def resume(self) -> None:
        self.close()
