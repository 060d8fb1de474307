"""The review on the full screen: the chance of winning through the game, and the verdict on one cycle."""

from ...match.replay import Replay
from ...play import commentary
from ...play.keys import clicked_item, item_click
from ...play.messages import Message
from ...play.news import DisplayName, Page
from ...play.outlook import Mode
from ...play.solving import problems_of
from ..study import BackgroundReview, news_from, review_of
from ..term.canvas import Area
from ..term.ink import Ink, Line, Span, clip, wrapped
from ..term.plot import AXIS, Curve, column_of, plot, row_of
from ..term.screen import Screen
from ..term.widgets import fill
from .footer import offers
from .outlook_screen import OutlookScreen, PlayOn
from .problem_screen import ProblemScreen
from .prompts import prompt
from .replay_screen import ReplayScreen
from .viewport import Viewport

Reviews = dict[int, BackgroundReview]  # by side, so that none is worked out twice

_SIGNS = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_REFRESH = 0.2  # seconds, while the review is under way
_TEXT_ROWS = 6  # at least
_SUMMARY_ROWS = 3
_LEAST_CHART = 5


class ReviewScreen(OutlookScreen):
    def __init__(self, reviews: Reviews, replay: Replay, side: int, play_on: PlayOn) -> None:
        self._reviews, self._replay, self.play_on = reviews, replay, play_on
        self._is_shown_done = False
        self._take_side(side)

    @property
    def viewport(self) -> Viewport:
        return self._viewport

    @property
    def pause(self) -> float | None:
        return None if self._is_shown_done else _REFRESH

    def poll(self) -> None:
        if self._job.failure:
            raise self._job.failure
        if self._reviewing.review.is_done and not self._is_shown_done:
            self._is_shown_done = True
            if self._reviewing.index == 0:  # or the player is reading something already
                self._reviewing.go_to_the_costliest()

    def send(self, message: Message) -> None:
        for news in news_from(self._reviewing, message):
            self.take(self._viewport, news)

    def press(self, key: str) -> None:
        if (index := clicked_item(key)) is None:
            super().press(key)
        else:
            self._reviewing.go(index)

    def close(self) -> None:
        super().close()
        self._job.rest()

    def screen_for(self, page: Page) -> Screen:
        reviewing = self._reviewing
        if page is Page.REPLAY:
            side = reviewing.view.side
            return ReplayScreen(self._replay, side, reviewing.index, play_on=self.play_on, display=DisplayName.CHART)
        if page is Page.PROBLEMS:
            return ProblemScreen(problems_of(reviewing.review, on_screen=True), self._replay)
        return super().screen_for(page)

    def open_page(self, page: Page) -> None:
        if page is Page.OTHER_REVIEW:
            self._job.rest()
            self._take_side(1 - self._reviewing.view.side)
        else:
            super().open_page(page)

    def help_for_the_picture(self) -> str:
        return commentary.ABOUT

    def draw(self, area: Area) -> None:
        reviewing = self._reviewing
        box = area.part(height=area.height - 2)
        inside = box.box("REVIEW", [Span(clip(self._replay.commander(reviewing.view.side), 40), Ink.OURS)]).part(1)
        inside = inside.part(width=inside.width - 1)
        fill(inside, [[clip(line, inside.width)] for line in self._summary(inside.width)])
        if reviewing.review.cycles:
            verdict = wrapped(self._verdict(), inside.width)
            rows = max(_LEAST_CHART, inside.height - _SUMMARY_ROWS - max(_TEXT_ROWS, len(verdict)))
            rows -= 1 - rows % 2  # so that an even chance has a row of its own
            self._draw_chances(inside.part(0, _SUMMARY_ROWS, height=rows))
            fill(inside.part(0, _SUMMARY_ROWS + rows), verdict)
        area.write(1, area.height - 2, self._status())
        area.write(1, area.height - 1, offers(Mode.REVIEWING, "learn retry side close help"))

    def _take_side(self, side: int) -> None:
        if side not in self._reviews:
            self._reviews[side] = BackgroundReview(review_of(self._replay, side, on_screen=True))
        self._job = self._reviews[side]
        self._reviewing = self._job.reviewing
        self._viewport = Viewport(self._reviewing)
        self._is_shown_done = False
        self._job.go_on()

    def _summary(self, room: int) -> list[str]:
        review = self._reviewing.review
        start = commentary.of_the_start(review) if review.cycles else ""
        if review.is_done:
            return [start, commentary.of_the_whole(review), commentary.of_the_mean(review)]
        length = room - 30
        done = round(review.progress * length)
        return [start, f"Weighing your orders {'█' * done}{'░' * (length - done)} {review.progress:.0%}"]

    def _draw_chances(self, area: Area) -> None:
        review, index = self._reviewing.review, self._reviewing.index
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
            area.put(
                column_of(chart, place, len(chances)),
                chart.height,
                _SIGNS[str(judged.verdict)],
                Ink.ALERT,
                item_click(place),
            )
        label = f"↑ {self._reviewing.view.cycle}" if cursor < area.width - 6 else f"{self._reviewing.view.cycle} ↑"
        area.put(cursor - label.index("↑"), chart.height + 1, label, Ink.KEY)

    def _verdict(self) -> str:
        reviewing, judged = self._reviewing, self._reviewing.judged
        if not judged:
            return commentary.of_the_end(reviewing.review)
        if not reviewing.review.is_done:
            given = commentary.listed(reviewing.view, judged.given)
            return f"Cycle {judged.cycle}: your chance was {judged.chance:.0%}. You ordered {given}."
        return "\n".join(commentary.of_a_cycle(reviewing.view, judged))

    def _status(self) -> Line:
        if self._reviewing.dialogue:
            return prompt(self._reviewing.dialogue)
        return self._viewport.remark or offers(Mode.REVIEWING, "next previous back on replay")
