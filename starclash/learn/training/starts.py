"""The starts that training plays from: mostly ordinary sectors, and some of the kinds that scenarios have."""

from random import Random

from ...engine.ending import Aim, Goal
from ...engine.game import Game, begin
from ...engine.position import Position
from ...engine.sector import SIZE, Sector
from ...engine.setup import new_game
from ...neural.traffic import HORIZON

_FAIR, _HANDICAPPED, _WARPED, _ENRICHED, _WITH_GOAL = 0.65, 0.25, 0.08, 0.08, 0.1  # each as a share of all starts
_HANDICAPS = [(0, 1), (1, 0), (0, 1), (1, 0), (1, 1), (2, 1), (1, 2), (2, 2)]


def varied_start(systems: int, rng: Random) -> Game:
    depth = rng.choices([SIZE, 1, rng.randint(2, SIZE)], weights=[7, 2, 1])[0]
    extra = rng.choice(_HANDICAPS) if rng.random() < _HANDICAPPED else (0, 0)
    if sum(extra) > systems - 2:
        extra = (0, 0)
    game = new_game(systems, depth, rng.getrandbits(128), extra, fair=rng.random() < _FAIR)

    sector = _warped(game.sector, rng) if rng.random() < _WARPED else game.sector
    start = _enriched(game.start, rng) if rng.random() < _ENRICHED else game.start
    if rng.random() >= _WITH_GOAL:
        return begin(game.names, game.seed, sector, start)
    if rng.random() < 0.5:
        start = _settled(start, sector, rng)
    return begin(game.names, game.seed, sector, start, _goal(start, rng))


def _warped(sector: Sector, rng: Random) -> Sector:
    """With a table that no map gives: trips may differ there and back, and a detour may be quicker."""
    scale = rng.uniform(0.4, 1.5)

    def bent(trip: int) -> int:
        return max(1, min(HORIZON, round(trip * scale * rng.uniform(0.6, 1.4))))

    return sector._replace(travel=tuple(tuple(trip and bent(trip) for trip in trips) for trips in sector.travel))


def _enriched(start: Position, rng: Random) -> Position:
    more_units, more_output = rng.choice([1, 3, 8, 20]), rng.choice([1, 1, 2, 5])
    first, second = (tuple(units * more_units for units in side) for side in start.units)
    return start._replace(units=(first, second), productivity=tuple(p * more_output for p in start.productivity))


def _settled(start: Position, sector: Sector, rng: Random) -> Position:
    """As if the opening were over: each system is held by the side whose home is nearer."""
    from_first, from_second = (sector.travel[home] for home in sector.homes)
    owners = tuple(0 if first <= second else 1 for first, second in zip(from_first, from_second))
    first, second = (tuple(rng.randint(1, 20) if owner == side else 0 for owner in owners) for side in (0, 1))
    return start._replace(owners=owners, units=(first, second))


def _goal(start: Position, rng: Random) -> Goal:
    side = rng.randrange(2)
    kind = rng.choice([Aim.TAKE, Aim.TAKE, Aim.KEEP, Aim.KEEP, Aim.WIN, Aim.HOLD])
    if kind in (Aim.WIN, Aim.HOLD):
        return Goal(kind, side, cycle=rng.randint(15, 70))
    must_be_held = kind is Aim.KEEP
    system = rng.choice([system for system, owner in enumerate(start.owners) if (owner == side) == must_be_held])
    open_ended = kind is Aim.TAKE and rng.random() < 0.2
    return Goal(kind, side, None if open_ended else rng.randint(5, 30), system)
