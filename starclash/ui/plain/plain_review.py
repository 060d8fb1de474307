"""A review and its problems in the plain mode."""

from collections.abc import Iterable
from itertools import groupby

from tqdm import tqdm

from ...match.access import Retry
from ...match.replay import Replay
from ...phrasing import reviews
from ...phrasing.ink import without_marks
from ...play.messages import Typed
from ...play.news import DisplayName, Leave, Page
from ...play.replays.problem_state import ProblemState, problems_of
from ...play.replays.review_state import ReviewState
from ...play.scenario_hints import spelled_out
from ..replay_session import review_of, solution_of
from .narration import sentences
from .plain_replay import PlainGameless, PlainReplay
from .teletype import Teletype


def worked_out(replay: Replay, side: int) -> ReviewState:
    state = review_of(replay, side, on_screen=False)
    with tqdm(total=1, bar_format="Reviewing {percentage:3.0f}% {bar}", ascii=True, leave=False, disable=None) as bar:
        for progress in state.review.work():
            bar.update(progress - bar.n)
    return state


class PlainReview(PlainGameless):
    _state: ReviewState

    def __init__(self, teletype: Teletype, replay: Replay, side: int) -> None:
        super().__init__(teletype, replay)
        self._report(side)

    def run(self) -> Retry | None:
        advice = "Type learn to try these cycles again, retry to play on from one, a cycle's number, or help."
        self._teletype.say("", advice)
        while not self._left:
            self._send(Typed(self._teletype.ask(f"Review, cycle {self._state.view.cycle}>") or "quit"))
        return self._retry

    def _report(self, side: int) -> None:
        self._state = worked_out(self._replay, side)
        review, say = self._state.review, self._teletype.say
        say(f"A review of the orders of {self._replay.commander(side)}.", reviews.of_the_start(review))
        say(f"Your chance, cycle by cycle: {_in_runs(f'{judged.chance:.0%}' for judged in review.cycles)}.")
        for view, judged in zip(review.views, review.cycles):
            if judged.verdict:
                say("", *map(without_marks, reviews.of_a_cycle(view, judged)))
        say("", reviews.of_the_end(review), reviews.of_the_whole(review))
        if review.mean_cost is not None:
            say(reviews.of_the_mean(review))
        self._state.go_to_the_costliest()
        self._state.outbox.clear()

    def _tell_cycle(self) -> None:
        state = self._state
        if state.judged:
            self._teletype.say(*map(without_marks, reviews.of_a_cycle(state.view, state.judged)))
        else:
            self._teletype.say(reviews.of_the_end(state.review))

    def _open(self, page: Page) -> None:
        state = self._state
        if page is Page.OTHER_REVIEW:
            self._report(1 - state.view.side)
        elif page is Page.PROBLEMS:
            self._left = _PlainProblems(self._teletype, self._replay, state).run()
        elif page is Page.REPLAY:
            retry = PlainReplay(self._teletype, self._replay, state.view.side, state.index).run()
            self._left = Leave(to_menu=True, sequel=retry) if retry else None


class _PlainProblems(PlainGameless):
    _state: ProblemState

    def __init__(self, teletype: Teletype, replay: Replay, reviewed: ReviewState) -> None:
        super().__init__(teletype, replay)
        self._state = problems_of(reviewed.review, on_screen=False)

    def run(self) -> Leave | None:
        """Returns the player's leave, if it is of the whole program."""
        state = self._state
        state.pose(0)
        self._send(Typed(""))
        while not self._left:
            if state.advice:
                self._teletype.say(without_marks(spelled_out(state.advice, state)))
                state.advice = ""
            self._send(Typed(self._teletype.ask(f"Problem {state.number + 1}>")))
        return None if self._left.to_menu else self._left

    def _tell_cycle(self) -> None:
        self._teletype.say("", *sentences(self._state, DisplayName.REPORT), *sentences(self._state, DisplayName.CHART))

    def _open(self, page: Page) -> None:
        if page is Page.SOLUTION:
            replay, index = solution_of(self._state, self._replay)
            PlainReplay(self._teletype, replay, self._state.view.side, index).play_through()


def _in_runs(chances: Iterable[str]) -> str:
    """A decided game would be read out as the same figure dozens of times."""
    runs = [(chance, len(list(same))) for chance, same in groupby(chances)]
    return ", ".join(chance if cycles == 1 else f"{chance} for {cycles} cycles" for chance, cycles in runs)
