"""Setting up a new game."""

import os
from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from .errors import StarclashError
from .game import Game, begin
from .luck import SEEDS, SetupDice
from .numbers import whole
from .position import Position
from .sector import MAX_SYSTEMS, MIN_SYSTEMS, SIZE, Point, Sector, TravelTable, eclipses, travel_table, twin
from .star_names import STAR_NAMES

DEFAULT_NAMES = ("Argol", "Savvis")
MAX_NAME = 20
HOME_DISTANCE = 4
# At the start: the least and the most.
PRODUCTIVITY = 1, 5
HOME_PRODUCTIVITY = 3, 5
STRENGTH = 4, 8

T = TypeVar("T")
Pair = tuple[int, int]


def new_game(
    systems: int = 12,
    depth: int = SIZE,
    seed: int | None = None,
    extra: Sequence[int] = (0, 0),
    fair: bool = False,
    names: Sequence[str] = DEFAULT_NAMES,
) -> Game:
    """A game in cycle 1. `extra` is the number of systems that each side holds besides its home."""
    systems = check_number("the number of systems", systems, MIN_SYSTEMS, MAX_SYSTEMS)
    depth = check_number("the number of depth levels", depth, 1, SIZE)
    extra = check_extra(extra, systems)
    check_names(names)
    seed = fresh_seed() if seed is None else check_seed(seed)

    # A seed must give the same sector for ever, so the dice are always thrown in this order.
    dice = SetupDice(seed)
    points = dice.shuffled(_scatter(dice, systems, depth, fair))
    travel = travel_table(points)
    pairs = list(combinations(range(systems), 2))
    twins = [(a, b) for a, b in pairs if points[a] == twin(points[b])] if fair else []
    homes = _homes(dice, twins if fair else pairs, travel)
    owners = _owners(dice, systems, homes, twins, extra)
    productivity = _productivity(dice, systems, homes, twins)
    units = _units(dice, owners, twins)
    star_names = tuple(dice.choice(few) for few in STAR_NAMES[:systems])

    sector = Sector(star_names, tuple(points), travel, homes)
    start = Position(cycle=1, owners=tuple(owners), productivity=productivity, units=units, fleets=((), ()))
    return begin((str(names[0]), str(names[1])), seed, sector, start)


def fresh_seed() -> int:
    """All 128 bits, since a small seed can be found from the map by trial."""
    return int.from_bytes(os.urandom(16))


def check_seed(seed: int) -> int:
    number = whole(seed)
    if number is None or number not in SEEDS:
        raise StarclashError(f"a seed must be a whole number from 0 to 2**128 - 1, not {seed!r}")
    return number


def check_number(what: str, value: int, low: int, high: int) -> int:
    number = whole(value)
    if number is None or not low <= number <= high:
        raise StarclashError(f"{what} must be from {low} to {high}, not {value!r}")
    return number


def check_extra(extra: Sequence[int], systems: int) -> Pair:
    try:
        first, second = extra
    except (TypeError, ValueError):
        raise StarclashError(f"extra systems take one number for each side, not {extra!r}") from None
    first = check_number("the first side's extra systems", first, 0, systems - 2)
    return first, check_number("the second side's extra systems", second, 0, systems - 2 - first)


def check_name(name: str) -> None:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise StarclashError(f"a name must have from 1 to {MAX_NAME} characters, not {name!r}")


def check_names(names: Sequence[str]) -> None:
    if isinstance(names, str) or len(names) != 2:
        raise StarclashError(f"there must be one name for each side, not {names!r}")
    for name in names:
        check_name(name)
    if names[0].strip().casefold() == names[1].strip().casefold():
        raise StarclashError(f"the two sides need different names, and both are {names[0]!r}")


def _scatter(dice: SetupDice, count: int, depth: int, fair: bool) -> list[Point]:
    """Space and spacing: nothing is eclipsed. In a fair sector each system has a twin, or stands at the centre."""
    edge = SIZE - 2 if fair else SIZE - 1
    points: list[Point] = []
    if fair and count % 2:
        points.append((edge // 2, edge // 2, dice.between(0, depth - 1)))
    while len(points) < count:
        point = dice.between(0, edge), dice.between(0, edge), dice.between(0, depth - 1)
        if fair and eclipses(point, twin(point)):
            continue
        newcomers = [point, twin(point)] if fair else [point]
        if not any(eclipses(new, old) for new in newcomers for old in points):
            points += newcomers
    return points


def _homes(dice: SetupDice, pairs: list[Pair], travel: TravelTable) -> Pair:
    """Far enough apart, or as far apart as the sector allows."""
    enough = min(HOME_DISTANCE, max(travel[a][b] for a, b in pairs))
    distant = [(a, b) for a, b in pairs if travel[a][b] >= enough]
    first, second = dice.shuffled(dice.choice(distant))
    return first, second


def _owners(dice: SetupDice, count: int, homes: Pair, twins: list[Pair], extra: Pair) -> list[int | None]:
    """Extra systems are drawn at random. As many as both sides have are twins, where there are twins."""
    shared = dice.shuffled([pair for pair in twins if homes[0] not in pair])[: min(extra)]
    owners: list[int | None] = [None] * count
    for first, second in [homes, *map(dice.shuffled, shared)]:
        owners[first], owners[second] = 0, 1
    free = dice.shuffled([system for system, owner in enumerate(owners) if owner is None])
    for side, wanted in enumerate(extra):
        for _ in range(wanted - len(shared)):
            owners[free.pop()] = side
    return owners


def _productivity(dice: SetupDice, count: int, homes: Pair, twins: list[Pair]) -> tuple[int, ...]:
    ranges = [HOME_PRODUCTIVITY if system in homes else PRODUCTIVITY for system in range(count)]
    return _drawn(dice, ranges, twins)


def _units(dice: SetupDice, owners: list[int | None], twins: list[Pair]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A strength is drawn for every system, and an unexplored one goes without."""
    strengths = _drawn(dice, [STRENGTH] * len(owners), twins)

    def of(side: int) -> tuple[int, ...]:
        return tuple(strength if owner == side else 0 for owner, strength in zip(owners, strengths))

    return of(0), of(1)


def _drawn(dice: SetupDice, ranges: list[Pair], twins: list[Pair]) -> tuple[int, ...]:
    """A number for each system from its range, and the same for twins."""
    numbers = [dice.between(low, high) for low, high in ranges]
    for a, b in twins:
        numbers[b] = numbers[a]
    return tuple(numbers)


def is_mirrored(game: Game) -> bool:
    """Whether the game began with each side in the image of the other, as on a fair sector."""
    sector, start = game.sector, game.start
    if game.goal or any(start.fleets) or not all(twin(point) in sector.points for point in sector.points):
        return False
    twins = [sector.points.index(twin(point)) for point in sector.points]

    def mirrored(by_system: Sequence[T]) -> tuple[T, ...]:
        return tuple(by_system[system] for system in twins)

    return (
        twins[sector.homes[0]] == sector.homes[1]
        and mirrored([mirrored(trips) for trips in sector.travel]) == sector.travel
        and mirrored(start.productivity) == start.productivity
        and mirrored(start.units[0]) == start.units[1]
        and mirrored(start.owners) == tuple(None if owner is None else 1 - owner for owner in start.owners)
    )
