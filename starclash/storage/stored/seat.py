"""The stored form of a seat, and of the desk at it."""

from dataclasses import replace
from typing import Self

import msgspec

from ...staff.desk import Desk, Standing, Strike
from ..seats import LogEntry, Seat, invitation_of, memory_in, opponent_in, seat_for
from .game import Row, StoredOrders, restored_orders, stored_orders


class StoredStrike(Row, frozen=True):
    target: int
    lands: int
    legs: StoredOrders


class StoredStanding(Row, frozen=True):
    source: int
    destination: int
    keep: int | None = None


class StoredDesk(Row, frozen=True):
    orders: StoredOrders = ()
    strikes: tuple[StoredStrike, ...] = ()
    standing: tuple[StoredStanding, ...] = ()
    notices: tuple[str, ...] = ()
    done: bool = False

    @classmethod
    def of(cls, desk: Desk) -> Self:
        strikes = tuple(StoredStrike(each.target, each.lands, stored_orders(each.legs)) for each in desk.strikes)
        standing = tuple(StoredStanding(each.source, each.destination, each.keep) for each in desk.standing)
        return cls(stored_orders(desk.orders), strikes, standing, desk.notices, desk.done)

    def restored(self) -> Desk:
        strikes = tuple(Strike(each.target, each.lands, restored_orders(each.legs)) for each in self.strikes)
        standing = tuple(Standing(each.source, each.destination, each.keep) for each in self.standing)
        return Desk(restored_orders(self.orders), strikes, standing, self.notices, self.done)


class StoredSeat(msgspec.Struct, frozen=True):
    opponent: str | None = None
    desk: StoredDesk = StoredDesk()
    memory: str | None = None
    log: tuple[tuple[int, str], ...] = ()
    aids: tuple[str, ...] = ()
    remote: str | None = None

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(
            opponent=opponent_in(seat),
            desk=StoredDesk.of(seat.desk),
            memory=memory_in(seat),
            log=tuple((entry.cycle, entry.text) for entry in seat.log),
            aids=seat.aids,
            remote=invitation_of(seat),
        )

    def restored(self) -> Seat:
        seat = seat_for(self.opponent, self.memory, self.remote)
        log = tuple(LogEntry(cycle, text) for cycle, text in self.log)
        return replace(seat, desk=self.desk.restored(), log=log, aids=self.aids)
