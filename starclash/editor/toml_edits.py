"""Changing, adding, removing and reordering the items of a TOML text.

An item's comments are the one beside it and those directly above it, and they go where it goes.
A comment that a blank line parts from the item below stays where it is.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

import tomlrt

from ..engine.errors import StarclashError
from ..storage.toml_text import editable, toml_text, toml_values

Route = Sequence[str | int]  # the keys and indices that lead to an item


class _Above(NamedTuple):
    """The comments above an item, with None for each blank line."""

    apart: tuple[str | None, ...]
    own: tuple[str, ...]


def with_value(text: str, route: Route, value: object) -> str:
    """A list is changed item by item, and grows or shrinks at its end."""
    root = editable(text)
    _assign(reach(root, route[:-1]), route[-1], value)
    return _written(root, text)


def with_another(text: str, route: Route, value: object) -> str:
    root = editable(text)
    _append(reach(root, route), value)
    return _written(root, text)


def without(text: str, route: Route) -> str:
    root = editable(text)
    holder, key = reach(root, route[:-1]), route[-1]
    apart = _above(holder, key).apart
    if not isinstance(holder, tomlrt.AoT):
        holder.leading_block.pop(key, None)  # or the last item of a list would leave them behind
    bare = tomlrt.dumps(root)
    del holder[key]
    shorter = _written(root, text)
    if not any(apart):
        return shorter
    # They are put back as text, since tomlrt can hang a comment only on an item, and there may be none left.
    old, new = text.split("\n"), shorter.split("\n")
    start = next(number for number, (line, now) in enumerate(zip(old, bare.split("\n"))) if line != now)
    comments = [line for line in old[start:] if not line.lstrip().startswith(",")][: len(apart)]
    return _checked("\n".join([*new[:start], *comments, *new[start:]]), root)


def reordered(text: str, route: Route, order: Sequence[int]) -> str:
    """`order` has each item's present index."""
    root = editable(text)
    items = reach(root, route)
    before = [_above(items, index) for index in range(len(items))]
    _sort(items, order)
    if any(any(above.apart) for above in before):  # only then, since tomlrt tidies the comments that it is given
        for index, former in enumerate(order):
            items.leading_block[index] = (*before[index].apart, *before[former].own)
    return _written(root, text)


def reach(values: Any, route: Route) -> Any:
    return reduce(getitem, route, values)


def are_same(one: object, other: object) -> bool:
    return one == other or repr(one) == repr(other)  # nan is not equal to itself


def _written(root: tomlrt.Document, before: str) -> str:
    return _checked(toml_text(root, before), root)


def _checked(text: str, root: tomlrt.Document) -> str:
    """The other library must read from it just what was meant."""
    with suppress(ValueError):
        if are_same(toml_values(text), root.to_dict()):
            return text
    raise StarclashError("that cannot be changed safely, as this file is laid out: change it in a text editor")


def _assign(holder: Any, key: str | int, value: object) -> None:
    old = holder[key] if isinstance(key, int) else holder.get(key)
    if isinstance(old, tomlrt.Array) and isinstance(value, list):
        del old[len(value) :]
        for index, item in enumerate(value):
            if index < len(old):
                _assign(old, index, item)
            else:
                _append(old, item)
    elif isinstance(value, list):
        is_a_row = all(isinstance(item, int) for item in value)
        holder[key] = tomlrt.Array(value, multiline=not is_a_row)
    elif old != value or isinstance(old, bool) != isinstance(value, bool):
        holder[key] = value


def _append(items: Any, value: object) -> None:
    """It enters before the last item, since at the very end it would take over the list's closing comments."""
    last = len(items) - 1
    if last < 0:
        items.append(value)
    else:
        items.insert(last, value)
        _sort(items, [*range(last), last + 1, last])


def _sort(items: Any, order: Sequence[int]) -> None:
    """Only sorting moves the comments too. It goes by position, since items may be equal."""
    ranks = iter(sorted(range(len(order)), key=order.__getitem__))
    items.sort(key=lambda item: next(ranks))


def _above(holder: Any, key: str | int) -> _Above:
    lines = () if isinstance(holder, tomlrt.AoT) else holder.leading_block.get(key, ())
    end = max((number for number, line in enumerate(lines, 1) if line is None), default=0)
    return _Above(lines[:end], lines[end:])
