"""A review in the plain mode."""

from collections.abc import Iterable
from itertools import groupby

from tqdm import tqdm

from ...coach.review.problems import problems_in
from ...match.access import Retry
from ...match.replay import Replay
from ...phrasing import reviews
from ...phrasing.ink import without_marks
from ...phrasing.story import story
from ...play.messages import Typed
from ...play.news import DisplayName, Leave, Page
from ...play.replays.review_state import ReviewState
from ..replay_session import reports_of, review_of
from .narration import sentences, unveiled_sentences
from .plain_problems import PlainLines, PlainProblems
from .plain_replay import PlainGameless, PlainReplay
from .teletype import Teletype

_ADVICE = "Type a cycle's number, map for its position, lines to play it out both ways, learn to try again, or help."


def worked_out(replay: Replay, side: int) -> ReviewState:
    state = review_of(replay, side, on_screen=False)
    with tqdm(total=1, bar_format="Reviewing {percentage:3.0f}% {bar}", ascii=True, leave=False, disable=None) as bar:
        for report in reports_of(replay, side):
            state.report = report
            bar.update(report.progress - bar.n)
    return state


class PlainReview(PlainGameless):
    _state: ReviewState

    def __init__(self, teletype: Teletype, replay: Replay, side: int) -> None:
        super().__init__(teletype)
        self._replay = replay
        self._report(side)

    def run(self) -> Retry | None:
        self._teletype.say("", _ADVICE)
        while not self._left:
            self._send(Typed(self._teletype.ask(f"Review, cycle {self._state.view.cycle}>") or "quit"))
        return self._retry

    def _report(self, side: int) -> None:
        self._state = worked_out(self._replay, side)
        report, say = self._state.report, self._teletype.say
        say(f"A review of the orders of {self._replay.commander(side)}.")
        self._tell_the_story()
        say("", reviews.of_the_start(report, self._replay.view(0, side)))
        say(f"Your chance, cycle by cycle: {_in_runs(f'{chance:.0%}' for chance in report.chances)}.")
        for index, cycle in enumerate(report.cycles):
            if cycle.is_notable:
                say("", *map(without_marks, reviews.of_a_cycle(report, self._replay, index)))
        say("", reviews.of_the_end(self._replay.view(len(report.cycles), side)), reviews.of_the_whole(report))
        self._state.go_to_the_costliest()
        self._state.outbox.clear()

    def _tell_the_story(self) -> None:
        self._teletype.say(*map(without_marks, story(self._state.report, self._replay)))

    def _tell_cycle(self) -> None:
        state = self._state
        if state.cycle_report:
            self._teletype.say(*map(without_marks, reviews.of_a_cycle(state.report, self._replay, state.index)))
        else:
            self._teletype.say(reviews.of_the_end(state.view))
        self._teletype.say(*unveiled_sentences(state))

    def _open(self, page: Page) -> None:
        state = self._state
        if page is Page.OTHER_REVIEW:
            self._report(1 - state.view.side)
        elif page is Page.STORY:
            self._tell_the_story()
        elif page is Page.POSITION:
            self._teletype.say(*sentences(state, DisplayName.REPORT), *sentences(state, DisplayName.HYPERSPACE))
        elif page is Page.SOLUTION:
            self._left = PlainLines(self._teletype, state.problem, state.fog_lifted).run()
        elif page is Page.PROBLEMS:
            self._left = PlainProblems(self._teletype, problems_in(self._replay, state.report)).run()
        elif page is Page.REPLAY:
            retry = PlainReplay(self._teletype, self._replay, state.view.side, state.index).run()
            self._left = Leave(to_menu=True, sequel=retry) if retry else None


def _in_runs(chances: Iterable[str]) -> str:
    """A decided game would be read out as the same figure dozens of times."""
    runs = [(chance, len(list(same))) for chance, same in groupby(chances)]
    return ", ".join(chance if cycles == 1 else f"{chance} for {cycles} cycles" for chance, cycles in runs)
