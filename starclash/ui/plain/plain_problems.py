"""Problems, and their two lines, in the plain mode."""

from collections.abc import Sequence

from ...coach.review.problems import Problem
from ...phrasing import reviews
from ...phrasing.ink import without_marks
from ...play.messages import Typed
from ...play.news import DisplayName, Leave, Page
from ...play.replays.lines_state import LinesState, lines_of
from ...play.replays.problem_state import OnAttempt, ProblemState, solving
from ...play.scenario_hints import spelled_out
from .narration import sentences, unveiled_totals
from .plain_replay import PlainGameless
from .teletype import Teletype


class PlainProblems(PlainGameless):
    _state: ProblemState

    def __init__(self, teletype: Teletype, problems: Sequence[Problem], on_attempt: OnAttempt | None = None) -> None:
        super().__init__(teletype)
        self._state = solving(problems, on_screen=False, on_attempt=on_attempt)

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
        return self._leave_of_the_program

    def _tell_cycle(self) -> None:
        self._teletype.say("", *sentences(self._state, DisplayName.REPORT), *sentences(self._state, DisplayName.CHART))

    def _open(self, page: Page) -> None:
        if page is Page.SOLUTION:
            self._left = PlainLines(self._teletype, self._state.problem).run()


class PlainLines(PlainGameless):
    _state: LinesState

    def __init__(self, teletype: Teletype, problem: Problem, fog_lifted: bool = False) -> None:
        super().__init__(teletype)
        self._state = lines_of(problem, on_screen=False, fog_lifted=fog_lifted)

    def run(self) -> Leave | None:
        """Returns the player's leave, if it is of the whole program."""
        state = self._state
        self._teletype.say(without_marks(state.problem.fault.reason))
        self._teletype.say("Enter goes on by one cycle. Type other for the other line, close to go back, or help.")
        self._send(Typed(""))
        while not self._left:
            default = "close" if state.frames[state.step] is state.frames[-1] else "on"
            self._send(Typed(self._teletype.ask(f"{state.title}, cycle {state.view.cycle}>") or default))
        return self._leave_of_the_program

    def _tell_cycle(self) -> None:
        state = self._state
        self._teletype.say(
            without_marks(reviews.of_a_frame(state.problem.lines, state.frames, state.step)), *unveiled_totals(state)
        )
