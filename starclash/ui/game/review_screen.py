"""The review on the full screen: its story, or one cycle on the map."""

from ...coach.review.problems import problems_in
from ...keys import clicked_item
from ...match.replay import Replay
from ...phrasing import reviews
from ...play.news import Page
from ...play.state import Mode
from ..replay_session import BackgroundReview, PlayOn, review_of
from ..starmap.signs import SIGNS
from ..term.canvas import Area
from ..term.screen import Screen
from . import review_map
from .footer import offers
from .lines_screen import LinesScreen
from .play_screen import GamelessScreen
from .problem_screen import ProblemScreen
from .replay_screen import ReplayScreen
from .review_story import draw_story
from .viewport import Viewport

ReviewsBySide = dict[int, BackgroundReview]  # by side, so that none is worked out twice

_REFRESH = 0.2  # seconds, while the review is under way


class ReviewScreen(GamelessScreen):
    def __init__(self, begun: ReviewsBySide, replay: Replay, side: int, play_on: PlayOn) -> None:
        self._reviews, self._replay, self.play_on = begun, replay, play_on
        self._take_side(side)

    @property
    def pause(self) -> float | None:
        return None if self._state.report.is_done else _REFRESH

    def poll(self) -> None:
        state, job = self._state, self._job
        if job.failure:
            raise job.failure
        if state.report.is_done:
            return
        state.report = job.latest
        if state.report.is_done and state.index == 0 and not state.on_the_map:  # or the player is reading already
            state.go_to_the_costliest()

    def press(self, key: str) -> None:
        if (index := clicked_item(key)) is None:
            super().press(key)
        else:
            self._state.go(index)

    def close(self) -> None:
        super().close()
        self._job.rest()

    def screen_for(self, page: Page) -> Screen:
        state = self._state
        if page is Page.REPLAY:
            return ReplayScreen(self._replay, state.view.side, state.index, play_on=self.play_on)
        if page is Page.PROBLEMS:
            return ProblemScreen(problems_in(self._replay, state.report))
        if page is Page.SOLUTION:
            return LinesScreen(state.problem, state.fog_lifted)
        return super().screen_for(page)

    def open_page(self, page: Page) -> None:
        if page is Page.OTHER_REVIEW:
            self._job.rest()
            self._take_side(1 - self._state.view.side)
        elif page not in (Page.STORY, Page.POSITION):  # which are this screen's own
            super().open_page(page)

    def help_for_the_picture(self) -> str:
        state = self._state
        is_judged = state.report.is_done and state.cycle_report
        on_show = "\n".join(reviews.of_a_cycle(state.report, self._replay, state.index)) if is_judged else ""
        return "\n\n".join(filter(None, [on_show, reviews.ABOUT, reviews.THEMES, review_map.ABOUT, SIGNS]))

    def draw(self, area: Area) -> None:
        state, upper = self._state, area.part(height=area.height - 2)
        if state.on_the_map:
            review_map.draw_cycle(upper, state)
            has_lines = state.cycle_report and state.cycle_report.fault
            keys = f"next previous back on {'lines' if has_lines else ''} fog", "learn retry replay story help"
        else:
            draw_story(upper, state)
            keys = "map next previous back on", "learn retry side close help"
        area.write(1, area.height - 2, self.pressing_status() or offers(Mode.REVIEWING, keys[0]))
        area.write(1, area.height - 1, offers(Mode.REVIEWING, keys[1]))

    def _take_side(self, side: int) -> None:
        if side not in self._reviews:
            self._reviews[side] = BackgroundReview(review_of(self._replay, side, on_screen=True))
        self._job = self._reviews[side]
        self._state = self._job.state
        self._viewport = Viewport(self._state)
        self._job.go_on()
