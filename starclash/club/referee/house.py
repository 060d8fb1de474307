"""The built-in opponents' thinking, for their own seats and as hints and deputies. A worker is given only a View."""

from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from msgspec import Struct

from ...engine.errors import StarclashError
from ...engine.view import View
from ...match.answer import Answer, consult
from ...plugins.loading import load_class
from ...plugins.player import Direct
from ...snapshot.seats import memory_in
from .. import requests
from ..house_opponents import house_opponents
from ..replies import Advice, Kind, Nudge
from . import cycles
from .club import Act, Club, Queue, Visit
from .games import KeptGame, own_open_game


class _Consultation(Struct):
    request: requests.Advise
    answer: Answer | StarclashError | None = None


class House:
    def __init__(self, queue: Queue, act: Act) -> None:
        self._queue, self._act = queue, act
        self._asked: set[tuple[int, int]] = set()  # each a game and a cycle
        self._consultations: WeakKeyDictionary[Visit, _Consultation] = WeakKeyDictionary()

    def think_in(self, club: Club, id: int) -> None:
        """Unless it has answered in this cycle, or is about to."""
        game = KeptGame.find(club, id)
        seat, cycle = next(seat for seat in game.seats if seat.kind is Kind.BUILT_IN), game.heading.cycle
        if seat.desk.done or (id, cycle) in self._asked:
            return
        self._asked.add((id, cycle))

        def take(answer: Answer, club: Club) -> None:
            game = KeptGame.find(club, id)
            cycles.take_answer(game, game.seats[seat.side], cycle, answer)

        def hear(answer: Answer | StarclashError) -> None:
            if isinstance(answer, Answer):  # or else it is asked again, with any others that are overdue
                self._act(partial(take, answer))
            self._asked.discard((id, cycle))

        view, memory = game.snapshot.game.view(seat.side), memory_in(game.snapshot.seats[seat.side])
        self._queue.add(partial(think, seat.name, view, memory), hear)

    def think_where_overdue(self, club: Club) -> None:
        """After a restart, a worker's failure or a full disk."""
        sql = (
            "SELECT game FROM seats INDEXED BY current_seats WHERE member IS NULL AND is_current AND running_since >= 0"
        )
        club.aftermath.thinking.update(club.database.column(sql))

    def advise(self, club: Club, visit: Visit, request: requests.Advise) -> Advice | None:
        """A visit has one question in the queue at a time."""
        game, seat = own_open_game(club, visit.member, request.game)
        if not game.allows_advice:
            raise StarclashError("hints and the deputy are off in a rated game between members")
        if request.cycle != game.heading.cycle:
            raise StarclashError(f"cycle {request.cycle} is over")
        if not house_opponents().named(request.adviser):
            raise StarclashError(house_opponents().complaint(request.adviser[:30]))
        earlier = self._consultations.get(visit)
        if earlier and earlier.answer is None:
            return None
        if earlier and earlier.answer and earlier.request == request:
            del self._consultations[visit]
            return _advice(earlier.answer)
        consultation = self._consultations[visit] = _Consultation(request)

        def hear(answer: Answer | StarclashError) -> None:
            consultation.answer = answer
            visit.nudge(Nudge.PERSONAL)

        self._queue.add(partial(think, request.adviser, game.snapshot.game.view(seat.side), request.memory), hear)
        return None


def think(name: str, view: View, memory: str | None) -> Iterator[Answer]:
    """In a worker's process."""
    entry = house_opponents().named(name)
    assert entry
    yield consult(Direct(entry.name, load_class(entry)), view, memory)


def _advice(answer: Answer | StarclashError) -> Advice:
    if isinstance(answer, StarclashError):
        raise answer
    return Advice([(source, to, units) for source, to, units in answer.orders], answer.memory, answer.notes)
