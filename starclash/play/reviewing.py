"""Going through the review of a finished game, cycle by cycle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.errors import StarclashError
from .news import Open, Page
from .outlook import Mode
from .watching import Watching

if TYPE_CHECKING:  # numpy waits until a review is asked for
    from ..coach.review.game_review import Judged, Review


@dataclass(kw_only=True, eq=False)
class Reviewing(Watching):
    """The review may still be under way."""

    review: "Review"

    @property
    def mode(self) -> Mode:
        return Mode.REVIEWING

    @property
    def judged(self) -> "Judged | None":
        """The end of the game has no orders to judge."""
        cycles = self.review.cycles
        return cycles[self.index] if self.index < len(cycles) else None

    def go_to_the_costliest(self) -> None:
        if costly := self.review.costly():
            self.go(self.index + costly[0].cycle - self.view.cycle)


def next_fault(reviewing: Reviewing) -> None:
    later = [index for index in _faults(reviewing) if index > reviewing.index]
    reviewing.go(min(later, default=_faults(reviewing)[0]))


def previous_fault(reviewing: Reviewing) -> None:
    earlier = [index for index in _faults(reviewing) if index < reviewing.index]
    reviewing.go(max(earlier, default=_faults(reviewing)[-1]))


def learn(reviewing: Reviewing) -> None:
    _faults(reviewing)
    reviewing.emit(Open(Page.PROBLEMS))


def _faults(reviewing: Reviewing) -> list[int]:
    if not reviewing.review.is_done:
        raise StarclashError("the review is still under way")
    faults = [index for index, judged in enumerate(reviewing.review.cycles) if judged.verdict]
    if not faults:
        raise StarclashError("the review found no costly cycle")
    return faults
