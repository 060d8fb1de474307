"""Browsing saved games by their headers."""

import time
from pathlib import Path

from ..engine.errors import StarclashError
from ..storage import folders
from ..storage.files import read_snapshot
from ..storage.saves import SavedGame, saved_games
from ..storage.snapshot import Snapshot
from . import dialogs
from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, clip, pad, wrapped
from .widgets import fill, menu, sheet


def browse(console: Console, title: str) -> tuple[Snapshot, Path] | None:
    saves, cursor = saved_games(), 0
    if not saves:
        dialogs.tell(console, title, f"There are no saved games yet. They will be kept in\n{folders.saves()}")
        return None

    def draw(area: Area, cursor: int) -> None:
        box = sheet(area, title, dialogs.CHOOSING, [Span("newest first", Ink.FAINT)])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        menu(inside.part(height=inside.height - 5), [_row(saved, inside.width - 2) for saved in saves], cursor)
        fill(
            inside.part(0, inside.height - 4),
            wrapped(f"{summary(saves[cursor])}\n{saves[cursor].path}", inside.width, Ink.FAINT),
        )

    while (chosen := dialogs.pick(console, draw, len(saves), cursor)) is not None:
        cursor = chosen
        if snapshot := open_file(console, saves[cursor].path):
            return snapshot, saves[cursor].path
    return None


def open_file(console: Console, path: Path) -> Snapshot | None:
    notes: list[str] = []
    try:
        snapshot = read_snapshot(path, notes.append)
    except StarclashError as error:
        dialogs.read(console, "CANNOT OPEN THAT", str(error))
        return None
    show_notes(console, notes)
    return snapshot


def show_notes(console: Console, notes: list[str]) -> None:
    if notes:
        dialogs.read(console, "PLEASE NOTE", "\n\n".join(notes), [Span("Press a key", Ink.KEY)])


def summary(saved: SavedGame) -> str:
    if not (heading := saved.heading):
        return saved.problem or "A game in a text file."
    sides = " against ".join(
        name + (f" ({seat.opponent})" if seat.opponent else "") for name, seat in zip(heading.names, heading.seats)
    )
    state = "Ended in cycle" if heading.outcome else "Cycle"
    return f"{state} {heading.position.cycle}, {len(heading.position.owners)} systems: {sides}"


def _row(saved: SavedGame, room: int) -> Line:
    when = time.strftime("%d %b %H:%M", time.localtime(saved.modified))
    name = "autosave" if saved.automatic else saved.path.stem
    heading = saved.heading
    header = heading.title + " (ended)" * bool(heading.outcome) if heading and heading.title else summary(saved)
    return [
        pad(name, 10),
        Span(f" {when}  ", Ink.FAINT),
        Span(clip(header, room - 25), Ink.ALERT) if saved.problem else clip(header, room - 25),
    ]
