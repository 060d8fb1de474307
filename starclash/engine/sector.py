"""The Sector: where the star systems are, and everything else that never changes in a game."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

Point = tuple[int, int, int]
TravelTable = tuple[tuple[int, ...], ...]

SIDES = (0, 1)
LETTERS = "ABCDEFGHIJKLMNOPQRST"
MIN_SYSTEMS, MAX_SYSTEMS = 2, len(LETTERS)
SIZE = 58  # each coordinate is below this
SPEED = 10  # distance covered in a cycle
TANK_ROWS = 19
LABEL_WIDTH = 8  # "999A999" and a space


class Sector(NamedTuple):
    """Each row is indexed by system id, except `homes`, which is indexed by side."""

    names: tuple[str, ...]
    points: tuple[Point, ...]
    travel: TravelTable
    homes: tuple[int, int]

    def letter(self, system: int) -> str:
        return initial(self.names[system])


def initial(name: str) -> str:
    return name[:1].upper()


def travel_time(a: Point, b: Point) -> int:
    """The straight distance over the speed, rounded up, and at least 1."""
    x, y, z = a[0] - b[0], a[1] - b[1], a[2] - b[2]
    distance = _root_rounded_up(x * x + y * y + z * z)
    return max(1, math.ceil(distance / SPEED))


def _root_rounded_up(square: int) -> int:
    """In whole numbers, so that every platform agrees."""
    root = math.isqrt(square)
    return root if root * root == square else root + 1


def travel_table(points: Sequence[Point]) -> TravelTable:
    rows = [[0] * len(points) for _ in points]
    for (i, a), (j, b) in combinations(enumerate(points), 2):
        rows[i][j] = rows[j][i] = travel_time(a, b)
    return tuple(map(tuple, rows))


def tank_row(y: int) -> int:
    return y * TANK_ROWS // SIZE


def eclipses(a: Point, b: Point) -> bool:
    """Whether two systems' labels could overlap in the tank's opening view."""
    return abs(a[0] - b[0]) < LABEL_WIDTH and tank_row(a[1]) == tank_row(b[1])


def twin(point: Point) -> Point:
    """Where a system's counterpart stands in a fair sector."""
    x, y, z = point
    return SIZE - 2 - x, SIZE - 2 - y, z
