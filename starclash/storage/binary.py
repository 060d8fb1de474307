"""The `.clash` format.

Named tuples are stored as arrays and dataclasses as maps, so their fields are part of the format.
The samples in tests/storage/samples hold them still.
"""

from dataclasses import replace
from operator import attrgetter
from typing import Annotated, Any

import msgspec

from ..engine.ending import Goal, Outcome
from ..engine.events import Arrived, Departed, Ended, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from ..engine.game import Turn, begin, restore
from ..engine.orders import Order
from ..engine.position import Position
from ..engine.sector import MAX_SYSTEMS, Point, Sector, TravelTable, travel_table
from ..engine.setup import fresh_seed
from .disk import BadFile
from .envelope import SNAPSHOT, seal, unseal
from .snapshot import Scenario, Seat, Snapshot
from .validate import flaws, is_possible

# An event is stored as its place in this list, and then its fields.
_EVENTS: tuple[type[Event], ...] = (
    Departed,
    Produced,
    Arrived,
    Overflowed,
    Fought,
    Taken,
    HomeLost,
    HomeRetaken,
    Ended,
)
_FIELDS = {kind: (code, attrgetter(*kind.__match_args__)) for code, kind in enumerate(_EVENTS)}


class Heading(msgspec.Struct, omit_defaults=True):
    """As much of a snapshot as a list of saves shows."""

    title: str
    names: tuple[str, str]
    position: Position
    outcome: Outcome | None
    seats: tuple[Seat, Seat]


class _Body(Heading):
    systems: tuple[str, ...]
    points: Annotated[tuple[Point, ...], msgspec.Meta(max_length=MAX_SYSTEMS)]
    homes: tuple[int, int]
    scenario: Scenario
    seed: Annotated[bytes, msgspec.Meta(max_length=16)] | None
    goal: Goal | None = None
    travel: TravelTable | None = None  # if not the one that follows from the points
    start: Position | None = None  # if not the present position
    turns: list[tuple[tuple[tuple[Order, ...], tuple[Order, ...]], list[list[Any]]]] = []


def encode(snapshot: Snapshot) -> bytes:
    game, sector = snapshot.game, snapshot.game.sector
    body = _Body(
        title=snapshot.title,
        names=game.names,
        position=game.position,
        outcome=game.outcome,
        seats=snapshot.seats,
        systems=sector.names,
        points=sector.points,
        homes=sector.homes,
        scenario=snapshot.scenario,
        seed=game.seed.to_bytes(16) if snapshot.scenario.seeded else None,
        goal=game.goal,
        travel=None if sector.travel == travel_table(sector.points) else sector.travel,
        start=game.start if game.turns else None,
        turns=[(turn.orders, [_row(event) for event in turn.events]) for turn in game.turns],
    )
    return seal(SNAPSHOT, body)


def decode(data: bytes, source: object) -> Snapshot:
    body = unseal(SNAPSHOT, data, _Body, source)
    try:
        turns = [Turn(orders, tuple(map(_event, rows))) for orders, rows in body.turns]
    except (LookupError, TypeError, msgspec.ValidationError):
        raise BadFile(source, "the file is damaged: its record holds an unknown event") from None
    if not all(is_possible(event, len(body.systems)) for turn in turns for event in turn.events):
        raise BadFile(source, "the file is damaged: its record names a side or a system that is not in the game")
    sector = Sector(body.systems, body.points, body.travel or travel_table(body.points), body.homes)
    seed = fresh_seed() if body.seed is None else int.from_bytes(body.seed)
    opening = begin(body.names, seed, sector, body.start or body.position, body.goal)
    if body.outcome and body.outcome.winner not in (0, 1, None):
        raise BadFile(source, "the file is damaged: its winner is neither side")
    game = restore(opening, turns, body.position, body.outcome)
    snapshot = Snapshot(game, body.title, body.seats, replace(body.scenario, seeded=body.seed is not None))
    for place, flaw in flaws(snapshot):
        raise BadFile(source, f"the file is damaged: {place}: {flaw}")
    return snapshot


def heading(data: bytes, source: object) -> Heading:
    return unseal(SNAPSHOT, data, Heading, source)


def _row(event: Event) -> list[Any]:
    code, fields = _FIELDS[type(event)]
    return [code, *fields(event)]


def _event(row: list[Any]) -> Event:
    kind = _EVENTS[row[0]]
    event: Event = msgspec.convert(dict(zip(kind.__match_args__, row[1:])), kind)
    return event
