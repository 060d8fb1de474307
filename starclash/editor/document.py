"""A Document: a TOML file being edited. Each change gives a new one, which keeps the layout and the comments."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..storage.toml_fields import values_in
from ..storage.toml_text import toml_text, with_lawful_spaces
from . import toml_edits
from .toml_blocks import Block, blocks_of
from .toml_edits import Route, reach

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
        return cls((Block("", text, values),))  # the parts of some table are scattered

    @cached_property
    def text(self) -> str:
        return "".join(block.gap + block.body for block in self.blocks)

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
            return self._with_block(place.name, {}).with_values(place, values)
        index, route = self._locate(place)
        body, table = self.blocks[index].body, reach(self.blocks[index].values, route)
        for key, value in values.items():
            written = _spelling(key, table)
            if value is not None:
                body = toml_edits.with_value(body, [*route, written], value)
            elif written in table:
                body = toml_edits.without(body, [*route, written])
        return self._with_body(index, body)

    def with_another(self, name: str, values: Values) -> "Document":
        """One more `[[name]]`, after the others."""
        key, top = _spelling(name, self.values), self.blocks[0]
        if key in top.values:
            return self._with_body(0, toml_edits.with_another(top.body, [key], values))
        return self._with_block(name, [{}]).with_values(Place(name, len(self.places(name))), values)

    def without(self, place: Place) -> "Document":
        if self.get(place.name) is None:
            return self
        index, route = self._locate(place)
        if index == 0:
            return self.without_item(place.name, *route[1:])
        before, (gone, following, *after) = self.blocks[:index], self.blocks[index:]
        if "#" in gone.gap:
            following = following._replace(gap=gone.gap + following.gap.lstrip("\n"))
        return Document((*before, following, *after))

    def without_item(self, name: str, *within: str | int) -> "Document":
        """A key at the top of the file, or something within its value."""
        top, route = self.blocks[0], [_spelling(name, self.values), *within]
        return self._with_body(0, toml_edits.without(top.body, route))

    def reordered(self, name: str, order: Sequence[int]) -> "Document":
        """`order` has the present index of each of its tables or items."""
        key, top = _spelling(name, self.values), self.blocks[0]
        if key in top.values:
            return self._with_body(0, toml_edits.reordered(top.body, [key], order))
        blocks, holders = list(self.blocks), self._holders(key)
        for index, number in zip(holders, order):
            blocks[index] = self.blocks[holders[number]]._replace(gap=self.blocks[index].gap)
        return Document(tuple(blocks))

    def without_all(self, places: Iterable[Place]) -> "Document":
        document = self
        for place in sorted(places, reverse=True):
            document = document.without(place)
        return document

    def _holders(self, key: str) -> list[int]:
        return [index for index, block in enumerate(self.blocks) if key in block.values]

    def _locate(self, place: Place) -> tuple[int, Route]:
        """The index of its block, and the way to it within that."""
        if not place.name:
            return 0, []
        key = _spelling(place.name, self.values)
        holders = self._holders(key)
        if place.number is None:
            return holders[0], [key]
        if holders == [0]:
            return 0, [key, place.number]
        return holders[place.number], [key, 0]

    def _with_body(self, index: int, body: str) -> "Document":
        return Document((*self.blocks[:index], Block.of(self.blocks[index].gap, body), *self.blocks[index + 1 :]))

    def _with_block(self, name: str, empty: object) -> "Document":
        """After the last table of its kind, or else of any kind that usually comes before it."""

        def last_of(names: Iterable[str]) -> int:
            return max((index for each in names for index in self._holders(_spelling(each, self.values))), default=0)

        after = last_of([name]) or last_of(_USUAL_ORDER[: _USUAL_ORDER.index(name)])
        heading = Block.of("\n", toml_text({_spelling(name, self.values): empty}))
        return Document((*self.blocks[: after + 1], heading, *self.blocks[after + 1 :]))


def _tidy(key: str) -> str:
    return key.strip().lower()


def _spelling(key: str, table: Iterable[str]) -> str:
    return next((written for written in table if _tidy(written) == key), key)
