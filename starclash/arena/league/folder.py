"""A league's folder: its settings and members, a line for each result and a replay for each game."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec
from filelock import FileLock, Timeout

from ...engine.errors import StarclashError
from ...plugins.revisions import digest_of_text
from ...storage import binary, disk, folders
from ...storage.disk import BadFile
from ...storage.records import fingerprint
from ...text import cause
from ..examples import file_name
from ..games.result import Result
from ..games.schedule import Fixture, Tournament
from ..needs import RESULTS, SETTINGS, Needs, mark_outputs
from .members import Member, enrol

_LOCK = ".lock"
_SETTINGS = ("seed", "systems", "depth", "fair", "max_cycles", "extra", "sectors", "adjudicate")


class StoredLeague(msgspec.Struct):
    """The fields with defaults were not in the first release. The lists have an item for each member."""

    format: Literal[1]
    seed: str
    systems: int
    depth: int
    fair: bool
    max_cycles: int
    extra: tuple[int, int]
    opponents: list[tuple[str, str]]  # a label and a digest
    sectors: str = ""  # a digest of a pack's starts
    adjudicate: bool = False
    needs: list[Needs | None] = []
    names: list[str] = []
    places: list[int] = []

    def members(self) -> list[Member]:
        needs = self.needs or [None for _ in self.opponents]
        names = self.names or [label for label, _ in self.opponents]
        places = self.places or range(len(self.opponents))
        rows = zip(self.opponents, needs, names, places, strict=True)
        return [Member(label, digest, own_needs, name, place) for (label, digest), own_needs, name, place in rows]


def stored_league(folder: Path) -> StoredLeague | None:
    path = folder / SETTINGS
    if not path.exists():
        return None
    try:
        stored = msgspec.json.decode(disk.read(path), type=StoredLeague)
        int(stored.seed), stored.members()
    except ValueError as error:
        raise BadFile(path, f"the file is damaged, or from a newer starclash: {error}") from None
    return stored


class League:
    """In its files, entrants are numbered as members. `tournament` is the one asked for, with their places."""

    def __init__(self, folder: Path, tournament: Tournament, tell: Callable[[str], object]) -> None:
        if not (folder / SETTINGS).exists() and any(path.name != _LOCK for path in folders.listing(folder)):
            raise BadFile(folder, "this folder holds other files: give --out a new or empty one")
        self._folder, self._lock, self._tell = folder, _locked(folder), tell
        self._has_played = False
        try:
            before = stored_league(folder)
            self._members = before.members() if before else []
            self._entered, news = enrol(self._members, tournament.entries, tournament.labels)
            self.tournament = replace(tournament, places=tuple(member.place for member in self._entered))
            self._numbers = {entrant: self._members.index(member) for entrant, member in enumerate(self._entered)}
            if before:
                self._require_same_settings(before)
            self._store()
        except BaseException:
            self._lock.release()
            raise
        for each in news:
            tell(each)

    def earlier_games(self) -> Iterator[tuple[Result, Path]]:
        """Each with its replay's file. One that was lost on time is played again if there is more time now.

        So a fixture may come twice, and those lost on time come last.
        """
        lost_on_time = []
        for result, replay in self._games_of_entrants():
            if result.time_limit is None:
                yield result, replay
            elif result.time_limit >= self.tournament.time_limit and not self.tournament.trust:
                lost_on_time.append((result, replay))
        yield from reversed(lost_on_time)

    def keep(self, result: Result, replay: bytes) -> Path:
        stored = _renumbered(result, self._numbers)
        disk.write(path := self._replay_path(stored.fixture), replay)
        try:
            with (self._folder / RESULTS).open("ab") as file:
                file.write(msgspec.json.encode(stored) + b"\n")
        except OSError as error:
            raise BadFile(self._folder / RESULTS, f"cannot be written: {cause(error)}") from None
        if not self._has_played:  # at once, so that a log is known for one even after a kill
            self._has_played = True
            self._mark_outputs()
        return path

    def close(self) -> None:
        with suppress(BadFile):
            self._mark_outputs()
        self._lock.release()

    def _mark_outputs(self) -> None:
        for member, entry in zip(self._entered, self.tournament.entries):
            for news in mark_outputs(member.needs, entry) if member.needs else ():
                self._tell(news)
        self._store()

    def _games_of_entrants(self) -> Iterator[tuple[Result, Path]]:
        entrants = {number: entrant for entrant, number in self._numbers.items()}
        for stored in self._stored_results():
            if stored.fixture.a in entrants and stored.fixture.b in entrants:
                result = _renumbered(stored, entrants)
                if result.fixture.a > result.fixture.b:
                    result.fixture = result.fixture.mirrored()
                if self.tournament.includes(result.fixture):
                    yield result, self._replay_path(stored.fixture)

    def _stored_results(self) -> Iterator[Result]:
        """A last line that was cut short is dropped, and its game played again."""
        path = self._folder / RESULTS
        if not path.exists():
            return
        with path.open("r+b") as file:
            for number, line in enumerate(iter(file.readline, b""), 1):
                if not line.endswith(b"\n"):
                    file.truncate(file.tell() - len(line))
                    return
                try:
                    result = msgspec.json.decode(line, type=Result)
                except msgspec.DecodeError:
                    result = None
                if not result or result.winner not in (None, *result.fixture.seats):
                    raise BadFile(path, f"line {number} is damaged: remove it, and its game is played again")
                yield result

    def _replay_path(self, stored: Fixture) -> Path:
        first, second = (f"{number + 1}{file_name(self._members[number].label)}" for number in stored[:2])
        return self._folder / f"{first}-{second}-{stored.number + 1:04}.clash"

    def _require_same_settings(self, before: StoredLeague) -> None:
        now = self._as_stored()
        if changed := [key for key in _SETTINGS if getattr(before, key) != getattr(now, key)]:
            advice = "repeat them, or use another folder"
            raise BadFile(self._folder, f"this holds a tournament that differs in its {', '.join(changed)}: {advice}")
        if now.extra[0] != now.extra[1] and self.tournament.places != (0, 1):
            raise BadFile(self._folder, "with a handicap, a folder keeps its two opponents in their order")

    def _store(self) -> None:
        disk.write(self._folder / SETTINGS, json.dumps(msgspec.to_builtins(self._as_stored()), indent=2).encode())

    def _as_stored(self) -> StoredLeague:
        tournament, members = self.tournament, self._members
        same: dict[str, Any] = {
            key: getattr(tournament, key) for key in ("systems", "depth", "fair", "max_cycles", "extra", "adjudicate")
        }
        return StoredLeague(
            format=1,
            seed=str(tournament.seed),
            sectors=digest_of_starts(tournament),
            opponents=[(member.label, member.digest) for member in members],
            needs=[member.needs for member in members],
            names=[member.name for member in members],
            places=[member.place for member in members],
            **same,
        )


def digest_of_starts(tournament: Tournament) -> str:
    """It does not depend on how this release stores them."""
    fingerprints = [fingerprint(binary.decode(start, "a start")) for start in tournament.starts]
    return digest_of_text(" ".join(fingerprints)) if fingerprints else ""


def _locked(folder: Path) -> FileLock:
    lock = FileLock(folder / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StarclashError(f"{folder}: another tournament is running in this folder") from None
    return lock


def _renumbered(result: Result, numbers: Mapping[int, int]) -> Result:
    a, b, number = result.fixture
    winner = None if result.winner is None else numbers[result.winner]
    return msgspec.structs.replace(result, fixture=Fixture(numbers[a], numbers[b], number), winner=winner)
