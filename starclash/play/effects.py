"""The work that a turn asks to have done, since it touches a file, a process or the other player."""

from msgspec import Struct

from ..coach.review.problems import Problem
from ..engine.orders import Order
from ..plugins.sources import Entry
from ..staff.desk import Desk


class Effect(Struct):
    """`ui/session.py` runs each kind."""


class HandIn(Effect):
    cycle: int
    desk: Desk


class NoteAid(Effect):
    aid: str


class NoteTold(Effect):
    result: str


class Resign(Effect):
    pass


class AcceptSurrender(Effect):
    pass


class AgreeDraw(Effect):
    """Offers one, or takes the one that is offered."""


class ClaimOnTime(Effect):
    pass


class RetryFromEven(Effect):
    """Leaves a finished game for one that plays on from its last even cycle."""


class Consult(Effect):
    """Asks an opponent for our side's orders. The same one answers until it is dismissed."""

    adviser: Entry | str
    memory: str | None = None


class DismissAdviser(Effect):
    pass


class ListOpponents(Effect):
    pass


class SeatOpponent(Effect):
    entry: Entry


class RetryOpponent(Effect):
    pass


class Save(Effect):
    header: str


class WritePage(Effect):
    """Writes the finished game as a web page."""


class Keep(Effect):
    """Brings the autosave up to date."""


class Say(Effect):
    text: str


class SetClassic(Effect):
    classic: bool


class MarkOrders(Effect):
    """Compares a try at a problem with the better orders."""

    problem: Problem
    orders: tuple[Order, ...]
