"""The `.clash` format. The samples in tests/storage/samples hold it still."""

from dataclasses import replace
from typing import Annotated, NamedTuple

import msgspec

from ..engine.ending import Outcome
from ..engine.game import Game, begin, restore
from ..engine.sector import MAX_SYSTEMS, Point, Sector, TravelTable, travel_table
from ..engine.setup import fresh_seed
from ..snapshot.seats import Seat
from ..snapshot.snapshot import Snapshot
from .disk import BadFile
from .envelope import SNAPSHOT, PackedList, seal, unseal
from .stored.game import StoredGoal, StoredOutcome, StoredPosition, StoredTurn
from .stored.scenario import StoredScenario
from .stored.seat import StoredSeat
from .validate import flaws, is_possible


class _StoredHeading(msgspec.Struct, omit_defaults=True):
    title: str
    names: tuple[str, str]
    position: StoredPosition
    outcome: StoredOutcome | None
    seats: tuple[StoredSeat, StoredSeat]
    played_at: Annotated[float, msgspec.Meta(ge=0, le=2**34)] | None = None  # in an autosave


class _StoredSnapshot(_StoredHeading, kw_only=True):
    systems: tuple[str, ...]
    points: Annotated[tuple[Point, ...], msgspec.Meta(max_length=MAX_SYSTEMS)]
    homes: tuple[int, int]
    scenario: StoredScenario
    seed: Annotated[bytes, msgspec.Meta(max_length=16)] | None
    goal: StoredGoal | None = None
    travel: TravelTable | None = None  # if not the one that follows from the points
    start: StoredPosition | None = None  # if not the present position
    turns: list[StoredTurn] = []


class Heading(NamedTuple):
    """As much of a snapshot as a list of saves shows."""

    title: str
    names: tuple[str, str]
    cycle: int
    systems: int
    outcome: Outcome | None
    seats: tuple[Seat, Seat]
    played_at: float | None


class Encoder:
    """For one game, again and again as it goes on. Each cycle of its record is packed only once."""

    def __init__(self) -> None:
        self._turns = PackedList()

    def encode(self, snapshot: Snapshot, played_at: float | None = None) -> bytes:
        for turn in snapshot.game.turns[self._turns.count :]:
            self._turns.append(StoredTurn.of(turn))
        return seal(SNAPSHOT, _without_turns(snapshot, played_at), turns=self._turns)


def encode(snapshot: Snapshot) -> bytes:
    return Encoder().encode(snapshot)


def _without_turns(snapshot: Snapshot, played_at: float | None) -> _StoredSnapshot:
    game, sector = snapshot.game, snapshot.game.sector
    first, second = map(StoredSeat.of, snapshot.seats)
    return _StoredSnapshot(
        title=snapshot.title,
        names=game.names,
        position=StoredPosition.of(game.position),
        outcome=game.outcome and StoredOutcome.of(game.outcome),
        seats=(first, second),
        systems=sector.names,
        points=sector.points,
        homes=sector.homes,
        scenario=StoredScenario.of(snapshot.scenario),
        seed=game.seed.to_bytes(16) if snapshot.scenario.seeded else None,
        goal=game.goal and StoredGoal.of(game.goal),
        travel=None if sector.travel == travel_table(sector.points) else sector.travel,
        start=StoredPosition.of(game.start) if game.turns else None,
        played_at=played_at,
    )


def decode(data: bytes, source: object) -> Snapshot:
    body = unseal(SNAPSHOT, data, _StoredSnapshot, source)
    scenario = replace(body.scenario.restored(), seeded=body.seed is not None)
    snapshot = Snapshot(_game(body, source), body.title, _seats(body), scenario)
    for place, flaw in flaws(snapshot):
        raise BadFile(source, f"the file is damaged: {place}: {flaw}")
    return snapshot


def heading(data: bytes, source: object) -> Heading:
    body = unseal(SNAPSHOT, data, _StoredHeading, source)
    cycle, systems = body.position.cycle, len(body.position.owners)
    return Heading(body.title, body.names, cycle, systems, _outcome(body), _seats(body), body.played_at)


def _game(body: _StoredSnapshot, source: object) -> Game:
    try:
        turns = [turn.restored() for turn in body.turns]
    except (LookupError, TypeError, msgspec.ValidationError):
        raise BadFile(source, "the file is damaged: its record holds an unknown event") from None
    if not all(is_possible(event, len(body.systems)) for turn in turns for event in turn.events):
        raise BadFile(source, "the file is damaged: its record names a side or a system that is not in the game")
    if body.outcome and body.outcome.winner not in (0, 1, None):
        raise BadFile(source, "the file is damaged: its winner is neither side")
    sector = Sector(body.systems, body.points, body.travel or travel_table(body.points), body.homes)
    seed = fresh_seed() if body.seed is None else int.from_bytes(body.seed)
    start = body.start or body.position
    goal = body.goal.restored() if body.goal else None
    opening = begin(body.names, seed, sector, start.restored(), goal)
    return restore(opening, turns, body.position.restored(), _outcome(body))


def _outcome(body: _StoredHeading) -> Outcome | None:
    return body.outcome.restored() if body.outcome else None


def _seats(body: _StoredHeading) -> tuple[Seat, Seat]:
    return body.seats[0].restored(), body.seats[1].restored()
