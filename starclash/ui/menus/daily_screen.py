"""The daily sector and the daily problem, on a calendar of the player's results."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from ...coach.career import days
from ...coach.career.daily import problem_noter, start_of
from ...coach.career.par import ParRace, keep_par
from ...coach.career.service_record import ServiceRecord
from ...coach.review.problems import Problem
from ...keys import as_command
from ...phrasing import daily, months
from ...phrasing.ink import Ink, Line, Span, offer, unmarked, wrapped
from ..game.problem_screen import ProblemScreen
from ..pages.calendar import CALENDAR_COLUMNS, CALENDAR_ROWS, day_after, draw_calendar, draw_setting, name_of
from ..term.canvas import Area
from ..term.clipboard import COPIED
from ..term.screen import Chore, Draw, Screen
from ..term.widgets import fill, sheet


class DailyScreen(Screen):
    help = """`The daily sector` is the same for everyone, and needs no network. Your first attempt counts: if \
you leave it, it waits for you. Its par is the cycle in which admiral wins from your seat, by surrender if it can. \
The streak is the days in a row on which you finished one without a deputy.

`The daily problem` is one position, in which one order is far better than any other.

`←↑↓→`       Choose a day, up to today; so does a click
`PgUp` `PgDn`  Four weeks back, or on
`Enter`      Play its sector
`P`          Try its problem
`C`          Copy its result. If your terminal does not let programs copy,
           run `starclash daily --copy`, and select the lines that it prints"""

    def __init__(self, play: Callable[[date], object]) -> None:
        self._play, self._today = play, date.today()
        self._record = ServiceRecord()
        self._remark = ""
        self._choose(self._today)

    def resume(self) -> None:
        self._choose(self._day)

    def press(self, key: str) -> None:
        key, self._remark = as_command(key), ""
        if day := day_after(key, self._day, self._today):
            self._choose(day)
        elif key == "C" and self._played.game:
            self.for_the_clipboard, self._remark = "\n".join(daily.to_share(self._played)), COPIED
        elif key == "P":
            self.open(_SettingAProblem(self._day, self.draw))
        elif key == "ENTER":
            self.close()
            self._play(self._day)
        elif key == "ESC":
            self.close()

    def next_chore(self) -> Chore | None:
        return None if self._played.par else self._work_on_the_par

    def draw(self, area: Area) -> None:
        corner = [Span(daily.of_the_streak(self._record.streak), Ink.FAINT)]
        box = sheet(area, "THE DAILY", [self._remark] if self._remark else self._prompt(), corner)
        inside = box.part(2, 1, box.width - 4, box.height - 2)
        draw_calendar(inside, self._day, self._today, self._month)
        beside = inside.part(CALENDAR_COLUMNS + 2, height=CALENDAR_ROWS)
        fill(beside, self._of_the_day(beside.width))
        below = inside.part(1, CALENDAR_ROWS + 1)
        proof = wrapped(unmarked(daily.of_the_proof(self._proof)), below.width, Ink.FAINT) if self._proof else ()
        fill(below, [*([line] for line in daily.to_share(self._played)), *proof])

    def _choose(self, day: date) -> None:
        self._day = day
        self._month = days.played_in(months.days_of(day), self._record)
        self._played, self._proof = days.in_full(day, self._record), days.proof_of(day, self._record)
        self._race: ParRace | None = None

    def _work_on_the_par(self) -> None:
        self._race = self._race or ParRace(start_of(self._day))
        self._race.step()
        if self._race.par:
            self._played = self._played._replace(par=keep_par(self._day, self._race.par))
            self._month[self._day] = self._played

    def _prompt(self) -> Line:
        copying = [("C", "copy")] if self._played.game else []
        playing = "practise" if self._played.game else "play"
        return offer(("Enter", playing), ("P", "problem"), *copying, ("←↑↓→", "day"), ("Esc", "back"), ("?", "help"))

    def _of_the_day(self, room: int) -> list[Line]:
        day, (_, game, par, problem, _) = self._day, self._played
        paragraphs = [
            daily.of_the_sector(day),
            daily.of_the_par(par.cycle) if par else "Working out the par…",
            f"{daily.of_the_result(self._played, game)}." if game else "Your first attempt counts.",
            f"The problem is {daily.of_the_problem(problem)}." if problem else "The problem takes two minutes.",
        ]
        return [[Span(name_of(day, self._today), Ink.TITLE)], *wrapped("\n\n".join(paragraphs), room)]


class _SettingAProblem(Screen):
    """That takes some seconds, so it is done in another thread, and `Esc` gives up."""

    pause = 0.1  # between looks at whether it is ready

    def __init__(self, day: date, behind: Draw) -> None:
        self._day, self._behind = day, behind
        worker = ThreadPoolExecutor(1)
        self._problem = worker.submit(_problem_of, day)
        worker.shutdown(wait=False)

    def draw(self, area: Area) -> None:
        self._behind(area)
        draw_setting(area)

    def tick(self) -> None:
        if self._problem.done():
            self.open(ProblemScreen([self._problem.result()], problem_noter(self._day)))

    def press(self, key: str) -> None:
        if key == "ESC":
            self.close()

    def resume(self) -> None:
        self.close()


def _problem_of(day: date) -> Problem:
    from ...coach.review.daily_problem import problem_of  # numpy waits until a problem is asked for

    return problem_of(day)
