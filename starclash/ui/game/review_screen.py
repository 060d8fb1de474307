"""The review on the full screen: the chance of winning through the game, and the verdict on one cycle."""

from ...keys import clicked_item, item_click
from ...match.replay import Replay
from ...phrasing import reviews
from ...phrasing.ink import Ink, Span, clip, wrapped
from ...phrasing.orders import orders_in_words
from ...play.news import Page
from ...play.replays.problem_state import problems_of
from ...play.state import Mode
from ..replay_session import BackgroundReview, PlayOn, review_of
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_in_play, with_orders
from ..starmap.signs import SIGNS
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.widgets import AXIS, Curve, column_of, fill, plot, row_of
from .footer import offers
from .play_screen import GamelessScreen
from .problem_screen import ProblemScreen
from .replay_screen import ReplayScreen
from .viewport import Viewport

ReviewsBySide = dict[int, BackgroundReview]  # by side, so that none is worked out twice

_ABOUT_THE_MAP = "The map shows that cycle with your orders. Any better ones have their whole roads drawn."
_MARKS = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_REFRESH = 0.2  # seconds, while the review is under way
_TEXT_ROWS = 6  # at least
_SUMMARY_ROWS = 3
_LEAST_CHART = 5


class ReviewScreen(GamelessScreen):
    def __init__(self, begun: ReviewsBySide, replay: Replay, side: int, play_on: PlayOn) -> None:
        self._reviews, self._replay, self.play_on = begun, replay, play_on
        self._is_shown_done = False
        self._take_side(side)

    @property
    def pause(self) -> float | None:
        return None if self._is_shown_done else _REFRESH

    def poll(self) -> None:
        if self._job.failure:
            raise self._job.failure
        if self._state.review.is_done and not self._is_shown_done:
            self._is_shown_done = True
            if self._state.index == 0:  # or the player is reading something already
                self._state.go_to_the_costliest()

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
            side = state.view.side
            return ReplayScreen(self._replay, side, state.index, play_on=self.play_on)
        if page is Page.PROBLEMS:
            return ProblemScreen(problems_of(state.review, on_screen=True), self._replay)
        return super().screen_for(page)

    def open_page(self, page: Page) -> None:
        if page is Page.OTHER_REVIEW:
            self._job.rest()
            self._take_side(1 - self._state.view.side)
        else:
            super().open_page(page)

    def help_for_the_picture(self) -> str:
        return f"{reviews.ABOUT}\n\n{_ABOUT_THE_MAP}\n\n{SIGNS}"

    def draw(self, area: Area) -> None:
        state = self._state
        box = area.part(height=area.height - 2)
        inside = box.box("REVIEW", [Span(clip(self._replay.commander(state.view.side), 40), Ink.OURS)]).part(1)
        inside = inside.part(width=inside.width - 1)
        fill(inside, [[clip(line, inside.width)] for line in self._summary(inside.width)])
        if state.review.cycles:
            verdict = wrapped(self._verdict(), inside.width)
            rows = max(_LEAST_CHART, inside.height - _SUMMARY_ROWS - max(_TEXT_ROWS, len(verdict)))
            if rows % 2 == 0:  # an even chance needs a row of its own
                rows -= 1
            band = inside.part(0, _SUMMARY_ROWS, height=rows)
            self._draw_chances(band.part(width=band.width * 2 // 5))
            self._draw_position(band.part(band.width * 2 // 5 + 2))
            fill(inside.part(0, _SUMMARY_ROWS + rows), verdict)
            if state.judged and state.judged.better:
                box.footnote([Span("The map adds the better orders, with whole roads", Ink.FAINT)], right=True)
        status = self.pressing_status() or offers(Mode.REVIEWING, "next previous back on replay")
        area.write(1, area.height - 2, status)
        area.write(1, area.height - 1, offers(Mode.REVIEWING, "learn retry side close help"))

    def _take_side(self, side: int) -> None:
        if side not in self._reviews:
            self._reviews[side] = BackgroundReview(review_of(self._replay, side, on_screen=True))
        self._job = self._reviews[side]
        self._state = self._job.state
        self._viewport = Viewport(self._state)
        self._is_shown_done = False
        self._job.go_on()

    def _summary(self, room: int) -> list[str]:
        review = self._state.review
        start = reviews.of_the_start(review) if review.cycles else ""
        if review.is_done:
            return [start, reviews.of_the_whole(review), reviews.of_the_mean(review)]
        length = room - 30
        done = round(review.progress * length)
        return [start, f"Weighing your orders {'█' * done}{'░' * (length - done)} {review.progress:.0%}"]

    def _draw_chances(self, area: Area) -> None:
        review, index = self._state.review, self._state.index
        chances = [100 * chance for chance in (*(judged.chance for judged in review.cycles), review.final_chance)]
        chart = area.part(height=area.height - 2)
        chart.put(AXIS, row_of(chart, 50, 0, 100), "·" * (chart.width - AXIS), Ink.FRAME)
        for x in range(AXIS, chart.width):
            nearest = round((x - AXIS) * (len(chances) - 1) / (chart.width - AXIS - 1))
            area.put(x, chart.height, "─", Ink.FRAME, item_click(nearest))
        cursor = column_of(chart, index, len(chances))
        for y in range(chart.height):
            chart.put(cursor, y, "│", Ink.KEY)
        plot(chart, [Curve(chances, "•", Ink.OURS)], 0, 100)
        chart.put(0, chart.height // 2, "win %", Ink.FAINT)
        for judged in reversed(review.costly()):  # so that the costliest is never covered
            place = judged.cycle - review.cycles[0].cycle
            x = column_of(chart, place, len(chances))
            area.put(x, chart.height, _MARKS[str(judged.verdict)], Ink.ALERT, item_click(place))
        label = f"↑ {self._state.view.cycle}" if cursor < area.width - 6 else f"{self._state.view.cycle} ↑"
        area.put(cursor - label.index("↑"), chart.height + 1, label, Ink.KEY)

    def _draw_position(self, area: Area) -> None:
        """With the orders that were given, and any better ones stressed."""
        state, judged = self._state, self._state.judged
        draw_map(area, with_orders(scene_in_play(state), state.view, judged.better if judged else ()))

    def _verdict(self) -> str:
        state, judged = self._state, self._state.judged
        if not judged:
            return reviews.of_the_end(state.review)
        if not state.review.is_done:
            given = orders_in_words(state.view, judged.given)
            return f"Cycle {judged.cycle}: your chance was {judged.chance:.0%}. You ordered {given}."
        return "\n".join(reviews.of_a_cycle(state.view, judged))
