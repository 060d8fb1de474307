"""A game's clock: `3d` gives three days for each cycle, and `10m+30s` ten minutes, with 30 seconds more each cycle."""

import re
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..text import plural
from .limits import DAY, HOUR, MINUTE

DEFAULT_CLOCK = "3d"

_LONGEST = 30 * DAY
_UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
_SPELLINGS = {
    spelling: seconds
    for unit, seconds in _UNITS.items()
    for spelling in (unit, f"{unit}s", unit[0], unit[:3], f"{unit[:3]}s")
}
_PART = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,3})?)([a-z]+)")


class Clock(NamedTuple):
    allowance: int  # seconds
    increment: int | None = None  # with none, each cycle has the allowance afresh

    @classmethod
    def parse(cls, text: str) -> "Clock":
        first, plus, second = "".join(text.lower().split()).partition("+")
        allowance, increment = _seconds_in(first), _seconds_in(second)
        if not allowance or (plus and increment is None):
            raise StarclashError(
                f"{text[:30]!r} is no clock: give a time for each cycle, such as 3d, 12h or 5m; "
                "or a time in all and what each cycle adds, such as 10m+30s"
            )
        if max(allowance, increment or 0) > _LONGEST:
            raise StarclashError(f"a clock may give {in_words(_LONGEST)} at most")
        return cls(allowance, increment)

    def for_next_cycle(self, seconds_left: float) -> float:
        if self.increment is None:
            return self.allowance
        return max(seconds_left, 0) + self.increment

    def __str__(self) -> str:
        if self.increment is None:
            return f"{_exactly(self.allowance)} a cycle"
        return f"{_exactly(self.allowance)} + {_exactly(self.increment)} a cycle"


def _seconds_in(text: str) -> int | None:
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _SPELLINGS for _, unit in parts):
        return None
    return round(sum(float(number) * _SPELLINGS[unit] for number, unit in parts))


def _exactly(seconds: int) -> str:
    unit = next(unit for unit, size in _UNITS.items() if seconds % size == 0)
    return f"{seconds // _UNITS[unit]}{unit[0]}" if seconds else "0s"


def in_words(seconds: float) -> str:
    """Roughly: in the largest unit that it fills."""
    unit = next((unit for unit, size in _UNITS.items() if seconds >= size), "second")
    return plural(round(seconds / _UNITS[unit]), unit)


def on_the_dial(seconds: float) -> str:
    """What is left on a clock, in a few columns."""
    if seconds <= 0:
        return "0:00"
    if seconds >= DAY:
        return f"{seconds // DAY:.0f}d {seconds % DAY // HOUR:.0f}h"
    if seconds >= HOUR:
        return f"{seconds // HOUR:.0f}h {seconds % HOUR // MINUTE:.0f}m"
    return f"{seconds // MINUTE:.0f}:{int(seconds % MINUTE):02}"


def until_the_dial_moves(seconds: float) -> float:
    """So that a clock of days leaves a screen idle."""
    if seconds >= DAY:
        return seconds % HOUR
    return seconds % (MINUTE if seconds >= HOUR else 1)
