"""What both front ends do for a replay, a review or a problem, none of which has a game behind it."""

import threading
from collections.abc import Callable, Iterator

from ..match.access import Retry
from ..match.replay import Replay
from ..play.effects import Effect, Keep, MarkOrders
from ..play.messages import Kept, Marked, Message
from ..play.news import DisplayName, News
from ..play.replays.problem_state import ProblemState
from ..play.replays.review_state import ReviewState
from ..play.state import PlayState
from ..play.update import update

PlayOn = Callable[[Retry], object]  # leaves for a game from a cycle of a finished one


def news_from(state: PlayState, message: Message) -> Iterator[News]:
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


def review_of(replay: Replay, side: int, on_screen: bool) -> ReviewState:
    """Its work is still to be done."""
    from ..coach.review.game_review import Review

    review = Review.of(replay, side)
    state = ReviewState(view=review.views[0], replay=replay, review=review, on_screen=on_screen)
    state.display = DisplayName.CHART
    state.go(0)
    state.outbox.clear()
    return state


def solution_of(state: ProblemState, replay: Replay) -> tuple[Replay, int]:
    """A replay, and the index in it of the problem's cycle."""
    from ..coach.review.problems import played_out

    return played_out(replay, state.view.side, state.problem), state.view.cycle - replay.view(0, 0).cycle


class BackgroundReview:
    """Does a review's work in another thread, which rests while no screen shows it."""

    def __init__(self, state: ReviewState) -> None:
        self.state = state
        self._work = state.review.work()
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
