"""A Document: a TOML file being edited. Each change gives a new one, whose other lines are just as they were."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import tomlkit

from ..storage.decoding import with_lawful_spaces
from ..storage.toml_fields import values_in
from .blocks import Block, assign, blocks_of

Values = Mapping[str, Any]

_USUAL_ORDER = ("goal", "sides", "systems", "fleets", "hints", "solution")


class Place(NamedTuple):
    """A table: the top of the file, a `[name]`, or one of several `[[name]]`."""

    name: str = ""
    number: int | None = None  # from 0

    def of(self, key: str = "") -> str:
        """As the validator calls it."""
        table = self.name if self.number is None else f"{self.name}[{self.number + 1}]"
        return f"{table}.{key}".strip(".")


TOP, GOAL, SOLUTION = Place(), Place("goal"), Place("solution")


@dataclass(frozen=True)
class Document:
    """As in any scenario's file, the letter case of a key makes no difference."""

    blocks: tuple[Block, ...]

    @classmethod
    def parse(cls, text: str, source: object = "") -> "Document":
        values = values_in(text, source)
        text = with_lawful_spaces(text).removesuffix("\n") + "\n"
        with suppress(TypeError, ValueError):
            if repr((parted := cls(tuple(blocks_of(text)))).values) == repr(values):
                return parted
        return cls((Block("", text, values),))  # it has tables within tables, which cannot be parted

    @cached_property
    def text(self) -> str:
        return "".join(block.lead + block.body for block in self.blocks)

    @cached_property
    def values(self) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for block in self.blocks:
            for key, value in block.values.items():
                merged[key] = merged[key] + value if key in merged else value
        return merged

    def get(self, name: str) -> Any:
        return self.values.get(_spelling(name, self.values))

    def places(self, name: str) -> list[Place]:
        return [Place(name, number) for number in range(len(self.get(name) or ()))]

    def table(self, place: Place) -> Values:
        """Empty if it is not there."""
        found: Any = self.get(place.name) if place.name else self.values
        table = found if place.number is None else found[place.number]
        return {_tidy(key): value for key, value in (table or {}).items()}

    def with_values(self, place: Place, values: Values) -> "Document":
        """None takes a key out."""
        if place.name and self.get(place.name) is None:
            return self._with_block(place.name, f"[{place.name}]\n").with_values(place, values)
        index, within = self._locate(place)

        def change(block: Any) -> None:
            table = _reach(block, within)
            for key, value in values.items():
                if value is None:
                    table.pop(_spelling(key, table), None)
                else:
                    assign(table, _spelling(key, table), value)

        return self._edited(index, change)

    def with_another(self, name: str, values: Values) -> "Document":
        """One more `[[name]]`, after the others."""
        key, added = _spelling(name, self.values), Place(name, len(self.places(name)))
        if key in self.blocks[0].values:
            longer = self._edited(0, lambda top: top[key].append(_another_like(top[key])))
        else:
            longer = self._with_block(name, f"[[{tomlkit.key(key).as_string()}]]\n")
        return longer.with_values(added, values)

    def without(self, place: Place) -> "Document":
        """Its comments go with it, unless it is the first of several, which they may introduce."""
        if self.get(place.name) is None:
            return self
        index, _ = self._locate(place)
        if not index and place.number is None:
            return self.with_values(TOP, {place.name: None})
        if not index:
            return self._edited(0, lambda top: _reach(top, Place(place.name)).pop(place.number))
        before, gone, after = self.blocks[:index], self.blocks[index], list(self.blocks[index + 1 :])
        if place.number == 0 and after and after[0].values.keys() == gone.values.keys():
            after[0] = after[0]._replace(lead=gone.lead + after[0].lead.lstrip("\n"))
        return Document((*before, *after))

    def without_all(self, places: Iterable[Place]) -> "Document":
        document = self
        for place in sorted(places, reverse=True):
            document = document.without(place)
        return document

    def swapped(self, one: Place, other: Place) -> "Document":
        (first, _), (second, _) = self._locate(one), self._locate(other)
        if first == second:
            a, b = self.table(one), self.table(other)
            return self.with_values(one, {**dict.fromkeys(a), **b}).with_values(other, {**dict.fromkeys(b), **a})
        blocks = list(self.blocks)
        blocks[first], blocks[second] = blocks[second], blocks[first]
        return Document(tuple(blocks))

    def _locate(self, place: Place) -> tuple[int, Place]:
        """The index of its block, and its place within that."""
        if not place.name:
            return 0, TOP
        key = _spelling(place.name, self.values)
        holders = [index for index, block in enumerate(self.blocks) if key in block.values]
        if place.number is None or holders == [0]:
            return holders[0], place
        return holders[place.number], place._replace(number=0)

    def _edited(self, index: int, change: Callable[[Any], object]) -> "Document":
        return Document((*self.blocks[:index], self.blocks[index].edited(change), *self.blocks[index + 1 :]))

    def _with_block(self, name: str, heading: str) -> "Document":
        """After the last table of its kind, or else of any kind that usually comes before it."""

        def last_of(names: Iterable[str]) -> int:
            keys = {_spelling(each, self.values) for each in names}
            return max((index for index, block in enumerate(self.blocks) if keys & block.values.keys()), default=0)

        after = last_of([name]) or last_of(_USUAL_ORDER[: _USUAL_ORDER.index(name)])
        return Document((*self.blocks[: after + 1], Block.of("\n", heading), *self.blocks[after + 1 :]))


def _tidy(key: str) -> str:
    return key.strip().lower()


def _spelling(key: str, table: Iterable[str]) -> str:
    return next((written for written in table if _tidy(written) == key), key)


def _reach(block: Any, place: Place) -> Any:
    found = block[_spelling(place.name, block)] if place.name else block
    return found if place.number is None else found[place.number]


def _another_like(tables: Any) -> Any:
    return tomlkit.table() if tables.is_aot() else tomlkit.inline_table()
