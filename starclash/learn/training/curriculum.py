"""The starts that training plays from: ordinary sectors, and every kind that the editor can make."""

from collections.abc import Callable, Sequence
from random import Random

from ...engine.ending import Aim, Goal
from ...engine.game import Game, begin
from ...engine.position import MAX_PRODUCTIVITY, MAX_UNITS, Fleet, Position
from ...engine.sector import SIDES, SIZE, Sector
from ...engine.setup import new_game

_FAIR, _HANDICAPPED, _UNDER_WAY = 0.65, 0.2, 0.25  # each as a share of all starts
_OTHER_TRIPS, _OTHER_WEALTH, _WITH_GOAL = 0.6, 0.45, 0.2  # each as a share of the unusual ones
_HANDICAPS = [(0, 1), (1, 0), (0, 1), (1, 0), (1, 1), (2, 1), (1, 2), (2, 2), (4, 4)]


def varied_start(systems: int, longest_trip: int, unusual_share: float, rng: Random) -> Game:
    depth = rng.choices([SIZE, 1, rng.randint(2, SIZE)], weights=[7, 2, 1])[0]
    extra = rng.choice(_HANDICAPS) if rng.random() < _HANDICAPPED else (0, 0)
    if sum(extra) > systems - 2:
        extra = (0, 0)
    game = new_game(systems, depth, rng.getrandbits(128), extra, fair=rng.random() < _FAIR)
    sector, start, goal = game.sector, game.start, None

    is_unusual = rng.random() < unusual_share
    if is_unusual and rng.random() < _OTHER_TRIPS:
        sector = _with_other_trips(sector, longest_trip, rng)
    if rng.random() < _UNDER_WAY:
        start = _under_way(start, sector, rng)
    if is_unusual and rng.random() < _OTHER_WEALTH:
        start = _with_other_wealth(start, rng)
    if is_unusual and rng.random() < _WITH_GOAL:
        goal = _goal(start, rng)
    return begin(game.names, game.seed, sector, start, goal)


def next_door_start(systems: int, rng: Random) -> Game:
    """Every trip takes one cycle, so no fleet is ever seen in flight."""
    game = new_game(systems, SIZE, rng.getrandbits(128), fair=rng.random() < _FAIR)
    travel = tuple(tuple(min(trip, 1) for trip in trips) for trips in game.sector.travel)
    return begin(game.names, game.seed, game.sector._replace(travel=travel), game.start)


def _with_other_trips(sector: Sector, longest: int, rng: Random) -> Sector:
    """A table that no map gives. Trips may all be alike, or differ there and back, and a detour may be quicker."""
    alike, scale = rng.choice([1, 1, 1, 2, 3]), rng.uniform(0.2, longest / 7)
    kinds: list[Callable[[int], float]] = [
        lambda trip: alike,
        lambda trip: trip * scale,
        lambda trip: trip * scale * rng.uniform(0.6, 1.4),
    ]
    changed = rng.choice(kinds)

    def bent(trip: int) -> int:
        return max(1, min(longest, round(changed(trip)))) if trip else 0

    return sector._replace(travel=tuple(tuple(map(bent, trips)) for trips in sector.travel))


def _with_other_wealth(start: Position, rng: Random) -> Position:
    """Poor or rich, with few units or with armies."""
    more_units, more_output = rng.choice([0.3, 1, 3, 8, 20, 60]), rng.choice([0.1, 1, 1, 2, 5, 15])

    def scaled(numbers: Sequence[int], factor: float, most: int) -> tuple[int, ...]:
        return tuple(max(1, min(most, round(number * factor))) if number else 0 for number in numbers)

    first, second = (scaled(units, more_units, MAX_UNITS) for units in start.units)
    return start._replace(units=(first, second), productivity=scaled(start.productivity, more_output, MAX_PRODUCTIVITY))


def _under_way(start: Position, sector: Sector, rng: Random) -> Position:
    """The middle or the end of a game: the sector is shared out, one side may be far ahead, and fleets are flying."""
    advantage = rng.choice([0, 0, rng.gauss(0, 1.5), rng.gauss(0, 4)])  # in cycles of travel
    from_first, from_second = (sector.travel[home] for home in sector.homes)
    owners = [
        0 if first - advantage + rng.gauss(0, 0.7) < second else 1 for first, second in zip(from_first, from_second)
    ]
    for side in SIDES:
        if side not in owners:
            owners[sector.homes[side]] = side

    growth, usual_force = rng.randint(0, 5), rng.choice([5, 15, 15, 40, 120])
    productivity = tuple(built + rng.randint(0, growth) for built in start.productivity)

    def force() -> int:
        return min(MAX_UNITS, 1 + int(rng.expovariate(1 / usual_force)))

    def fleet_from(source: int) -> Fleet:
        destination = rng.choice([system for system in range(len(owners)) if system != source])
        trip = sector.travel[source][destination]
        departed = cycle - rng.randint(1, max(1, trip - 1))
        return Fleet(source, destination, force(), departed, departed + trip)

    def fleets_of(side: int) -> tuple[Fleet, ...]:
        launched = [fleet_from(system) for system, owner in enumerate(owners) if owner == side and rng.random() < 0.6]
        return tuple(fleet for fleet in launched if fleet.arrives > cycle)

    cycle = 1 + max(map(max, sector.travel))
    first, second = (tuple(force() if owner == side else 0 for owner in owners) for side in SIDES)
    return Position(cycle, tuple(owners), productivity, (first, second), (fleets_of(0), fleets_of(1)))


def _goal(start: Position, rng: Random) -> Goal:
    side = rng.randrange(2)
    kind = rng.choice([Aim.TAKE, Aim.TAKE, Aim.KEEP, Aim.KEEP, Aim.WIN, Aim.HOLD])
    if kind in (Aim.WIN, Aim.HOLD):
        return Goal(kind, side, cycle=start.cycle + rng.randint(10, 40))
    must_be_held = kind is Aim.KEEP
    system = rng.choice([system for system, owner in enumerate(start.owners) if (owner == side) == must_be_held])
    is_open_ended = kind is Aim.TAKE and rng.random() < 0.2
    return Goal(kind, side, None if is_open_ended else start.cycle + rng.randint(5, 30), system)
