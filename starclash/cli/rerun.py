"""`starclash opponents check --from FILE --cycle N`: one decision again, in words."""

import sys
from collections.abc import Iterator, Sequence

from ..arena.checking.rerun import Rerun, rerun, sides_of
from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..match.sides import as_seated, side_named
from ..phrasing.orders import as_typed
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..plugins.trusted import debug_here
from ..snapshot.snapshot import Snapshot
from .output import say


def rerun_decision(entry: Entry, runner: Runner, saved: Snapshot, side_given: str | None, cycle: int) -> None:
    sys.breakpointhook = debug_here
    sides = [side_named(saved, side_given)] if side_given else sides_of(entry, saved)
    failed = False
    for side in sides:
        seated = as_seated(entry, saved.seats[side : side + 1])
        found = rerun(seated, runner, saved, side, cycle)
        say(f"{seated.label} as {saved.game.names[side]} (side {side}), in cycle {found.cycle}")
        say("\n".join(_account(found, saved)))
        if not found.answer or found.answer.dropped:
            failed = True
    if failed:
        raise StarclashError(f"{entry.label} fails there")


def _account(found: Rerun, saved: Snapshot) -> Iterator[str]:
    def listed(orders: Sequence[Order]) -> str:
        return as_typed(orders, saved.game.sector.names) or "none"

    if found.strayed_in is not None:
        yield f"Its orders first differ from the record's in cycle {found.strayed_in}, so it may remember other things."
    if found.fault:
        yield f"It {found.fault}\n{found.fault.detail}".rstrip()
    elif saved.has_secrets:
        yield "It gives its orders. The game is still open, so they are not shown."
    elif found.answer:
        if said := found.answer.text():
            yield said
        yield f"Orders now:  {listed(found.answer.orders)}"
        if found.recorded is not None:
            yield f"Orders then: {'the same' if found.recorded == found.answer.orders else listed(found.recorded)}"
