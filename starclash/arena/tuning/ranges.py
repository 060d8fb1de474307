"""The values that each option may take, as given by KEY=LOW:HIGH."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...plugins.faults import Fault
from ...plugins.options import Value, value_for

_DIGITS = 4  # more would only be noise
_STEPS = 10_000  # in a range of fractions


class Range(NamedTuple):
    """A number's two ends, or else all that there is to choose from."""

    key: str
    values: tuple[Value, ...]

    @property
    def is_choice(self) -> bool:
        return isinstance(self.values[0], bool | str)

    @property
    def ends(self) -> tuple[float, float]:
        return float(self.values[0]), float(self.values[-1])

    def holds(self, value: Value) -> bool:
        return value in self.values if self.is_choice else self.ends[0] <= float(value) <= self.ends[1]

    def tidied(self, value: Value) -> Value:
        """Short enough to type."""
        if not isinstance(value, float):
            return value
        short = float(f"{value:.{_DIGITS}g}")
        return short if self.holds(short) else value

    def nearest(self, value: Value, count: int) -> list[Value]:
        """Its values, outwards from this one: so many each way, or all that there are."""
        if self.is_choice:
            return sorted(self.values, key=lambda other: other != value)
        step = 1 if isinstance(value, int) else (self.ends[1] - self.ends[0]) / _STEPS
        near = [self.tidied(float(value) + step * steps) for steps in sorted(range(-count, count + 1), key=abs)]
        return [type(value)(each) for each in dict.fromkeys(near) if self.holds(each)]


def ranges_from(words: Sequence[str], name: str, defaults: Mapping[str, Value]) -> list[Range]:
    settings = [setting for word in words for setting in word.split(",") if setting.strip()]
    try:
        ranges = [_range(setting, defaults) for setting in settings]
    except Fault as fault:
        raise StarclashError(f"{name} {fault}") from None
    keys = [each.key for each in ranges]
    if not keys:
        raise StarclashError("give at least one range, as KEY=LOW:HIGH")
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise StarclashError(f"{repeated[0]} has two ranges")
    return sorted(ranges, key=lambda each: each.key)


def _range(setting: str, defaults: Mapping[str, Value]) -> Range:
    key, equals, ends = map(str.strip, setting.partition("="))
    if not equals or ":" not in ends:
        raise StarclashError(
            f"{setting!r} is no range: write KEY=LOW:HIGH. A fixed value goes after the opponent's name"
        )
    values = [value_for(key, end.strip(), defaults) for end in ends.split(":")]
    found = Range(key, tuple(dict.fromkeys(values)))
    if not found.is_choice and (len(values) > 2 or found.ends[0] >= found.ends[1]):
        raise StarclashError(f"{setting}: give two numbers, the lower first")
    return found
