"""The work that a turn asks to have done, since it touches a file, a process or the other player."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..engine.orders import Order
from ..engine.view import View
from ..plugins.sources import Entry
from ..staff.desk import Desk

if TYPE_CHECKING:
    from ..coach.review.game_review import Judged


@dataclass(frozen=True)
class HandIn:
    cycle: int
    desk: Desk


@dataclass(frozen=True)
class NoteAid:
    aid: str


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class Consult:
    """Asks an opponent for our side's orders. The same one answers until it is dismissed."""

    adviser: Entry | str
    memory: str | None = None


@dataclass(frozen=True)
class DismissAdviser:
    pass


@dataclass(frozen=True)
class ListOpponents:
    pass


@dataclass(frozen=True)
class SeatOpponent:
    entry: Entry


@dataclass(frozen=True)
class RetryOpponent:
    pass


@dataclass(frozen=True)
class Save:
    header: str


@dataclass(frozen=True)
class Keep:
    """Brings the autosave up to date."""


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class SetClassic:
    classic: bool


@dataclass(frozen=True)
class MarkOrders:
    """Compares a try at a problem with the better orders."""

    view: View
    problem: "Judged"
    orders: tuple[Order, ...]


Effect = (
    HandIn
    | NoteAid
    | Resign
    | Consult
    | DismissAdviser
    | ListOpponents
    | SeatOpponent
    | RetryOpponent
    | Save
    | Keep
    | Say
    | SetClassic
    | MarkOrders
)
