"""Movement: an order of a count, a source and a destination."""

from dataclasses import dataclass, field

from ...engine.errors import StarclashError
from ...engine.orders import Order
from ...engine.view import System
from ...keys import DIGITS
from ...staff.desk import Desk, available, with_order
from ..dialogue import Dialogue
from ..game.looking import select
from ..input.parsing import ALL, COUNT_KEYS, Count, Misworded, WordReader
from ..news import DisplayName
from ..turn import PlayerTurn

_NUDGES = {"+": 1, "-": -1}
_WHEEL = {"WHEEL_UP": 1, "WHEEL_DOWN": -1}
_NOTCHES = 20  # turns of the wheel from none to all


@dataclass(eq=False)
class OrderDraft(Dialogue):
    help = """`Movement` takes a count, then the initial of the source, then that of the destination. `Backspace` goes \
back a step. With the staff's help, `Tab` tries each destination in turn, and `+` and `-` change the count."""

    turn: PlayerTurn
    desk: Desk  # the one that it will be added to
    count: Count = field(default_factory=Count)
    counted: bool = False  # the count has been ended with Enter
    source: System | None = None
    candidate: System | None = None  # a destination being tried with Tab

    def __post_init__(self) -> None:
        self._selected_before = self.turn.selected
        self._take_source(self.source)

    @property
    def wants_source(self) -> bool:
        return bool(self.count) and (self.counted or self.turn.aids)

    @property
    def free(self) -> int:
        return available(self.turn.view, self.desk)[self.source.id] if self.source else 0

    @property
    def units(self) -> int:
        return _units(self.count, self.free)

    def press(self, key: str) -> bool:
        if key == "ESC" or (key == "BACKSPACE" and not self.count):
            self.close()
            return True
        return self._press_for_destination(self.source, key) if self.source else self._press_for_source(key)

    def close(self) -> None:
        super().close()
        self.turn.selected = self._selected_before

    def _press_for_source(self, key: str) -> bool:
        count_keys = COUNT_KEYS if self.turn.aids else DIGITS
        system = self.turn.system_for(key)
        if key == "BACKSPACE" or (key in count_keys and not self.counted):
            self.count.press(key)
            self.counted = False
        elif key in ("ENTER", " "):
            self.counted = bool(self.count)
        elif system and self.wants_source:
            self._take_source(system)
        else:
            return False
        return True

    def _press_for_destination(self, source: System, key: str) -> bool:
        destination = self.candidate if key == "ENTER" else self.turn.system_for(key)
        if destination:
            self.close()
            _give(self.turn, self.desk, Order(source.id, destination.id, self.units))
        elif key == "BACKSPACE":
            self.source = self.candidate = None
        elif not self.turn.aids:
            return False
        elif key in _NUDGES:
            self._nudge(_NUDGES[key])
        elif key in _WHEEL:
            self._nudge(_WHEEL[key] * max(1, self.free // _NOTCHES))
        elif key in ("TAB", "BACKTAB"):
            self._try_next(source, farthest_first=key == "BACKTAB")
        else:
            return False
        return True

    def _take_source(self, source: System | None) -> None:
        self.source = source
        if source and self.turn.aids and self.turn.display is not DisplayName.SYSTEM:
            self.turn.selected = source.id

    def _nudge(self, step: int) -> None:
        self.count = Count(str(max(1, min(self.units + step, self.free))))

    def _try_next(self, source: System, farthest_first: bool) -> None:
        trips = self.turn.view.travel[source.id]
        others = sorted(self.turn.view.systems, key=lambda system: trips[system.id])[1:]
        if farthest_first:
            others.reverse()
        following = others.index(self.candidate) + 1 if self.candidate else 0
        self.candidate = others[following % len(others)]


def begin_order(turn: PlayerTurn) -> None:
    turn.ask(OrderDraft(turn, turn.desk))


def begin_quick_order(turn: PlayerTurn, key: str) -> None:
    """From the first key of its count, or from a click on its source."""
    clicked = turn.system_for(key)
    if not clicked:
        turn.ask(OrderDraft(turn, turn.desk, Count(key)))
    elif available(turn.view, turn.desk)[clicked.id] and turn.display is not DisplayName.SYSTEM:
        turn.ask(OrderDraft(turn, turn.desk, Count(ALL), counted=True, source=clicked))
    else:
        select(turn, key)


def type_order(turn: PlayerTurn, text: str) -> None:
    words = WordReader(turn.view, text)
    count = words.count()
    if not count:
        raise Misworded("an order is a count, a source and a destination")
    if count.is_share and not turn.aids:
        raise StarclashError(f"the classic game has no {str(count)!r}: give a number")
    source, destination = words.pair()
    words.finish()
    free = available(turn.view, turn.desk)[source.id]
    _give(turn, turn.desk, Order(source.id, destination.id, _units(count, free)))


def undo(turn: PlayerTurn) -> None:
    if not turn.earlier:
        raise StarclashError("there is nothing to undo in this cycle")
    turn.hand_in(turn.earlier.pop())
    turn.remark("Undone.")


def _units(count: Count, free: int) -> int:
    # "All" of nothing should be refused for want of units, not as a group of zero.
    return count.out_of(max(1, free))


def _give(turn: PlayerTurn, desk: Desk, order: Order) -> None:
    turn.write(with_order(turn.view, desk, order), order)
