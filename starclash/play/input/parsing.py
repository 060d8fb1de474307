"""Reading counts and systems from what is typed. A system is its initial or its name."""

import re
from dataclasses import dataclass

from ...engine.errors import StarclashError
from ...engine.view import System, View
from ...keys import DIGITS

ALL, HALF = "=", "/"
COUNT_KEYS = (*DIGITS, ALL, HALF)
SHARES = {"all": ALL, "half": HALF}

_LONGEST_NUMBER = 6


class Misworded(StarclashError):
    """Typed words that an action cannot make sense of. An example will be added."""


@dataclass
class Count:
    """A number of units, or all or half of those that are free."""

    text: str = ""

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        return next((word for word, sign in SHARES.items() if sign == self.text), self.text)

    @property
    def is_share(self) -> bool:
        return self.text in (ALL, HALF)

    def press(self, key: str) -> None:
        if key == "BACKSPACE":
            self.text = self.text[:-1]
        elif key in DIGITS and not self.is_share:
            self.text = (self.text + key)[:4]
        else:
            self.text = key

    def out_of(self, free: int) -> int:
        if self.text == ALL:
            return free
        return (free + 1) // 2 if self.text == HALF else int(self.text)


class WordReader:
    """The words after an action's own, taken from the left."""

    def __init__(self, view: View, text: str) -> None:
        self._view = view
        self._left = _split(text)

    def __bool__(self) -> bool:
        return bool(self._left)

    def count(self) -> Count | None:
        """Takes a count if one comes next."""
        word = self._left[0] if self._left else ""
        if word in SHARES or word in (ALL, HALF):
            del self._left[0]
            return Count(SHARES.get(word, word))
        number = self.number()
        return None if number is None else Count(str(number))

    def number(self) -> int | None:
        """Takes a number if one comes next."""
        if not (self._left and self._left[0].isdecimal()):
            return None
        if len(self._left[0]) > _LONGEST_NUMBER:
            raise StarclashError("that number is far too large")
        return int(self._left.pop(0))

    def system(self) -> System:
        if not self._left:
            raise Misworded("a system is missing")
        for system in self._view.systems:
            for spelling in (_split(system.name), [system.letter.casefold()]):
                if self._left[: len(spelling)] == spelling:
                    del self._left[: len(spelling)]
                    return system
        initials = " ".join(system.letter for system in self._view.systems)
        raise StarclashError(f"{self._left[0][:30]!r} is no system: give a name, or one of {initials}")

    def pair(self) -> tuple[System, System]:
        """Two systems. Their initials may be run together, as in `12 ab`."""
        names = [system.name.casefold() for system in self._view.systems]
        if self._left and len(self._left[0]) == 2 and self._left[0] not in names:
            self._left[:1] = self._left[0]
        return self.system(), self.system()

    def finish(self) -> None:
        if self._left:
            raise Misworded(f"{self._left[0][:30]!r} is one word too many")


def begins_with_count(line: str) -> bool:
    first = next(iter(_split(line)), "")
    return first.isdecimal() or first in (*SHARES, ALL, HALF)


def _split(text: str) -> list[str]:
    return re.findall(r"\d+|[=/]|[^\s\d=/,]+", text.casefold())
