"""What `update` is told: the player's input, the passing of time, and what came of an effect."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.errors import StarclashError
from ..match.access import SideState, Status
from ..match.answer import Answer
from ..plugins.discovery import Catalogue
from ..plugins.sources import Entry
from .news import DisplayName

if TYPE_CHECKING:
    from ..coach.review.problems import Mark


@dataclass(frozen=True)
class Pressed:
    key: str


@dataclass(frozen=True)
class Typed:
    """A whole line, from the plain mode or the command line."""

    line: str


@dataclass(frozen=True)
class Pasted:
    text: str


@dataclass(frozen=True)
class Tick:
    """The pause that the state asked for is over."""


@dataclass(frozen=True)
class Begin:
    deputy: Entry | None = None  # plays in the person's place
    after_setup: bool = False


@dataclass(frozen=True)
class Changed:
    """How the game stands now, which may be just as it stood."""

    side: SideState
    status: Status
    aids: bool
    home: DisplayName


@dataclass(frozen=True)
class Answered:
    """What came of `Consult`."""

    answer: Answer | StarclashError


@dataclass(frozen=True)
class Listed:
    """What came of `ListOpponents`."""

    catalogue: Catalogue


@dataclass(frozen=True)
class Kept:
    """What came of `Keep`."""

    problem: str | None


@dataclass(frozen=True)
class Marked:
    """What came of `MarkOrders`."""

    mark: "Mark"


Finding = Answered | Listed | Kept | Marked
Message = Pressed | Typed | Pasted | Tick | Begin | Changed | Finding
