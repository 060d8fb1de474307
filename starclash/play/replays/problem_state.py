"""Learning from one's mistakes: each costly cycle of a review, set again as a problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...engine.view import View
from ...phrasing.orders import orders_in_words
from ...snapshot.seats import DEFEAT, MOPPING_UP, VICTORY
from ...staff.desk import Desk, all_orders
from ..dialogue import Dialogue
from ..effects import MarkOrders
from ..messages import Marked, Reply
from ..news import CycleOpened, Leave, Open, Page
from ..state import Mode
from ..turn import PlayerTurn

if TYPE_CHECKING:  # numpy waits until a review is asked for
    from ...coach.review.game_review import Judged, Review


@dataclass(kw_only=True, eq=False)
class ProblemState(PlayerTurn):
    """No game stands behind this turn, so its orders go nowhere but to be marked."""

    mode = Mode.SOLVING

    views: Sequence[View]  # one for each problem
    problems: Sequence["Judged"]
    number: int = 0  # of the present one, from 0
    advice: str = ""  # with actions in braces

    @property
    def problem(self) -> "Judged":
        return self.problems[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.problems) - 1

    @property
    def way_on(self) -> str:
        return "That was the last. {Next} to go back." if self.is_last else "{Next} for the next problem."

    def hand_in(self, desk: Desk) -> None:
        self.desk = desk

    def commit(self) -> None:
        self.ask(Marking(self))
        self.emit(MarkOrders(self.view, self.problem, tuple(all_orders(self.view, self.desk))))

    def pose(self, number: int) -> None:
        self.number = number
        self.start_cycle(self.views[number], Desk())
        self.opened = self.view
        verdict = self.problem.verdict.with_article if self.problem.verdict else "costly"
        self.advice = (
            f"Problem {number + 1} of {len(self.problems)}. In cycle {self.view.cycle} you ordered "
            f"{orders_in_words(self.view, self.problem.given)}: {verdict}. Give better orders, and {{done}}."
        )
        self.emit(CycleOpened(resolved=False))


@dataclass(eq=False)
class Marking(Dialogue):
    busy = True

    state: ProblemState

    def receive(self, reply: Reply) -> None:
        if not isinstance(reply, Marked):
            return
        self.close()
        state, mark = self.state, reply.mark
        if mark.passed:
            better = orders_in_words(state.view, state.problem.better)
            state.advice = f"Solved: that is about as good as {better}. {state.way_on}"
            return
        price = "that still gives up ground"
        if mark.cost >= 0.01:
            price = f"that costs about {round(100 * mark.cost)} points of your chance"
        state.advice = f"Not yet: {price}. {mark.reason} Change your orders and try again, or {{nudge}} for a nudge."


def problems_of(review: "Review", on_screen: bool) -> ProblemState:
    """In the order of the game."""
    problems = sorted(review.costly(), key=lambda judged: judged.cycle)
    views = [review.views[judged.cycle - review.views[0].cycle] for judged in problems]
    return ProblemState(
        view=views[0], views=views, problems=problems, on_screen=on_screen, told={VICTORY, DEFEAT, MOPPING_UP}
    )


def give_a_nudge(state: ProblemState) -> None:
    from ...coach.review.problems import nudge

    state.advice = f"{nudge(state.view, state.problem)} If you are still stuck, {{solution}} for the solution."


def show_the_solution(state: ProblemState) -> None:
    state.write(Desk(state.problem.better))
    state.advice = f"The solution is {orders_in_words(state.view, state.problem.better)}. {state.way_on}"
    state.emit(Open(Page.SOLUTION))


def go_on(state: ProblemState) -> None:
    if state.is_last:
        close(state)
    else:
        state.pose(state.number + 1)


def close(state: ProblemState) -> None:
    state.emit(Leave(to_menu=True))
