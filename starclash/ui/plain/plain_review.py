"""A review and its problems in the plain mode."""

from collections.abc import Iterable
from itertools import groupby

from tqdm import tqdm

from ...match.access import Retry
from ...match.replay import Replay
from ...phrasing import reviews
from ...play.messages import Typed
from ...play.news import CycleOpened, DisplayName, Leave, News, Open, Page
from ...play.replays.problem_state import ProblemState, problems_of
from ...play.replays.review_state import ReviewState
from ...play.scenario_hints import spelled_out
from ..replay_session import news_from, review_of, solution_of
from .narration import sentences, told, without_marks
from .plain_replay import PlainReplay
from .teletype import Teletype


def worked_out(replay: Replay, side: int) -> ReviewState:
    state = review_of(replay, side, on_screen=False)
    with tqdm(total=1, bar_format="Reviewing {percentage:3.0f}% {bar}", ascii=True, leave=False, disable=None) as bar:
        for progress in state.review.work():
            bar.update(progress - bar.n)
    return state


class PlainReview:
    def __init__(self, teletype: Teletype, replay: Replay, side: int) -> None:
        self._teletype, self._replay = teletype, replay
        self._left: Leave | None = None
        self._report(side)

    def run(self) -> Retry | None:
        """Returns the game that is wanted next, if one is."""
        self._teletype.say(
            "", "Type learn to try these cycles again, retry to play on from one, a cycle's number, or help."
        )
        while not self._left:
            line = self._teletype.ask(f"Review, cycle {self._state.view.cycle}>")
            for news in news_from(self._state, Typed(line or "quit")):
                self._hear(news)
        return self._left.sequel if isinstance(self._left.sequel, Retry) else None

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

    def _hear(self, news: News) -> None:
        state, teletype = self._state, self._teletype
        match news:
            case Leave():
                self._left = news
            case CycleOpened() if state.judged:
                teletype.say(*map(without_marks, reviews.of_a_cycle(state.view, state.judged)))
            case CycleOpened():
                teletype.say(reviews.of_the_end(state.review))
            case Open(Page.OTHER_REVIEW):
                self._report(1 - state.view.side)
            case Open(Page.REPLAY):
                if retry := PlainReplay(teletype, self._replay, state.view.side, state.index).run():
                    self._left = Leave(to_menu=True, sequel=retry)
            case Open(Page.PROBLEMS):
                self._left = _PlainProblems(teletype, problems_of(state.review, on_screen=False), self._replay).run()
            case _:
                teletype.say(*told(state, news))


class _PlainProblems:
    def __init__(self, teletype: Teletype, state: ProblemState, replay: Replay) -> None:
        self._teletype, self._state, self._replay = teletype, state, replay
        self._left: Leave | None = None

    def run(self) -> Leave | None:
        """Returns the player's leave, if it is of the whole program."""
        state, line = self._state, ""
        state.pose(0)
        while True:
            for news in news_from(state, Typed(line)):
                self._hear(news)
            if self._left:
                return None if self._left.to_menu else self._left
            if state.advice:
                self._teletype.say(without_marks(spelled_out(state.advice, state)))
                state.advice = ""
            line = self._teletype.ask(f"Problem {state.number + 1}>")

    def _hear(self, news: News) -> None:
        state = self._state
        match news:
            case Leave():
                self._left = news
            case CycleOpened():
                self._teletype.say("", *sentences(state, DisplayName.REPORT), *sentences(state, DisplayName.CHART))
            case Open(Page.SOLUTION):
                replay, index = solution_of(state, self._replay)
                PlainReplay(self._teletype, replay, state.view.side, index).play_through()
            case _:
                self._teletype.say(*told(state, news))


def _in_runs(chances: Iterable[str]) -> str:
    """A decided game would be read out as the same figure dozens of times."""
    runs = [(chance, len(list(same))) for chance, same in groupby(chances)]
    return ", ".join(chance if cycles == 1 else f"{chance} for {cycles} cycles" for chance, cycles in runs)
