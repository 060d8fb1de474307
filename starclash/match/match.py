"""A Match: one game in progress. It collects both seats' orders, resolves, and tells its subscribers."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..engine.events import Event
from ..engine.game import concede
from ..engine.orders import admit
from ..engine.sector import SIDES
from ..engine.view import View, garrisons, system_names
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..snapshot.seats import CHANGE_OF_OPPONENT, OpponentSeat, memory_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk, all_orders
from ..text import folded
from .answer import Answer, consult_meanwhile
from .step import step

Subscriber = Callable[[Snapshot, Sequence[Event]], object]


class Match:
    """Seats answer from their own threads, so every change is made under one lock.

    Subscribers are called with the new snapshot when a desk changes or an opponent fails, and with the
    events too when a cycle is resolved.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot.seeded()
        self.faults: dict[int, Fault] = {}
        self.dropped: list[str] = []  # opponents' illegal orders in the last cycle
        self.lock = threading.RLock()
        self._subscribers: list[Subscriber] = []
        self._players: dict[int, Player] = {}
        self._answers: dict[int, Answer] = {}
        self._views = [snapshot.game.view(side) for side in SIDES]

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

    def vacancies(self) -> dict[int, str]:
        """Each side whose opponent has yet to be seated, with the name that the snapshot gives."""
        if self.snapshot.game.outcome:
            return {}
        wanted = enumerate(map(opponent_in, self.snapshot.seats))
        return {side: name for side, name in wanted if name and side not in self._players}

    def seat(self, side: int, player: Player) -> None:
        """Puts an opponent in a seat, or back in it after a fault, and sets it thinking."""
        with self.lock:
            previous = self._players.get(side)
            if previous and previous is not player:
                previous.close()
            self._name_opponent(side, player.name)
            self._players[side] = player
            self.faults.pop(side, None)
            self._ask(side)

    def note_revision(self, side: int, revision: str, origin: str) -> None:
        """Of the opponent in that seat."""
        with self.lock:
            seat = self.snapshot.seats[side]
            assert isinstance(seat, OpponentSeat)
            self.snapshot = self.snapshot.with_seat(side, replace(seat, revision=revision, origin=origin))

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
            self.snapshot = self.snapshot.with_desk(side, desk)
            self._advance()

    def note_aid(self, side: int, aid: str) -> None:
        with self.lock:
            seat = self.snapshot.seats[side]
            self.snapshot = self.snapshot.with_seat(side, replace(seat, aids=tuple(sorted({*seat.aids, aid}))))

    def note_told(self, side: int, result: str) -> None:
        with self.lock:
            seat = self.snapshot.seats[side]
            self.snapshot = self.snapshot.with_seat(side, replace(seat, told=tuple(sorted({*seat.told, result}))))

    def resign(self, side: int) -> None:
        with self.lock:
            if not self.snapshot.game.outcome:
                self._move_to(replace(self.snapshot, game=concede(self.snapshot.game, side)))
                self._publish(self._views[side].events)

    def close(self) -> None:
        with self.lock:
            players = list(self._players.values())
            self._players, self._subscribers = {}, []
        for player in players:
            player.close()

    def _name_opponent(self, side: int, name: str) -> None:
        seat = self.snapshot.seats[side]
        if folded(name) == folded(opponent_in(seat) or ""):
            return
        if self.snapshot.game.turns:
            self.note_aid(1 - side, CHANGE_OF_OPPONENT)
        self.snapshot = self.snapshot.with_seat(side, OpponentSeat(name, log=seat.log, aids=seat.aids))

    def _ask(self, side: int) -> None:
        if not self.snapshot.game.outcome:
            player, memory = self._players[side], memory_in(self.snapshot.seats[side])
            consult_meanwhile(player, self._views[side], memory, partial(self._hear, side, player))

    def _hear(self, side: int, player: Player, answer: Answer | Fault) -> None:
        with self.lock:
            if self._players.get(side) is not player:
                return
            if isinstance(answer, Fault):
                self.faults[side] = answer
                self._publish(())
                return
            self._answers[side] = answer
            if self._is_ready(1 - side):
                self._advance()

    def _is_ready(self, side: int) -> bool:
        if isinstance(self.snapshot.seats[side], OpponentSeat):
            return side in self._answers
        return self.desk(side).done

    def _advance(self) -> None:
        if self.snapshot.game.outcome or not all(map(self._is_ready, SIDES)):
            self._publish(())
            return
        answers, self._answers = self._answers, {}
        after, events = step(self.snapshot, answers)
        self.dropped = [reason for answer in answers.values() for reason in answer.dropped]
        self._move_to(after)
        self._publish(events)
        for side in self._players:
            self._ask(side)

    def _move_to(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._views = [snapshot.game.view(side) for side in SIDES]

    def _publish(self, events: Sequence[Event]) -> None:
        for subscriber in self._subscribers:
            subscriber(self.snapshot, events)
