"""A review's problems on the full screen."""

from ...match.replay import Replay
from ...play.messages import Message
from ...play.news import DisplayName, Page
from ...play.orders.dispositions import DispositionsReview
from ...play.replays.problem_state import ProblemState
from ...play.scenario_hints import spelled_out
from ...play.state import Mode
from ..replay_session import news_from, solution_of
from ..term.canvas import Area
from ..term.screen import Screen
from .footer import footer, offers, reviewing_dispositions
from .play_screen import PlayScreen
from .prompts import prompt
from .replay_screen import ReplayScreen
from .viewport import Viewport


class ProblemScreen(PlayScreen):
    def __init__(self, state: ProblemState, replay: Replay) -> None:
        self._state, self._replay = state, replay
        self._viewport = Viewport(state)
        state.home = state.display = DisplayName.CHART
        state.pose(0)

    @property
    def viewport(self) -> Viewport:
        return self._viewport

    def send(self, message: Message) -> None:
        for news in news_from(self._state, message):
            self.take(self._viewport, news)

    def screen_for(self, page: Page) -> Screen:
        if page is Page.SOLUTION:
            replay, index = solution_of(self._state, self._replay)
            return ReplayScreen(replay, self._state.view.side, index, playing=True, display=DisplayName.CHART)
        return super().screen_for(page)

    def help_for_the_picture(self) -> str:
        return f"{self._advice()}\n\n{super().help_for_the_picture()}"

    def draw(self, area: Area) -> None:
        dialogue = self._state.dialogue
        status = (
            prompt(dialogue) if dialogue else self._viewport.remark or offers(Mode.SOLVING, "nudge solution next chart")
        )
        keys = reviewing_dispositions(aids=True) if isinstance(dialogue, DispositionsReview) else footer(Mode.SOLVING)
        self._viewport.draw(area, status, keys, self._advice())

    def _advice(self) -> str:
        return spelled_out(self._state.advice, self._state)
