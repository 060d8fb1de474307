"""Going through the review of a finished game: its story, and then each cycle on the map."""

from dataclasses import dataclass

from ...coach.review.problems import Problem, problem_in
from ...coach.review.report import CycleReport, Report
from ...engine.errors import StarclashError
from ...staff.desk import Desk
from ..news import Leave, Open, Page
from ..state import Mode
from . import replay_state
from .replay_state import ReplayState


@dataclass(kw_only=True, eq=False)
class ReviewState(ReplayState):
    """The review may still be under way."""

    mode = Mode.REVIEWING

    report: Report
    on_the_map: bool = False  # or else the story is on show

    @property
    def cycle_report(self) -> CycleReport | None:
        """The end of the game has no orders to judge."""
        cycles = self.report.cycles
        return cycles[self.index] if self.index < len(cycles) else None

    @property
    def problem(self) -> Problem:
        """That of the cycle on show, which has a verdict."""
        assert self.cycle_report
        return problem_in(self.replay, self.report.side, self.cycle_report)

    def go(self, index: int, side: int | None = None) -> None:
        """The garrisons are shown as they stood before any orders, as the reasons count them."""
        super().go(index, side)
        self.desk = Desk()

    def go_to_the_costliest(self) -> None:
        if costly := self.report.costly():
            cycle, _ = costly[0]
            self.go_to_cycle(cycle.cycle)


def next_of_note(state: ReviewState) -> None:
    notable = _of_note(state)
    state.go(min((index for index in notable if index > state.index), default=notable[0]))


def previous_of_note(state: ReviewState) -> None:
    notable = _of_note(state)
    state.go(max((index for index in notable if index < state.index), default=notable[-1]))


def show_the_map(state: ReviewState) -> None:
    state.on_the_map = True
    state.emit(Open(Page.POSITION))


def look_closer(state: ReviewState) -> None:
    """From the story to the map, and from there to the lines."""
    if state.on_the_map:
        show_the_lines(state)
    else:
        show_the_map(state)


def show_the_story(state: ReviewState) -> None:
    state.on_the_map = False
    state.emit(Open(Page.STORY))


def show_the_lines(state: ReviewState) -> None:
    _require_done(state)
    if not (state.cycle_report and state.cycle_report.fault):
        raise StarclashError("only a cycle with a verdict has a better line")
    state.emit(Open(Page.SOLUTION))


def toggle_fog(state: ReviewState) -> None:
    """On the screen it is the map that has a fog."""
    replay_state.toggle_fog(state)
    state.on_the_map = True


def learn(state: ReviewState) -> None:
    _require_done(state)
    if not state.report.costly():
        raise StarclashError("the review found no costly cycle")
    state.emit(Open(Page.PROBLEMS))


def back_out(state: ReviewState) -> None:
    if state.on_the_map:
        state.on_the_map = False
    else:
        state.emit(Leave(to_menu=True))


def _of_note(state: ReviewState) -> list[int]:
    notable = [index for index, cycle in enumerate(state.report.cycles) if cycle.is_notable]
    if not notable:
        _require_done(state)
        raise StarclashError("the review found no cycle of note")
    return notable


def _require_done(state: ReviewState) -> None:
    if not state.report.is_done:
        raise StarclashError("the review is still under way")
