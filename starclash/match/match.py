"""A Match: one game in progress. It collects both seats' orders, resolves, and tells its subscribers."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..engine.events import Event
from ..engine.game import concede
from ..engine.orders import admit
from ..engine.resolve import resolve
from ..engine.sector import SIDES
from ..engine.view import View, garrisons, system_names
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..staff.desk import Desk, all_orders, carried_over
from ..storage.snapshot import Scenario, Snapshot
from .answer import Answer, consult_meanwhile, logged

Subscriber = Callable[[Snapshot, Sequence[Event]], object]


class Match:
    """Seats answer from their own threads, so every change is made under one lock.

    Subscribers are called with the new snapshot when a desk changes or an opponent fails, and with the
    events too when a cycle is resolved.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        # Once play begins, a seed that was drawn for it is part of the record.
        self.snapshot = replace(snapshot, scenario=replace(snapshot.scenario, seeded=True))
        self.faults: dict[int, Fault] = {}
        self.dropped: list[str] = []  # opponents' illegal orders in the last cycle
        self.lock = threading.RLock()
        self._subscribers: list[Subscriber] = []
        self._players: dict[int, Player] = {}
        self._answers: dict[int, Answer] = {}
        self._views = [snapshot.game.view(side) for side in SIDES]

    @property
    def humans(self) -> tuple[int, ...]:
        return self.snapshot.humans

    @property
    def scenario(self) -> Scenario:
        return self.snapshot.scenario

    def begin(self) -> None:
        """Tells the subscribers where things stand, and resolves a cycle that was saved with both sides done."""
        with self.lock:
            self._advance()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def view(self, side: int) -> View:
        return self._views[side]

    def desk(self, side: int) -> Desk:
        return self.snapshot.seats[side].desk

    def vacancies(self) -> list[tuple[int, str]]:
        """Each side whose opponent has yet to be seated, with the name that the snapshot gives."""
        seats = () if self.snapshot.game.outcome else self.snapshot.seats
        return [(side, seat.opponent) for side, seat in enumerate(seats) if seat.opponent and side not in self._players]

    def seat(self, side: int, player: Player) -> None:
        """Puts an opponent in a seat, or back in it after a fault, and sets it thinking."""
        with self.lock:
            if (previous := self._players.get(side)) and previous is not player:
                previous.close()
            if player.name.casefold() != (self.snapshot.seats[side].opponent or "").casefold():
                if self.snapshot.game.turns:
                    self.note_aid(1 - side, "change of opponent")
                self.snapshot = self.snapshot.with_seat(
                    side, opponent=player.name, memory=None, desk=Desk(), remote=None
                )
            self._players[side] = player
            self.faults.pop(side, None)
            self._ask(side)

    def retry(self, side: int) -> None:
        self.seat(side, self._players[side])

    def write(self, side: int, cycle: int, desk: Desk) -> None:
        """Takes a person's desk for `cycle`. One for any other cycle is stale, and changes nothing."""
        with self.lock:
            view = self._views[side]
            if cycle != view.cycle or self.snapshot.game.outcome:
                return
            left = garrisons(view)
            for order in all_orders(view, desk):
                admit(order, left, system_names(view))
            self.snapshot = self.snapshot.with_seat(side, desk=desk)
            self._advance()

    def note_aid(self, side: int, aid: str) -> None:
        with self.lock:
            self.snapshot = self.snapshot.with_seat(side, aids=tuple(sorted({*self.snapshot.seats[side].aids, aid})))

    def resign(self, side: int) -> None:
        with self.lock:
            if not self.snapshot.game.outcome:
                self.snapshot = replace(self.snapshot, game=concede(self.snapshot.game, side))
                self._views = [self.snapshot.game.view(side) for side in SIDES]
                self._publish(self._views[side].events)

    def close(self) -> None:
        with self.lock:
            players, self._players, self._subscribers = self._players, {}, []
        for player in players.values():
            player.close()

    def _ask(self, side: int) -> None:
        player = self._players[side]

        def hear(answer: Answer | Fault) -> None:
            with self.lock:
                if self._players.get(side) is not player:
                    return
                if isinstance(answer, Fault):
                    self.faults[side] = answer
                    self._publish(())
                else:
                    self._answers[side] = answer
                    if self._is_ready(1 - side):
                        self._advance()

        if not self.snapshot.game.outcome:
            consult_meanwhile(player, self._views[side], self.snapshot.seats[side].memory, hear)

    def _is_ready(self, side: int) -> bool:
        return side in self._answers if self.snapshot.seats[side].opponent else self.desk(side).done

    def _advance(self) -> None:
        if self.snapshot.game.outcome or not all(map(self._is_ready, SIDES)):
            self._publish(())
            return
        answers, self._answers, before = self._answers, {}, self.snapshot
        orders = [answers[s].orders if s in answers else all_orders(self._views[s], self.desk(s)) for s in SIDES]
        game, events = resolve(before.game, orders)
        after, views = replace(before, game=game), [game.view(side) for side in SIDES]
        for side, seat in enumerate(before.seats):
            if answer := answers.get(side):
                # Only now, so that a save made earlier in the cycle asks the same question again.
                after = after.with_seat(
                    side, memory=answer.memory, log=logged(seat.log, before.game.cycle, answer.text())
                )
            else:
                after = after.with_seat(side, desk=carried_over(views[side], seat.desk))
        self.dropped = [reason for answer in answers.values() for reason in answer.dropped]
        self.snapshot, self._views = after, views
        self._publish(events)
        for side in self._players:
            self._ask(side)

    def _publish(self, events: Sequence[Event]) -> None:
        for subscriber in self._subscribers:
            subscriber(self.snapshot, events)
