"""A member's record: their rating, the commonest themes of their reviews, and problems on those."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from ...club import requests
from ...club.visitor.club_replay import ClubReplay
from ...club.visitor.link import Link
from ...coach.review.notebook import habits_in
from ...coach.review.problems import Problem, problem_in
from ...coach.review.report import Report
from ...coach.review.themes import Theme
from ...engine.errors import StarclashError
from ...phrasing import habits
from . import sentences

_PROBLEMS = 3  # on each theme


class Record:
    def __init__(self, link: Link) -> None:
        self._me = link.ask(requests.ShowOverview()).me
        self._reviews = [(each, Report.decoded(each.report)) for each in link.ask(requests.ListOwnReviews())]
        self._replay_of = cache(lambda game: ClubReplay(link, game))
        self.habits = habits_in(report for _, report in self._reviews)

    def lines(self) -> list[str]:
        place = f" You are number {self._me.rank} on the ladder." if self._me.rank else ""
        rating = f"{self._me.name}: {sentences.rating_of(self._me)}.{place}"
        return [rating, "", f"{habits.HEADING}:", *habits.rows(self.habits)]

    def problems(self) -> list[Problem]:
        """A few on each of the commonest themes, from the latest games."""
        if not self.habits:
            raise StarclashError("there are no problems yet: they come of reviewing your own games")
        on_each = (islice(self._problems_on(habit.theme), _PROBLEMS) for habit in self.habits)
        return [problem for problems in on_each for problem in problems]

    def _problems_on(self, theme: Theme) -> Iterator[Problem]:
        for review, report in reversed(self._reviews):
            for cycle, fault in report.costly():
                if fault.theme is theme:
                    problem = problem_in(self._replay_of(review.game), report.side, cycle)
                    yield problem._replace(origin=f"a game against {review.opponent}")
