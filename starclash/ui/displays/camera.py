"""Looking into the tank: from a system's three coordinates to a column and a row."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ...engine.sector import SIZE, TANK_ROWS, Point, tank_row

Vector = tuple[float, float, float]

_WAYS = (("←", "→"), ("↑", "↓"), (" out", " in"))  # along each axis of the picture


class Spot(NamedTuple):
    x: int
    y: int
    depth: float  # 0 is nearest, 1 farthest


class Camera(NamedTuple):
    turn: int = 0  # degrees about the upright axis
    tilt: int = 0  # degrees about the level one

    def rotated(self, key: str, step: int) -> "Camera":
        across, up = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, 1), "DOWN": (0, -1)}[key]
        return Camera((self.turn + across * step) % 360, (self.tilt + up * step) % 360)

    def seen(self, vector: Vector) -> Vector:
        """Right, down and away from the viewer."""
        x, y, z = vector
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        x, z = x * math.cos(turn) - z * math.sin(turn), x * math.sin(turn) + z * math.cos(turn)
        y, z = y * math.cos(tilt) + z * math.sin(tilt), z * math.cos(tilt) - y * math.sin(tilt)
        return x, y, z

    def axes(self) -> str:
        """Which way each of the sector's axes mostly points."""
        ways = []
        for name, axis in zip("xyz", [(1, 0, 0), (0, 1, 0), (0, 0, 1)]):
            seen = self.seen(axis)
            most = max(range(3), key=lambda i: round(abs(seen[i]), 6))
            backwards, forwards = _WAYS[most]
            ways.append(name + (forwards if seen[most] > 0 else backwards))
        return "  ".join(ways)


@lru_cache(maxsize=64)
def project(points: tuple[Point, ...], camera: Camera, columns: int, rows: int) -> tuple[list[Spot], list[Spot]]:
    """Where the systems fall in so many columns and rows, and where the sector's eight corners do."""
    deepest = max(z for _, _, z in points)
    corners = list(product((0, SIZE - 1), (0, SIZE - 1), (0, deepest)))
    middle = (SIZE - 1) / 2
    seen = [camera.seen((x - middle, y - middle, z - deepest / 2)) for x, y, z in (*points, *corners)]
    # Zoom out just enough to keep every system in sight.
    reach = [max(middle, *(abs(point[axis]) for point in seen[: len(points)])) for axis in range(3)]
    spots = []
    for point in seen:
        across, down, depth = ((part / most + 1) / 2 for part, most in zip(point, reach))  # each from 0 to 1
        spots.append(Spot(round(across * (columns - 1)), round(down * (rows - 1)), depth))
    if camera == Camera():
        # The rows on which set-up guarantees that nothing is eclipsed.
        for index, (_, y, _) in enumerate(points):
            spots[index] = spots[index]._replace(y=round(tank_row(y) * (rows - 1) / (TANK_ROWS - 1)))
    return spots[: len(points)], spots[len(points) :]
