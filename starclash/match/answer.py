"""Asking an opponent for its orders, and keeping only the legal ones."""

import threading
from collections.abc import Callable, Sequence

from msgspec import Struct

from ..engine.orders import Order, sift
from ..engine.view import View, garrisons, system_names
from ..plugins.faults import Fault, fault_from
from ..plugins.player import MAX_ORDERS, Player, Reply
from ..text import storable

THINKER = "opponent thinking"  # the name of each thread in which one does

_REASONS_LOGGED = 10


class Answer(Struct, frozen=True):
    orders: tuple[Order, ...]
    dropped: list[str]  # the reason for each illegal order
    memory: str | None
    notes: list[str]
    printed: str

    def text(self) -> str:
        """All that belongs in the log for this cycle."""
        if not (self.printed or self.notes or self.dropped):
            return ""
        lines = [self.printed.rstrip("\n"), *self.notes]
        lines += [f"Illegal order dropped: {reason}" for reason in self.dropped[:_REASONS_LOGGED]]
        if len(self.dropped) > _REASONS_LOGGED:
            lines.append(f"... and {len(self.dropped) - _REASONS_LOGGED} more illegal orders")
        return "\n".join(filter(None, lines))


def consult(player: Player, view: View, memory: str | None) -> Answer:
    return sifted(player.play(view, memory), garrisons(view), system_names(view))


def sifted(reply: Reply, units: Sequence[int], names: Sequence[str]) -> Answer:
    """`units` are the side's own, by system."""
    if not reply.orders:
        return Answer((), [], reply.memory, reply.notes, reply.printed)
    try:
        orders, dropped = sift(reply.orders[:MAX_ORDERS], units, names)
    except Exception as error:  # a trusted opponent's own objects may raise anything when they are read
        raise fault_from(error) from None
    if len(reply.orders) > MAX_ORDERS:
        dropped.insert(0, f"more than {MAX_ORDERS:,} orders in one cycle, and the rest were not read")
    if dropped:
        dropped = list(map(storable, dropped))
    return Answer(orders, dropped, reply.memory, reply.notes, reply.printed)


def consult_meanwhile(player: Player, view: View, memory: str | None, then: Callable[[Answer | Fault], object]) -> None:
    """Lets the opponent think in another thread, from which `then` is called whatever happens."""

    def think() -> None:
        try:
            then(consult(player, view, memory))
        except BaseException as error:
            then(fault_from(error))

    threading.Thread(target=think, name=THINKER, daemon=True).start()
