"""A growing sequence that never changes under its holder, and costs the same to extend at any length."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")

_EXTENDING = threading.Lock()


class Log(Sequence[T]):
    """The first so many items of a list that it shares with its earlier and later selves."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = list(items)
        self._length = len(self._items)

    def extended(self, more: Sequence[T]) -> "Log[T]":
        if not more:
            return self
        longer: Log[T] = Log()
        with _EXTENDING:
            # Only a second future of the same past needs a copy.
            items = self._items if len(self._items) == self._length else self._items[: self._length]
            items += more
            longer._items, longer._length = items, len(items)
        return longer

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        chosen = range(self._length)[index]
        if isinstance(chosen, int):
            return self._items[chosen]
        return tuple(self._items[place] for place in chosen)

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple | list) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Log, (list(self),)

    def __repr__(self) -> str:
        return repr(list(self))
