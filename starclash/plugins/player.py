"""A Player is an opponent at work. This one works in our own process."""

import copy
from collections.abc import Callable
from itertools import islice
from typing import Protocol

from msgspec import Struct

from ..engine.orders import Order
from ..engine.position import MAX_UNITS
from ..engine.sector import MAX_SYSTEMS
from ..engine.view import View
from ..text import storable
from .faults import Fault, fault_from
from .hooks import Opponent
from .memory import from_json, to_json

MAX_ORDERS = MAX_SYSTEMS * MAX_UNITS  # no more than this can be legal
MAX_NOTES = 40


class Reply(Struct, frozen=True):
    orders: list[object]  # not yet checked
    memory: str | None
    notes: list[str]
    printed: str = ""


class Player(Protocol):
    name: str

    def play(self, view: View, memory: str | None) -> Reply:
        """One cycle's reply, or a Fault. `memory` is used when a game begins or resumes."""

    def forget(self) -> None:
        """The next view belongs to another game."""

    def close(self) -> None: ...


class Direct:
    """Calls an opponent's class."""

    def __init__(self, name: str, kind: Callable[[], Opponent]) -> None:
        self.name = name
        self._kind = kind
        self.opponent: Opponent | None = None

    def play(self, view: View, memory: str | None) -> Reply:
        try:
            if self.opponent is None:
                self.opponent = self._made(memory)
            opponent = self.opponent
            given = opponent.orders(view)
            if isinstance(given, Order):
                given = [given]
            if given is not None and not hasattr(given, "__iter__"):
                raise Fault("protocol", f"returned {type(given).__name__} from orders(), not a list of Order")
            orders: list[object] = [] if given is None else list(islice(given, MAX_ORDERS + 1))
            notes = tidy_notes(getattr(opponent, "notes", None))
            return Reply(orders, to_json(getattr(opponent, "memory", None)), notes)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.opponent = None
            raise fault_from(error) from None

    def forget(self) -> None:
        self.opponent = None

    def close(self) -> None:
        self.opponent = None

    def _made(self, memory: str | None) -> Opponent:
        opponent = self._kind()
        on_class = getattr(self._kind, "memory", None)
        if memory is not None or (on_class is not None and on_class is getattr(opponent, "memory", None)):
            # What is set on the class is copied, or it would carry over from game to game.
            own = copy.deepcopy(on_class) if memory is None else from_json(memory)
            setattr(opponent, "memory", own)  # noqa: B010 (not in the protocol)
        return opponent


def tidy_notes(notes: object) -> list[str]:
    """One string counts as a list of one."""
    if notes is None:
        return []
    listed = [notes] if isinstance(notes, str) else notes
    if not isinstance(listed, list | tuple):
        return []
    return [storable(note[:200]) for note in listed[:MAX_NOTES] if isinstance(note, str)]
