"""Laying a sector out flat, so that distance follows travel time.

It uses only the arithmetic that IEEE 754 fixes exactly, so the layout is the same on every machine.
"""

import random
from functools import lru_cache
from itertools import combinations
from math import fsum, inf, sqrt

from ..engine.sector import Point, TravelTable, travel_table

Place = tuple[float, float]  # in cycles

_STARTS = 10
_ROUGH_SWEEPS, _FINE_SWEEPS = 8, 30
_ROUNDED_UP = 0.4  # how much longer a trip is, on average, than its distance
_HEADINGS = [(across, 6) for across in range(-6, 6)] + [(6, down) for down in range(-5, 7)]  # half a turn
MISLEADING = 2  # cycles by which the neighbour that looks nearest may not be farther than the nearest


def is_true_to_scale(points: tuple[Point, ...], travel: TravelTable) -> bool:
    """Whether the sector is flat, and its own map."""
    return len({z for _, _, z in points}) == 1 and travel == travel_table(points)


@lru_cache(maxsize=8)
def layout(points: tuple[Point, ...], travel: TravelTable) -> list[Place]:
    """By stress majorisation from several starts, turned to fill a screen."""
    tank = [(x / 10, y / 10) for x, y, _ in points]
    if is_true_to_scale(points, travel):
        return tank
    springs, dice = _Springs(travel), random.Random(0)
    size = max(map(max, travel))
    starts = [tank, *([(size * dice.random(), size * dice.random()) for _ in points] for _ in range(_STARTS - 1))]
    rough = sorted((springs.relaxed(start, _ROUGH_SWEEPS) for start in starts), key=springs.stress)
    fine = [springs.relaxed(places, _FINE_SWEEPS) for places in rough[:3]]
    return _turned_to_fit(min(fine, key=lambda places: (len(misled(places, travel)), springs.stress(places))))


def misled(places: list[Place], travel: TravelTable) -> list[int]:
    """The systems whose nearest-looking neighbour is much farther than their nearest."""
    return [system for system in range(len(places)) if is_misled(system, places, travel)]


def is_misled(system: int, places: list[Place], travel: TravelTable) -> bool:
    x, y = places[system]
    looks = [((x - a) * (x - a) + (y - b) * (y - b), -trip) for (a, b), trip in zip(places, travel[system]) if trip]
    return -min(looks)[1] >= min(filter(None, travel[system])) + MISLEADING


def distance(a: Place, b: Place) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


class _Springs:
    """One between each two systems, as long as their trip. The shorter it is, the stiffer."""

    def __init__(self, travel: TravelTable) -> None:
        count = range(len(travel))
        self._lengths = [[(travel[a][b] + travel[b][a]) / 2 - _ROUNDED_UP for b in count] for a in count]
        self._pulls = [
            [(b, length, 1 / (length * length * length)) for b, length in enumerate(lengths) if b != a]
            for a, lengths in enumerate(self._lengths)
        ]

    def relaxed(self, start: list[Place], sweeps: int) -> list[Place]:
        """Each system in turn moves to where its springs would have it."""
        places = list(start)
        for _ in range(sweeps):
            for system, pulls in enumerate(self._pulls):
                x, y = places[system]
                sum_x = sum_y = all_stiffness = 0.0
                for other, length, stiffness in pulls:
                    other_x, other_y = places[other]
                    across, down = x - other_x, y - other_y
                    stretch = length / (sqrt(across * across + down * down) or 1)
                    sum_x += stiffness * (other_x + across * stretch)
                    sum_y += stiffness * (other_y + down * stretch)
                    all_stiffness += stiffness
                places[system] = sum_x / all_stiffness, sum_y / all_stiffness
        return places

    def stress(self, places: list[Place]) -> float:
        errors = []
        for a, b in combinations(range(len(places)), 2):
            length = self._lengths[a][b]
            error = distance(places[a], places[b]) - length
            errors.append(error * error / (length * length * length))
        return fsum(errors)


def _turned_to_fit(places: list[Place]) -> list[Place]:
    """Lengthwise, and the same way in every window, so that a sector is known by its shape."""

    def turned(heading: Place) -> list[Place]:
        length = distance(heading, (0, 0))
        cosine, sine = heading[0] / length, heading[1] / length
        return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in places]

    def room_needed(candidate: list[Place]) -> float:
        wide, high = extent(candidate)
        return wide * high if wide >= high else inf

    return min(map(turned, _HEADINGS), key=room_needed)


def extent(places: list[Place]) -> tuple[float, float]:
    xs, ys = zip(*places)
    return max(xs) - min(xs), max(ys) - min(ys)
