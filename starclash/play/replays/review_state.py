"""Going through the review of a finished game, cycle by cycle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...engine.errors import StarclashError
from ..news import Open, Page
from ..state import Mode
from .replay_state import ReplayState

if TYPE_CHECKING:  # numpy waits until a review is asked for
    from ...coach.review.game_review import Judged, Review


@dataclass(kw_only=True, eq=False)
class ReviewState(ReplayState):
    """The review may still be under way."""

    mode = Mode.REVIEWING

    review: "Review"

    @property
    def judged(self) -> "Judged | None":
        """The end of the game has no orders to judge."""
        cycles = self.review.cycles
        return cycles[self.index] if self.index < len(cycles) else None

    def go_to_the_costliest(self) -> None:
        if costly := self.review.costly():
            self.go_to_cycle(costly[0].cycle)


def next_fault(state: ReviewState) -> None:
    later = [index for index in _faults(state) if index > state.index]
    state.go(min(later, default=_faults(state)[0]))


def previous_fault(state: ReviewState) -> None:
    earlier = [index for index in _faults(state) if index < state.index]
    state.go(max(earlier, default=_faults(state)[-1]))


def learn(state: ReviewState) -> None:
    _faults(state)
    state.emit(Open(Page.PROBLEMS))


def _faults(state: ReviewState) -> list[int]:
    if not state.review.is_done:
        raise StarclashError("the review is still under way")
    faults = [index for index, judged in enumerate(state.review.cycles) if judged.verdict]
    if not faults:
        raise StarclashError("the review found no costly cycle")
    return faults
