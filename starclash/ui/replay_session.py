"""What both front ends do for a replay, a review or a problem, none of which has a game behind it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from ..coach.review import notebook
from ..coach.review.report import Report, ReviewedElsewhere, require_reviewable
from ..match.access import Retry
from ..match.replay import Replay
from ..play.effects import Effect, Keep, MarkOrders
from ..play.messages import Kept, Marked, Message
from ..play.news import DisplayName, News
from ..play.replays.review_state import ReviewState
from ..play.state import PlayState
from ..play.update import update
from ..storage.disk import BadFile

PlayOn = Callable[[Retry], object]  # leaves for a game from a cycle of a finished one


def news_from(state: PlayState, message: Message) -> Iterator[News]:
    """Updates the state, and runs its effects on the spot."""
    for output in update(state, message):
        if isinstance(output, MarkOrders):
            from ..coach.review.marking import marked  # numpy waits until it is needed

            yield from news_from(state, Marked(marked(output.problem, output.orders)))
        elif isinstance(output, Keep):
            yield from news_from(state, Kept(None))
        else:
            assert not isinstance(output, Effect)
            yield output


def reports_of(replay: Replay, side: int) -> Iterator[Report]:
    """A review as it grows. The last is done, and is kept in the notebook."""
    if isinstance(replay, ReviewedElsewhere):
        yield from replay.reports(side)
        return
    from ..coach.review.game_review import Review  # numpy waits until it is needed

    for report in Review(replay, side).work():
        if report.is_done:
            with suppress(BadFile):  # it can be worked out again, and is worth reading even so
                notebook.keep(replay, report)
        yield report


def review_of(replay: Replay, side: int, on_screen: bool) -> ReviewState:
    """Its report is still to come."""
    require_reviewable(replay)
    state = ReviewState(view=replay.view(0, side), replay=replay, report=Report(side=side), on_screen=on_screen)
    state.display = DisplayName.CHART
    state.go(0)
    state.outbox.clear()
    return state


class BackgroundReview:
    """Does a review's work in another thread, which rests while no screen shows it."""

    def __init__(self, state: ReviewState) -> None:
        self.state = state
        self.latest = state.report
        self.failure: Exception | None = None
        self._reports = reports_of(state.replay, state.report.side)
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None

    def go_on(self) -> None:
        self.rest()
        self._wanted.set()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def rest(self) -> None:
        self._wanted.clear()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        try:
            for report in self._reports:
                self.latest = report
                if not self._wanted.is_set():
                    return
        except Exception as error:  # for the screen's thread to raise
            self.failure = error
