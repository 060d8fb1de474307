"""Reading fields from TOML that people wrote, and gathering every mistake on the way."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from ..engine.errors import StarclashError
from .decoding import decoded
from .toml_text import toml_values

T = TypeVar("T")

_MOST_MISTAKES = 100
_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list in [ ]",
    dict: "a table",
}


class Mistake(NamedTuple):
    place: str  # such as systems[3].name
    text: str


class Mistakes(StarclashError):
    """One line for each mistake: the file, the place and the fix."""


class Section:
    """A wrong or missing field is noted, and gives a stand-in so that reading can go on."""

    def __init__(
        self, fields: Mapping[str, Any], source: object, place: str = "", parent: "Section | None" = None
    ) -> None:
        self._source, self.place = source, place
        self._root: Section = parent._root if parent else self
        self._mistakes: dict[str, str] = {}  # by place; kept at the root, as are the tables
        self._tables: list[Section] = []
        self._root._tables.append(self)
        self._fields: dict[str, Any] = {}
        self._asked: list[str] = []
        self._headings: set[str] = set()  # those of them that are tables
        for key, value in fields.items():
            if (tidy := key.strip().lower()) in self._fields:
                self.mistake(tidy, "is given twice: remove one")
            self._fields[tidy] = value

    def keys(self) -> list[str]:
        return list(self._fields)

    def has(self, key: str) -> bool:
        return key in self._fields

    def mistake(self, key: str, message: str) -> None:
        """Only the first mistake at a place is kept, since later ones follow from it."""
        self._root._mistakes.setdefault(".".join(filter(None, [self.place, key])), message)

    def get(self, key: str, kind: type[T], required: bool = False) -> T | None:
        self._expect(key, required)
        return self.checked(key, self._fields[key], kind) if key in self._fields else None

    def checked(self, key: str, value: object, kind: type[T]) -> T | None:
        if (kind is int and isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,40}\s*", value)) or (
            kind is int and isinstance(value, float) and value.is_integer()
        ):
            value = int(value)
        if kind is float and re.fullmatch(r"\s*-?[0-9]{1,18}(\.[0-9]*)?\s*", str(value)):
            value = float(str(value))
        if type(value) is kind and (not isinstance(value, int) or abs(value) < (10**40 if key == "seed" else 10**18)):
            return value
        if type(value) is kind:
            self.mistake(key, "is far too large")
        else:
            found = _KINDS[type(value)] if isinstance(value, list | dict | int) else repr(value)[:40]
            self.mistake(key, f"must be {_KINDS[kind]}, not {found}")
        return None

    def text(self, key: str, default: str = "", required: bool = False) -> str:
        value = self.get(key, str, required)
        return default if value is None else value

    def number(self, key: str, default: int, required: bool = False) -> int:
        value = self.get(key, int, required)
        return default if value is None else value

    def texts(self, key: str) -> list[str]:
        return [(self.checked(key, item, str) or "").strip() for item in self.get(key, list) or []]

    def one_or_more(self, key: str, kind: type[T]) -> list[T]:
        """One value alone is a list of one."""
        self._expect(key, required=False)
        given = self._fields.get(key, [])
        items = [self.checked(key, item, kind) for item in (given if isinstance(given, list) else [given])]
        return [item for item in items if item is not None]

    def numbers(self, key: str, count: int, required: bool = False) -> list[int]:
        items = self.get(key, list, required)
        if items is not None and len(items) != count:
            self.mistake(key, f"must have {count} numbers, not {len(items)}")
        return ([self.checked(key, item, int) or 0 for item in (items or [])[:count]] + [0] * count)[:count]

    def choice(self, key: str, options: Mapping[str, T], required: bool = False) -> T | None:
        """One of `options`, whatever its letter case or the spaces around it."""
        if (value := self.get(key, str, required)) is None:
            return None
        if value in options:
            return options[value]
        for name, option in options.items():
            if name.strip().casefold() == value.strip().casefold():
                return option
        self.mistake(key, f"{value[:40]!r} is not known: {_suggestion(value, options)}")
        return None

    def table(self, key: str) -> "Section | None":
        self._headings.add(key)
        fields = self.get(key, dict)
        return None if fields is None else Section(fields, self._source, f"{self.place}.{key}".lstrip("."), self)

    def tables(self, key: str, required: bool = False) -> list["Section"]:
        self._headings.add(key)
        self._expect(key, required)
        items = self._fields.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            self.mistake(key, f"must be written as [[{key}]] tables, with two brackets")
            return []
        place = f"{self.place}.{key}".lstrip(".")
        return [Section(item, self._source, f"{place}[{number}]", self) for number, item in enumerate(items, 1)]

    def mistakes(self) -> list[Mistake]:
        """All so far, with every key that nobody has asked for."""
        for table in self._root._tables:
            for key in table._fields.keys() - table._asked:
                table.mistake(key[:40], table._complaint_about(key))
        return sorted(map(Mistake._make, self._root._mistakes.items()), key=_in_order)

    def finish(self) -> None:
        if found := self.mistakes():
            lines = [f"{self._source}: {place}: {text}" for place, text in found[:_MOST_MISTAKES]]
            more = [f"... and {len(found) - len(lines)} more"] if len(found) > len(lines) else []
            raise Mistakes("\n".join(lines + more))

    def _complaint_about(self, key: str) -> str:
        if self._has_slipped(key):
            return f"{key} has slipped under a table: move it above the first [table]"
        if self.place == "solution":
            return "unknown key: each key here is the number of a cycle"
        return f"unknown key: {_suggestion(key, self._asked)}"

    def _has_slipped(self, key: str) -> bool:
        """Whether it belongs at the top of the file, from which this table's heading has cut it off."""
        return bool(self.place) and key in self._root._asked and key not in self._root._headings

    def _expect(self, key: str, required: bool) -> None:
        """A required key that is only misspelt is read all the same, so that one slip gives one message."""
        self._asked.append(key)
        if required and key not in self._fields:
            for written in difflib.get_close_matches(key, self._fields.keys() - self._asked, 1, 0.7):
                self.mistake(written, f"unknown key: did you mean {key!r}?")
                self._fields[key] = self._fields.pop(written)
                return
            self.mistake(key, "is missing: add it")


def parse(data: bytes, source: object) -> Section:
    return Section(values_in(decoded(data), source), source)


def values_in(text: str, source: object) -> dict[str, Any]:
    try:
        return toml_values(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1].strip()[:70] if place else ""
        curly = re.search("[“”‘’]", line)
        advice = 'use straight quotes (")' if curly else "a line is key = value, with text in quotes"
        reason = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:200]
        shown = f"\n  {line}\n  ({advice})" if line else ""
        raise Mistakes(f"{source}: this is not valid TOML: {reason}{shown}") from None


def _suggestion(wrong: str, options: Iterable[str]) -> str:
    by_folded = {option.casefold(): option for option in options}
    if close := difflib.get_close_matches(wrong.strip().casefold()[:60], by_folded, 1):
        return f"did you mean {by_folded[close[0]]!r}?"
    return f"use one of {', '.join(list(by_folded.values())[:20])}"


def _in_order(mistake: Mistake) -> list[str]:
    return [part.zfill(8) if part.isdecimal() else part for part in re.split(r"(\d+)", mistake.place)]
