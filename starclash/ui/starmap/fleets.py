"""What is written at each fleet, in the room that the systems leave."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...engine.view import Owner
from ...phrasing.ink import Ink, Line, Span, width
from ...staff.grid import NAMED, ROW, Cell, Grid, around
from ...text import plural
from .labels import Label
from .roads import Spot, between
from .scene import Flight, Scene

PIP = "▪"

_ARROWS = "→↘↓↙←↖↑↗"
_MOST_PIPS = 5
_CELLS_TO_A_FLEET = 100  # for each side: more fleets than that would bury the systems
_FEWEST_FLEETS, _MOST_FLEETS, _MORE_IN_FOCUS = 6, 16, 4
_STRAY = 7  # columns, by which a fleet's label may stand off its place
_CAPTION = 10  # columns
_HEAD_START = 0.5  # cycles, so that an order is seen to have left


class FleetLabels(NamedTuple):
    flights: dict[Flight, Label]  # those that matter most first
    left_out: list[Label]  # each counts the fleets of one side that had no room


class _Room:
    """The cells of a map that are still free."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._is_taken = [[False] * grid.columns for _ in range(grid.rows)]

    def take(self, x: int, y: int, length: int) -> None:
        """With a gap on each side."""
        start, end = max(0, x - 1), min(x + length + 1, self._grid.columns)
        self._is_taken[y][start:end] = [True] * (end - start)

    def place(self, line: Line, spot: Spot, stray: int) -> Label | None:
        size = width(line)
        for x, y in around((round(spot[0]) - size // 2, round(spot[1])), stray):
            is_inside = 0 <= x <= self._grid.columns - size and 0 <= y < self._grid.rows
            if is_inside and not any(self._is_taken[y][x : x + size]):
                self.take(x, y, size)
                return Label(x, y, line)
        return None


def fleet_labels(scene: Scene, grid: Grid, systems: Iterable[Label]) -> FleetLabels:
    """As many as the map has room for, each as near its place as it can be."""
    room = _left_by(systems, grid)
    labels: dict[Flight, Label] = {}
    most = max(_FEWEST_FLEETS, min(grid.columns * grid.rows // _CELLS_TO_A_FLEET, _MOST_FLEETS))
    shown, left_out = Counter[Owner](), Counter[Owner]()
    for flight in scene.flights:
        limit = most + _MORE_IN_FOCUS if flight.touches(scene.focus) else most
        is_wanted = shown[flight.owner] < limit or flight.is_stressed
        if is_wanted and (label := _placed(flight, scene.cycle, grid, room)):
            labels[flight] = label
            shown[flight.owner] += 1
        else:
            left_out[flight.owner] += 1
    notes = [_note(owner, count, grid, room) for owner, count in left_out.items()]
    return FleetLabels(labels, [note for note in notes if note])


def _left_by(systems: Iterable[Label], grid: Grid) -> _Room:
    room = _Room(grid)
    for x, y, line in systems:
        room.take(x, y, width(line))
    if grid.slot is NAMED:  # there is room for any caption, so that no fleet has to move when one changes
        for x, y in grid.cells:
            room.take(x - _CAPTION // 2, y + 1, _CAPTION)
    return room


def _placed(flight: Flight, cycle: float, grid: Grid, room: _Room) -> Label | None:
    stray = 2 * _STRAY if flight.departed == cycle else _STRAY  # a new order has to be seen
    return room.place(_fleet_line(flight, cycle, grid), _place_of(flight, grid, cycle), stray)


def _note(owner: Owner, fleets: int, grid: Grid, room: _Room) -> Label | None:
    """In the corner that has room for it: ours on the left if it can be, and theirs on the right."""
    is_ours = owner is Owner.ME
    more = plural(fleets, "more fleet")
    line = [Span(more, Ink.OURS if is_ours else Ink.ENEMY)]
    left, right = width(line) // 2, grid.columns - width(line) // 2
    corners: list[Cell] = [(x, y) for x in ((left, right) if is_ours else (right, left)) for y in (grid.rows - 1, 0)]
    for stray in (ROW, grid.columns // 2):
        for corner in corners:
            if label := room.place(line, corner, stray):
                return label
    return None


def _fleet_line(flight: Flight, cycle: float, grid: Grid) -> Line:
    """Such as ↗12▪▪, or ↗12? for a guess."""
    cycles = math.ceil(flight.ways[0].arrives - cycle)
    if flight.is_guess:
        when = "?"
    elif cycles <= _MOST_PIPS:
        when = PIP * cycles
    else:
        when = f" in {cycles}"
    cross = "x" if flight.is_faulted else ""
    return [Span(f"{cross}{_arrow_of(flight, grid)}{flight.units}{when}", _ink_of(flight))]


def _arrow_of(flight: Flight, grid: Grid) -> str:
    (x, y), (end_x, end_y) = grid.cells[flight.source], grid.cells[flight.ways[0].destination]
    turns = math.atan2(ROW * (end_y - y), end_x - x) / math.tau
    return _ARROWS[round(turns * len(_ARROWS)) % len(_ARROWS)]


def _ink_of(flight: Flight) -> Ink:
    if flight.is_stressed:
        return Ink.DANGER if flight.is_faulted else Ink.TITLE
    return Ink.OURS if flight.owner is Owner.ME else Ink.ENEMY


def _place_of(flight: Flight, grid: Grid, time: float) -> Spot:
    """A guess stands on its likeliest way."""
    destination, arrives = flight.ways[0]
    share = (time - flight.departed + _HEAD_START) / (max(1, arrives - flight.departed) + _HEAD_START)
    return between(grid.cells[flight.source], grid.cells[destination], max(0, min(share, 1)))
