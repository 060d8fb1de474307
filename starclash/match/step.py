"""One cycle, from both seats' orders to the next snapshot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.events import Event
from ..engine.orders import Order
from ..engine.resolve import resolve
from ..engine.sector import SIDES
from ..snapshot.seats import LogEntry, OpponentSeat, Seat
from ..snapshot.snapshot import Snapshot
from ..staff.desk import all_orders, carried_over
from .answer import Answer

_MAX_LOG = 2 * 2**20  # characters for one seat in one game, which keeps a save within its limit


class Step(NamedTuple):
    snapshot: Snapshot
    events: Sequence[Event]


def step(before: Snapshot, answers: Mapping[int, Answer]) -> Step:
    """An opponent's orders are in its answer, and a person's on their desk.

    An opponent's memory is kept only now, so that a save made earlier in the cycle asks the same question again.
    """

    def orders_of(side: int) -> Sequence[Order]:
        if side in answers:
            return answers[side].orders
        return all_orders(before.game.view(side), before.seats[side].desk)

    game, events = resolve(before.game, [orders_of(side) for side in SIDES])

    def seat_after(side: int) -> Seat:
        seat = before.seats[side]
        if isinstance(seat, OpponentSeat):
            return having_answered(seat, before.game.cycle, answers[side])
        return replace(seat, desk=carried_over(game.view(side), seat.desk))

    return Step(Snapshot(game, before.title, (seat_after(0), seat_after(1)), before.scenario), events)


def with_log_entry(seat: OpponentSeat, entry: LogEntry) -> OpponentSeat:
    """The oldest entries make way if the log has grown too long."""
    log = [*seat.log, entry]
    size = sum(len(each.text) for each in log)
    while size > _MAX_LOG:
        size -= len(log.pop(0).text)
    return replace(seat, log=tuple(log))


def having_answered(seat: OpponentSeat, cycle: int, answer: Answer) -> OpponentSeat:
    if answer.memory != seat.memory:
        seat = replace(seat, memory=answer.memory)
    if text := answer.text():
        return with_log_entry(seat, LogEntry(cycle, text))
    return seat
