"""What is written on a map, and where, so that no label touches another."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...engine.sector import initial
from ...engine.view import Owner
from ...keys import system_click
from ...phrasing.ink import Ink, Line, Span, clip, width
from ...staff.grid import LETTERED, NAMED, ROW, Cell, Grid, Slot, around
from .roads import Spot, between
from .scene import Badge, Flight, Scene

PIP = "▪"

_ARROWS = "→↘↓↙←↖↑↗"
_MOST_PIPS = 5
_NAME = 10  # columns
_CELLS_TO_A_FLEET = 210  # for each side: more fleets than that would bury the systems
_MOST_FLEETS, _MORE_IN_FOCUS = 12, 4
_STRAY = 7  # columns, by which a fleet's label may stand off its place
_HEAD_START = 0.5  # cycles, so that an order is seen to have left


class Label(NamedTuple):
    x: int
    y: int
    line: Line

    @classmethod
    def centred(cls, cell: Cell, line: Line) -> "Label":
        return cls(cell[0] - width(line) // 2, cell[1], line)

    def cells(self) -> set[Cell]:
        return {(x, self.y) for x in range(self.x, self.x + width(self.line))}


def system_labels(scene: Scene, grid: Grid) -> list[Label]:
    return [label for badge, cell in zip(scene.badges, grid.cells) for label in _labels_of(badge, cell, grid.slot)]


@lru_cache(maxsize=256)
def _labels_of(badge: Badge, cell: Cell, slot: Slot) -> list[Label]:
    """They stay within its slot."""
    (x, y), key = cell, system_click(initial(badge.name))
    lines = [_badge_line(badge, slot), _caption(badge, slot.columns)][: slot.rows]
    clickable = [[span._replace(key=key) for span in line] for line in lines]
    return [Label.centred((x, row), line) for row, line in enumerate(clickable, y) if line]


def _badge_line(badge: Badge, slot: Slot) -> list[Span]:
    name = badge.home + (clip(badge.name, _NAME) if slot is NAMED else initial(badge.name) or "?")
    if badge.owner is Owner.NOBODY:
        return [Span(f"({name})")]
    text = name if slot is LETTERED else f"{name} {badge.units}"
    if badge.owner is Owner.ENEMY:
        return [Span(f" {text} ", Ink.THEIRS)]
    plate = [Span("[", Ink.BRACKET), Span(text, Ink.BADGE), Span("]", Ink.BRACKET)]
    if badge.in_danger and slot is not LETTERED:
        return [Span("!", Ink.DANGER), *plate]
    return plate


def fleet_labels(scene: Scene, grid: Grid, systems: Iterable[Label]) -> dict[Flight, Label]:
    """As many as the map has room for, each as near its place as it can be."""
    taken = set[Cell]().union(*map(Label.cells, systems))
    if grid.slot is NAMED:  # there is room for any caption, so that no fleet has to move when one changes
        taken |= {(x + across, y + 1) for x, y in grid.cells for across in range(-5, 5)}
    labels: dict[Flight, Label] = {}
    most = min(grid.columns * grid.rows // _CELLS_TO_A_FLEET, _MOST_FLEETS)
    shown = Counter[Owner]()
    for flight in scene.flights:
        limit = most + _MORE_IN_FOCUS if flight.touches(scene.focus) else most
        if shown[flight.owner] >= limit and not flight.is_stressed:
            continue
        spot = _place_of(flight, grid, scene.cycle)
        stray = 2 * _STRAY if flight.departed == scene.cycle else _STRAY  # a new order has to be seen
        if label := _in_the_clear(_fleet_line(flight, scene.cycle, grid), spot, grid, taken, stray):
            labels[flight] = label
            shown[flight.owner] += 1
            taken |= label.cells()
    return labels


def _fleet_line(flight: Flight, cycle: float, grid: Grid) -> Line:
    """Such as ↗12▪▪, or ↗12? for a guess."""
    cycles = math.ceil(flight.ways[0].arrives - cycle)
    if flight.is_guess:
        when = "?"
    elif cycles <= _MOST_PIPS:
        when = PIP * cycles
    else:
        when = f" in {cycles}"
    return [Span(f"{_arrow_of(flight, grid)}{flight.units}{when}", _ink_of(flight))]


def _arrow_of(flight: Flight, grid: Grid) -> str:
    (x, y), (end_x, end_y) = grid.cells[flight.source], grid.cells[flight.ways[0].destination]
    turns = math.atan2(ROW * (end_y - y), end_x - x) / math.tau
    return _ARROWS[round(turns * len(_ARROWS)) % len(_ARROWS)]


def _ink_of(flight: Flight) -> Ink:
    if flight.is_stressed:
        return Ink.TITLE
    return Ink.OURS if flight.owner is Owner.ME else Ink.ENEMY


def _place_of(flight: Flight, grid: Grid, time: float) -> Spot:
    """A guess stands on its likeliest way."""
    destination, arrives = flight.ways[0]
    share = (time - flight.departed + _HEAD_START) / (max(1, arrives - flight.departed) + _HEAD_START)
    return between(grid.cells[flight.source], grid.cells[destination], max(0, min(share, 1)))


def _caption(badge: Badge, room: int) -> list[Span]:
    line: list[Span] = []
    for phrase in badge.caption:
        longer = [*line, Span(" ", Ink.FAINT), phrase] if line else [phrase]
        if width(longer) <= room:
            line = longer
    return line


def _in_the_clear(line: Line, spot: Spot, grid: Grid, taken: set[Cell], stray: int) -> Label | None:
    size = width(line)
    for x, y in around((round(spot[0]) - size // 2, round(spot[1])), stray):
        inside = 0 <= x <= grid.columns - size and 0 <= y < grid.rows
        if inside and all((column, y) not in taken for column in range(x - 1, x + size + 1)):
            return Label(x, y, line)
    return None
