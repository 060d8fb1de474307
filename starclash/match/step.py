"""One cycle, from both seats' orders to the next snapshot. Matches and duels both go through it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import Struct

from ..engine.events import Event
from ..engine.game import Game
from ..engine.orders import Order
from ..engine.resolve import resolve
from ..staff.desk import all_orders, carried_over
from ..storage.seats import LogEntry, OpponentSeat, Seat
from ..storage.snapshot import Snapshot
from .answer import Answer

_MAX_LOG = 2 * 2**20  # characters for one seat in one game, which keeps a save within its limit


class Step(Struct, frozen=True):
    snapshot: Snapshot
    events: Sequence[Event]


def step(before: Snapshot, answers: Mapping[int, Answer]) -> Step:
    """An opponent's orders are in its answer, and a person's on their desk.

    An opponent's memory is kept only now, so that a save made earlier in the cycle asks the same question again.
    """
    first, second = answers.get(0), answers.get(1)
    game, events = resolve(before.game, (_orders_of(before, 0, first), _orders_of(before, 1, second)))
    seats = _seat_after(before, 0, first, game), _seat_after(before, 1, second, game)
    return Step(Snapshot(game, before.title, seats, before.scenario), events)


def with_log_entry(seat: Seat, entry: LogEntry) -> Seat:
    """The oldest entries make way if the log has grown too long."""
    log = [*seat.log, entry]
    size = sum(len(each.text) for each in log)
    while size > _MAX_LOG:
        size -= len(log.pop(0).text)
    return replace(seat, log=tuple(log))


def _orders_of(before: Snapshot, side: int, answer: Answer | None) -> Sequence[Order]:
    return answer.orders if answer else all_orders(before.game.view(side), before.seats[side].desk)


def _seat_after(before: Snapshot, side: int, answer: Answer | None, game: Game) -> Seat:
    seat = before.seats[side]
    if not (answer and isinstance(seat, OpponentSeat)):
        return replace(seat, desk=carried_over(game.view(side), seat.desk))
    if answer.memory != seat.memory:
        seat = replace(seat, memory=answer.memory)
    if text := answer.text():
        return with_log_entry(seat, LogEntry(before.game.cycle, text))
    return seat
