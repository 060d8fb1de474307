"""A review's problems on the full screen."""

from ...match.replay import Replay
from ...play.dispositions import DispositionsReview
from ...play.lessons import worded
from ...play.messages import Message
from ...play.news import DisplayName, Page
from ...play.outlook import Mode
from ...play.solving import Solving
from ..study import news_from, solution_of
from ..term.canvas import Area
from ..term.screen import Screen
from .footer import footer, offers, reviewing_dispositions
from .outlook_screen import OutlookScreen
from .prompts import prompt
from .replay_screen import ReplayScreen
from .viewport import Viewport


class ProblemScreen(OutlookScreen):
    def __init__(self, solving: Solving, replay: Replay) -> None:
        self._solving, self._replay = solving, replay
        self._viewport = Viewport(solving)
        solving.home = solving.display = DisplayName.CHART
        solving.pose(0)

    @property
    def viewport(self) -> Viewport:
        return self._viewport

    def send(self, message: Message) -> None:
        for news in news_from(self._solving, message):
            self.take(self._viewport, news)

    def screen_for(self, page: Page) -> Screen:
        if page is Page.SOLUTION:
            replay, index = solution_of(self._solving, self._replay)
            return ReplayScreen(replay, self._solving.view.side, index, playing=True, display=DisplayName.CHART)
        return super().screen_for(page)

    def help_for_the_picture(self) -> str:
        return f"{self._advice()}\n\n{super().help_for_the_picture()}"

    def draw(self, area: Area) -> None:
        dialogue = self._solving.dialogue
        status = (
            prompt(dialogue) if dialogue else self._viewport.remark or offers(Mode.SOLVING, "nudge solution next chart")
        )
        keys = reviewing_dispositions(aids=True) if isinstance(dialogue, DispositionsReview) else footer(Mode.SOLVING)
        self._viewport.draw(area, status, keys, self._advice())

    def _advice(self) -> str:
        return worded(self._solving.advice, self._solving)
