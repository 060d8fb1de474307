"""F5, Movement: one line that takes a count, a source and a destination."""

from dataclasses import dataclass

from ..engine.errors import IllegalOrder
from ..engine.orders import Order
from ..engine.view import System
from ..staff.desk import Desk, available, with_order
from .clerk import Clerk
from .ink import Ink, Line, Span, marked, named, offer
from .screens.dispositions import describe
from .viewer import BACK_OUT
from .wording import refusal

ALL, HALF = "=", "/"
_NUDGES = {"WHEEL_UP": 1, "WHEEL_DOWN": -1, "+": 1, "-": -1}
_CURSOR = Span("_", Ink.KEY)


def is_count(key: str) -> bool:
    return len(key) == 1 and key in f"0123456789{ALL}{HALF}"


def typed_count(count: str, key: str) -> str:
    """The count after one more key."""
    if key == "BACKSPACE":
        return count[:-1]
    return (count + key)[:4] if key.isdigit() and count.isdigit() else key


def units_for(count: str, free: int) -> int:
    return free if count == ALL else (free + 1) // 2 if count == HALF else int(count)


def in_words(count: str) -> str:
    return {ALL: "all", HALF: "half"}.get(count, count)


@dataclass
class Movement:
    """An order being typed. `desk` is the one that it will be added to."""

    clerk: Clerk
    desk: Desk
    count: str = ""
    counted: bool = False
    source: System | None = None
    trial: System | None = None  # a destination being tried with Tab

    def run(self) -> None:
        scene, before = self.clerk.scene, self.clerk.scene.selected
        while True:
            if self.source and scene.aids and scene.display != "system":
                scene.selected = self.source.id
            key = self.clerk.ask(self._line())
            if key == "ESC" or (self._press_for_destination(key) if self.source else self._press_for_source(key)):
                scene.selected = before
                return

    def _press_for_source(self, key: str) -> bool:
        aids = self.clerk.scene.aids
        if key == "BACKSPACE" and not self.count:
            return True
        if key == "BACKSPACE" or (is_count(key) and not self.counted and (aids or key.isdigit())):
            self.count, self.counted = typed_count(self.count, key), False
        elif key in ("ENTER", " "):
            self.counted = bool(self.count)
        elif self.count and (self.counted or aids) and (system := self.clerk.system_for(key)):
            self.source = system
        else:
            self.clerk.steer(key)
        return False

    def _press_for_destination(self, key: str) -> bool:
        assert self.source
        clerk, view = self.clerk, self.clerk.scene.view
        if destination := self.trial if key == "ENTER" else clerk.system_for(key):
            order = Order(self.source.id, destination.id, self._units())
            try:
                clerk.write(with_order(view, self.desk, order), order)
            except IllegalOrder as error:
                clerk.message = refusal(error)
            return True
        if key == "BACKSPACE":
            self.source = self.trial = None
        elif key in _NUDGES and clerk.scene.aids:
            step = _NUDGES[key] * (max(1, self._free() // 20) if key.startswith("WHEEL") else 1)
            self.count = str(max(1, min(self._units() + step, self._free())))
        elif key in ("TAB", "BACKTAB") and clerk.scene.aids:
            trips = view.travel[self.source.id]
            others = sorted(view.systems, key=lambda system: trips[system.id])[1:][:: 1 if key == "TAB" else -1]
            self.trial = others[(others.index(self.trial) + 1) % len(others) if self.trial else 0]
        else:
            clerk.steer(key)
        return False

    def _free(self) -> int:
        return available(self.clerk.scene.view, self.desk)[self.source.id] if self.source else 0

    def _units(self) -> int:
        # "All" of nothing should be refused for want of units, not as a group of zero.
        return units_for(self.count, max(1, self._free()))

    def _line(self) -> Line:
        aids, count = self.clerk.scene.aids, Span(in_words(self.count), Ink.TITLE)
        if self.source and self.trial:
            order = Order(self.source.id, self.trial.id, self._units())
            try:
                desk = with_order(self.clerk.scene.view, self.desk, order)
            except IllegalOrder as error:
                return refusal(error)
            return [*describe(self.clerk.scene.view, desk, order, True), *marked("? `Enter`")]
        if self.source:
            keys = [*offer(("Tab", "try each"), ("+", "more"), ("-", "fewer")), "  "] if aids else []
            units = Span(str(self._units()), Ink.TITLE)
            return [
                "Move ",
                units,
                f" of {self._free()} from ",
                named(self.source),
                " to ",
                _CURSOR,
                "   ",
                *keys,
                *BACK_OUT,
            ]
        if self.counted or (aids and self.count):
            return ["Move ", count, " from ", _CURSOR, *marked("   the source's `initial`  "), *BACK_OUT]
        return ["Move how many units? ", count, _CURSOR, *marked("   a number, then `Enter`  "), *BACK_OUT]
