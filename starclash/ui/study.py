"""What both front ends do for a replay, a review or a problem, none of which has a game behind it."""

import threading
from collections.abc import Iterator

from ..match.replay import Replay
from ..play.effects import Effect, Keep, MarkOrders
from ..play.messages import Kept, Marked, Message
from ..play.news import DisplayName, News
from ..play.outlook import Outlook
from ..play.reviewing import Reviewing
from ..play.solving import Solving
from ..play.update import update


def news_from(state: Outlook, message: Message) -> Iterator[News]:
    """Updates the state, and runs its effects on the spot."""
    for output in update(state, message):
        if isinstance(output, MarkOrders):
            from ..coach.review.problems import marked

            yield from news_from(state, Marked(marked(output.view, output.problem, output.orders)))
        elif isinstance(output, Keep):
            yield from news_from(state, Kept(None))
        else:
            assert not isinstance(output, Effect)
            yield output


def review_of(replay: Replay, side: int, on_screen: bool) -> Reviewing:
    """Its work is still to be done."""
    from ..coach.review.game_review import Review

    review = Review.of(replay, side)
    reviewing = Reviewing(
        view=review.views[0], replay=replay, review=review, on_screen=on_screen, display=DisplayName.CHART
    )
    reviewing.go(0)
    reviewing.outbox.clear()
    return reviewing


def solution_of(solving: Solving, replay: Replay) -> tuple[Replay, int]:
    """A replay, and the index in it of the problem's cycle."""
    from ..coach.review.problems import played_out

    return played_out(replay, solving.view.side, solving.problem), solving.view.cycle - replay.view(0, 0).cycle


class BackgroundReview:
    """Does a review's work in another thread, which rests while no screen shows it."""

    def __init__(self, reviewing: Reviewing) -> None:
        self.reviewing = reviewing
        self._work = reviewing.review.work()
        self._wanted = threading.Event()
        self._thread: threading.Thread | None = None
        self.failure: Exception | None = None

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
            for _ in self._work:
                if not self._wanted.is_set():
                    return
        except Exception as error:  # for the screen's thread to raise
            self.failure = error
