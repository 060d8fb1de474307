"""Stepping through the two lines of a problem: the orders given and the better ones, each played on."""

from dataclasses import dataclass

from ...coach.review.lines import Frame
from ...coach.review.problems import Problem
from ...staff.desk import Desk
from ..news import CycleOpened, Leave
from ..state import Mode, PlayState


@dataclass(kw_only=True, eq=False)
class LinesState(PlayState):
    mode = Mode.COMPARING

    problem: Problem
    is_better: bool = True  # which line is on show
    step: int = 0
    fog_lifted: bool = False

    @property
    def frames(self) -> list[Frame]:
        return self.problem.lines.better if self.is_better else self.problem.lines.given

    @property
    def title(self) -> str:
        return self.title_of(self.is_better)

    def title_of(self, is_better: bool) -> str:
        if self.problem.given is None:
            return "The solution" if is_better else "No orders"
        return "Better orders" if is_better else "Your orders"

    def go(self, step: int) -> None:
        self.step = max(0, min(step, len(self.frames) - 1))
        frame = self.frames[self.step]
        self.view, self.desk = frame.view, Desk(frame.orders)
        self.unveiled = frame.unveiled if self.fog_lifted else ()
        self.emit(CycleOpened(resolved=self.step > 0))


def lines_of(problem: Problem, on_screen: bool, fog_lifted: bool = False) -> LinesState:
    state = LinesState(view=problem.view, problem=problem, on_screen=on_screen, fog_lifted=fog_lifted)
    state.go(0)
    return state


def step_on(state: LinesState) -> None:
    state.go(state.step + 1)


def step_back(state: LinesState) -> None:
    state.go(state.step - 1)


def change_lines(state: LinesState) -> None:
    state.is_better = not state.is_better
    state.go(state.step)


def toggle_fog(state: LinesState) -> None:
    state.fog_lifted = not state.fog_lifted
    state.go(state.step)


def close(state: LinesState) -> None:
    state.emit(Leave(to_menu=True))
