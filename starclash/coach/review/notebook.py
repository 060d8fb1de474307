"""The notebook: finished reviews, kept in the user's folder. Those of the player's own games show their themes."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from ...engine.errors import StarclashError
from ...match.replay import Replay
from ...snapshot.seats import RETRY, TAKEOVER
from ...snapshot.snapshot import Snapshot
from ...storage import disk, folders, service
from ...storage.disk import BadFile
from ...storage.files import read_snapshot, write_snapshot
from ..career.entries import described, start_of
from .problems import Problem, problem_in
from .report import Report
from .themes import Theme

_COMMONEST = 3  # themes
_PROBLEMS = 3  # on each


class Note(msgspec.Struct, frozen=True, kw_only=True):
    version: Literal[1] = 1
    report: Report
    ended_at: float | None = None  # if it is the player's own game, which is then kept beside it
    opponent: str = ""


class Habit(NamedTuple):
    theme: Theme
    by_game: tuple[int, ...]  # the verdicts with that theme in each reviewed game, oldest first


def keep(replay: Replay, report: Report) -> None:
    """Raises BadFile if it cannot be written."""
    snapshot, note = replay.whole, Note(report=report)
    path = _path(snapshot, report.side)
    if report.side == snapshot.player_side and (entry := _own_entry(snapshot)):
        note = Note(report=report, ended_at=entry.ended_at, opponent=entry.opponent)
        write_snapshot(snapshot, path.with_suffix(".clash"))
    disk.write(path, msgspec.json.encode(note))


def kept(replay: Replay, side: int) -> Report | None:
    with suppress(BadFile):
        return _read(_path(replay.whole, side)).report
    return None


def habits_in(reports: Iterable[Report]) -> list[Habit]:
    """The commonest themes first."""
    by_game = [Counter(fault.theme for _, fault in report.costly()) for report in reports]
    commonest = sum(by_game, Counter[Theme]()).most_common(_COMMONEST)
    return [Habit(theme, tuple(counts[theme] for counts in by_game)) for theme, _ in commonest]


class Notebook:
    """The reviews of the player's own games."""

    def __init__(self) -> None:
        self.damaged: list[BadFile] = []
        notes = {}
        for path in _folder().glob("*.json"):
            try:
                notes[path] = _read(path)
            except BadFile as error:
                self.damaged.append(error)
        own = sorted((note.ended_at, path) for path, note in notes.items() if note.ended_at is not None)
        self._notes = {path: notes[path] for _, path in own}

    def habits(self) -> list[Habit]:
        return habits_in(note.report for note in self._notes.values())

    def problems(self) -> list[Problem]:
        """A few on each of the commonest themes, from the latest games."""
        return [problem for habit in self.habits() for problem in islice(self._problems_on(habit.theme), _PROBLEMS)]

    def _problems_on(self, theme: Theme) -> Iterator[Problem]:
        for path, note in reversed(self._notes.items()):
            cycles = [cycle for cycle, fault in note.report.costly() if fault.theme is theme]
            with suppress(StarclashError):  # the game's file may be gone, and the others still serve
                for cycle in cycles:
                    replay = Replay(read_snapshot(path.with_suffix(".clash")))
                    yield problem_in(replay, note.report.side, cycle)._replace(origin=f"a game against {note.opponent}")


def _own_entry(snapshot: Snapshot) -> service.ServedGame | None:
    """A retry shares its first cycles with another game, and would count their faults twice."""
    game = described(snapshot, 0)
    for entry in service.served_from(game.start).values():
        if (entry.cycles, entry.result) == (game.cycles, game.result) and not {RETRY, TAKEOVER} & set(entry.aids):
            return entry
    return None


def _read(path: Path) -> Note:
    try:
        return msgspec.json.decode(disk.read(path), type=Note)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadFile(path, f"damaged, or from a later release: {error}") from None


def _path(snapshot: Snapshot, side: int) -> Path:
    game = snapshot.game
    course = [start_of(snapshot), game.outcome, [turn.orders for turn in game.turns]]
    return _folder() / f"{hashlib.sha256(msgspec.json.encode(course)).hexdigest()[:20]}-{side}.json"


def _folder() -> Path:
    return folders.home() / "reviews"
