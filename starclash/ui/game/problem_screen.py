"""Problems on the full screen."""

from collections.abc import Sequence

from ...coach.review.problems import Problem
from ...play.news import DisplayName, Page
from ...play.replays.problem_state import OnAttempt, solving
from ...play.scenario_hints import spelled_out
from ...play.state import Mode
from ..term.canvas import Area
from ..term.screen import Screen
from .footer import footer, offers
from .lines_screen import LinesScreen
from .play_screen import GamelessScreen
from .viewport import Viewport


class ProblemScreen(GamelessScreen):
    def __init__(self, problems: Sequence[Problem], on_attempt: OnAttempt | None = None) -> None:
        self._state = state = solving(problems, on_screen=True, on_attempt=on_attempt)
        self._viewport = Viewport(state)
        state.home = state.display = DisplayName.CHART
        state.pose(0)

    def screen_for(self, page: Page) -> Screen:
        return LinesScreen(self._state.problem) if page is Page.SOLUTION else super().screen_for(page)

    def help_for_the_picture(self) -> str:
        return f"{self._advice()}\n\n{super().help_for_the_picture()}"

    def draw(self, area: Area) -> None:
        status = self.pressing_status() or offers(Mode.SOLVING, "nudge solution next chart")
        self._viewport.draw(area, status, footer(self._state), self._advice())

    def _advice(self) -> str:
        return spelled_out(self._state.advice, self._state)
