"""Solving problems: the costly cycles of a review or of the service record, or the daily problem."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...coach.review.problems import Problem, nudge
from ...phrasing.orders import orders_in_words
from ...snapshot.seats import DEFEAT, MOPPING_UP, VICTORY
from ...staff.desk import Desk, all_orders
from ...text import with_article
from ..dialogue import Dialogue
from ..effects import MarkOrders
from ..messages import Marked, Reply
from ..news import CycleOpened, Leave, Open, Page
from ..state import Mode
from ..turn import PlayerTurn


class Attempt(NamedTuple):
    """How the present problem has gone so far. Once it is solved, nothing more counts."""

    tries: int = 0
    solved: bool = False
    helped: bool = False  # by a nudge or the solution


OnAttempt = Callable[[Attempt], object]


@dataclass(kw_only=True, eq=False)
class ProblemState(PlayerTurn):
    """No game stands behind this turn, so its orders go nowhere but to be marked."""

    mode = Mode.SOLVING

    problems: Sequence[Problem]
    on_attempt: OnAttempt | None = None
    number: int = 0  # of the present one, from 0
    attempt: Attempt = field(default_factory=Attempt)
    advice: str = ""  # with actions in braces

    @property
    def problem(self) -> Problem:
        return self.problems[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.problems) - 1

    @property
    def way_on(self) -> str:
        return "{Next} to go back." if self.is_last else "{Next} for the next problem."

    def hand_in(self, desk: Desk) -> None:
        self.desk = desk

    def commit(self) -> None:
        self.ask(Marking(self))
        self.emit(MarkOrders(self.problem, tuple(all_orders(self.view, self.desk))))

    def pose(self, number: int) -> None:
        self.number, self.attempt = number, Attempt()
        self.start_cycle(self.problem.view, Desk())
        self.opened = self.view
        self.advice = self._task()
        self.emit(CycleOpened(resolved=False))

    def note(self, attempt: Attempt) -> None:
        if not self.attempt.solved:
            self.attempt = attempt
            if self.on_attempt:
                self.on_attempt(attempt)

    def _task(self) -> str:
        view, given, fault, _, origin = self.problem
        if given is None:
            return "One order here is far better than any other. Give it, and {done}."
        return (
            f"Problem {self.number + 1} of {len(self.problems)}. In cycle {view.cycle}{origin and f' of {origin}'} you "
            f"ordered {orders_in_words(view, given)}: {with_article(fault.verdict)}. Give better orders, and {{done}}."
        )


@dataclass(eq=False)
class Marking(Dialogue):
    busy = True

    state: ProblemState

    def receive(self, reply: Reply) -> None:
        if not isinstance(reply, Marked):
            return
        self.close()
        state, mark = self.state, reply.mark
        state.note(state.attempt._replace(tries=state.attempt.tries + 1, solved=mark.passed))
        if mark.passed:
            point = state.problem.fault.reason if state.problem.given is None else ""
            parts = ["Solved.", point, mark.remark, "{Solution} to see it played out.", state.way_on]
        else:
            parts = ["Not yet.", mark.remark, "Change your orders and try again, or {nudge} for a nudge."]
        state.advice = " ".join(filter(None, parts))


def solving(problems: Sequence[Problem], on_screen: bool, on_attempt: OnAttempt | None = None) -> ProblemState:
    told = {VICTORY, DEFEAT, MOPPING_UP}
    return ProblemState(view=problems[0].view, problems=problems, on_attempt=on_attempt, on_screen=on_screen, told=told)


def give_a_nudge(state: ProblemState) -> None:
    state.note(state.attempt._replace(helped=True))
    state.advice = f"{nudge(state.problem)} If you are still stuck, {{solution}} for the solution."


def show_the_solution(state: ProblemState) -> None:
    better = state.problem.fault.better
    state.note(state.attempt._replace(helped=True))
    state.write(Desk(better))
    state.advice = f"The solution is {orders_in_words(state.view, better)}. {state.way_on}"
    state.emit(Open(Page.SOLUTION))


def go_on(state: ProblemState) -> None:
    if state.is_last:
        close(state)
    else:
        state.pose(state.number + 1)


def close(state: ProblemState) -> None:
    state.emit(Leave(to_menu=True))
