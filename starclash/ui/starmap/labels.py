"""What is written at each system. It stays within the system's slot, so no label touches another."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.sector import initial
from ...engine.view import Owner
from ...keys import system_click
from ...phrasing.ink import Ink, Line, Span, clip, width
from ...staff.grid import LETTERED, NAMED, Cell, Grid, Slot
from .scene import Badge, Scene

_NAME = 10  # columns


class Label(NamedTuple):
    x: int
    y: int
    line: Line

    @classmethod
    def centred(cls, cell: Cell, line: Line) -> "Label":
        return cls(cell[0] - width(line) // 2, cell[1], line)


def system_labels(scene: Scene, grid: Grid) -> list[Label]:
    return [label for badge, cell in zip(scene.badges, grid.cells) for label in _labels_of(badge, cell, grid.slot)]


@lru_cache(maxsize=256)
def _labels_of(badge: Badge, cell: Cell, slot: Slot) -> list[Label]:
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


def _caption(badge: Badge, room: int) -> list[Span]:
    line: list[Span] = []
    for phrase in badge.caption:
        longer = [*line, Span(" ", Ink.FAINT), phrase] if line else [phrase]
        if width(longer) <= room:
            line = longer
    return line
