"""A review's problems on the full screen."""

from ...match.replay import Replay
from ...play.news import DisplayName, Page
from ...play.replays.problem_state import ProblemState
from ...play.scenario_hints import spelled_out
from ...play.state import Mode
from ..replay_session import solution_of
from ..term.canvas import Area
from ..term.screen import Screen
from .footer import footer, offers
from .play_screen import GamelessScreen
from .replay_screen import ReplayScreen
from .viewport import Viewport


class ProblemScreen(GamelessScreen):
    def __init__(self, state: ProblemState, replay: Replay) -> None:
        self._state, self._replay = state, replay
        self._viewport = Viewport(state)
        state.home = state.display = DisplayName.CHART
        state.pose(0)

    def screen_for(self, page: Page) -> Screen:
        if page is Page.SOLUTION:
            replay, index = solution_of(self._state, self._replay)
            return ReplayScreen(replay, self._state.view.side, index, playing=True)
        return super().screen_for(page)

    def help_for_the_picture(self) -> str:
        return f"{self._advice()}\n\n{super().help_for_the_picture()}"

    def draw(self, area: Area) -> None:
        status = self.pressing_status() or offers(Mode.SOLVING, "nudge solution next chart")
        self._viewport.draw(area, status, footer(self._state), self._advice())

    def _advice(self) -> str:
        return spelled_out(self._state.advice, self._state)
