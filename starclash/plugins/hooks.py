"""The one hook by which every opponent, ours included, is registered."""

from collections.abc import Iterable
from typing import Protocol

import pluggy

from ..engine.orders import Order
from ..engine.view import View

PROJECT = "starclash"

hookimpl = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


class Opponent(Protocol):
    """What an opponent's class must have. `memory`, `notes` and `rating` are optional."""

    name: str

    def orders(self, view: View) -> Iterable[Order] | None: ...


@hookspec
def starclash_opponents() -> Iterable[type[Opponent]]:  # type: ignore[empty-body]
    """Returns the opponent classes that a plugin provides."""
