"""The stored form of a seat, and of the desk at it."""

from dataclasses import replace
from itertools import chain, repeat
from typing import Self

import msgspec

from ...snapshot.seats import LogEntry, OpponentSeat, Seat, invitation_of, memory_in, opponent_in, seat_for
from ...staff.desk import Desk, Standing, Strike
from .game import Row, StoredOrders, restored_orders, stored_orders


class StoredStrike(Row, frozen=True):
    target: int
    lands: int
    legs: StoredOrders


class StoredStanding(Row, frozen=True):
    source: int
    destination: int
    keep: int | None = None


def _stored_standing(orders: tuple[Standing, ...]) -> tuple[StoredStanding, ...]:
    return tuple(StoredStanding(each.source, each.destination, each.keep) for each in orders)


def _restored_standing(orders: tuple[StoredStanding, ...]) -> tuple[Standing, ...]:
    return tuple(Standing(each.source, each.destination, each.keep) for each in orders)


class StoredPlans(msgspec.Struct, frozen=True, omit_defaults=True):
    """The parts of a desk that its row has no place for."""

    all_from: tuple[tuple[int, ...], ...] = ()  # for each strike
    set_aside: tuple[StoredStanding, ...] = ()

    @classmethod
    def of(cls, desk: Desk) -> Self:
        return cls(tuple(strike.all_from for strike in desk.strikes), _stored_standing(desk.set_aside))


class StoredDesk(Row, frozen=True):
    orders: StoredOrders = ()
    strikes: tuple[StoredStrike, ...] = ()
    standing: tuple[StoredStanding, ...] = ()
    notices: tuple[str, ...] = ()
    done: bool = False

    @classmethod
    def of(cls, desk: Desk) -> Self:
        strikes = tuple(StoredStrike(each.target, each.lands, stored_orders(each.legs)) for each in desk.strikes)
        return cls(stored_orders(desk.orders), strikes, _stored_standing(desk.standing), desk.notices, desk.done)

    def restored(self, plans: StoredPlans) -> Desk:
        strikes = []
        for strike, all_from in zip(self.strikes, chain(plans.all_from, repeat(()))):
            strikes.append(Strike(strike.target, strike.lands, restored_orders(strike.legs), all_from))
        standing, set_aside = _restored_standing(self.standing), _restored_standing(plans.set_aside)
        return Desk(restored_orders(self.orders), tuple(strikes), standing, self.notices, self.done, set_aside)


class StoredSeat(msgspec.Struct, frozen=True, omit_defaults=True):
    opponent: str | None = None
    desk: StoredDesk = StoredDesk()
    memory: str | None = None
    log: tuple[tuple[int, str], ...] = ()
    aids: tuple[str, ...] = ()
    remote: str | None = None
    plans: StoredPlans = StoredPlans()
    revision: str = ""
    origin: str = ""
    told: tuple[str, ...] = ()

    @classmethod
    def of(cls, seat: Seat) -> Self:
        return cls(
            opponent=opponent_in(seat),
            desk=StoredDesk.of(seat.desk),
            memory=memory_in(seat),
            log=tuple((entry.cycle, entry.text) for entry in seat.log),
            aids=seat.aids,
            remote=invitation_of(seat),
            plans=StoredPlans.of(seat.desk),
            revision=seat.revision if isinstance(seat, OpponentSeat) else "",
            origin=seat.origin if isinstance(seat, OpponentSeat) else "",
            told=seat.told,
        )

    def restored(self) -> Seat:
        seat = seat_for(self.opponent, self.memory, self.remote)
        if isinstance(seat, OpponentSeat):
            seat = replace(seat, revision=self.revision, origin=self.origin)
        log = tuple(LogEntry(cycle, text) for cycle, text in self.log)
        return replace(seat, desk=self.desk.restored(self.plans), log=log, aids=self.aids, told=self.told)
