"""A league's folder: its settings and members, a line for each result and a replay for each game."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ...engine.errors import StarclashError
from ...plugins.fingerprint import Version
from ...plugins.runner import Runner
from ...storage import disk, folders
from ...storage.disk import BadFile
from ...text import cause
from ..examples import file_name
from ..games.result import Result
from ..games.schedule import Fixture, Tournament
from ..settings import Tell
from .members import enrol
from .stored_league import StoredLeague, stored_league

RESULTS = "results.jsonl"


class League:
    """In its files, entrants are numbered as members. `tournament` is the one asked for, with their places."""

    def __init__(
        self, folder: Path, tournament: Tournament, versions: Sequence[Version], afresh: Collection[int], tell: Tell
    ) -> None:
        if not (folder / folders.LEAGUE_SETTINGS).exists() and folders.listing(folder):
            raise BadFile(folder, "this folder holds other files: give --out a new or empty one")
        self._folder, self._lock = folder, _locked(folder)
        self.has_new_games = False
        try:
            before = stored_league(folder)
            self._members = before.members if before else []
            self._entered, news = enrol(self._members, versions, tournament.labels, afresh)
            self.tournament = replace(tournament, places=tuple(member.place for member in self._entered))
            self._numbers = {entrant: self._members.index(member) for entrant, member in enumerate(self._entered)}
            self._stored = StoredLeague.of(self.tournament, self._members)
            if before:
                self._require_same_settings(before)
            self._store()
        except BaseException:
            self._lock.release()
            raise
        for each in news:
            tell(each)

    def earlier_games(self) -> Iterator[tuple[Result, Path]]:
        """Each with its replay's file. One that was lost by passing a limit is played again if that is higher now.

        So a fixture may come twice, and those lost in that way come last.
        """
        lost_at_a_limit = []
        for result, replay in self._games_of_entrants():
            if not result.limits_passed:
                yield result, replay
            elif not _is_allowed_more(result, self.tournament.runner):
                lost_at_a_limit.append((result, replay))
        yield from reversed(lost_at_a_limit)

    def keep(self, result: Result, replay: bytes) -> Path:
        if self._watched != self._files_of_entrants():  # first, so that no kill leaves a result with a file unwatched
            self._store()
        self.has_new_games = True
        stored = _renumbered(result, self._numbers)
        disk.write(path := self._replay_path(stored.fixture), replay)
        try:
            with (self._folder / RESULTS).open("ab") as file:
                file.write(msgspec.json.encode(stored) + b"\n")
        except OSError as error:
            raise BadFile(self._folder / RESULTS, f"cannot be written: {cause(error)}") from None
        return path

    def retire(self, changed: Sequence[Version]) -> None:
        """Nobody can say which of their games were played before the change."""
        for member in self._entered:
            member.retired = any(member.fingerprint is version.fingerprint for version in changed)
        self._store()
        if changed:
            raise StarclashError(f"{changed[0].entry.name} changed while the games ran, so its games do not count")

    def close(self) -> None:
        self._lock.release()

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
        if changed := self._stored.settings_unlike(before):
            advice = "repeat them, or use another folder"
            raise BadFile(self._folder, f"this holds a tournament that differs in its {', '.join(changed)}: {advice}")
        if before.extra[0] != before.extra[1] and self.tournament.places != (0, 1):
            raise BadFile(self._folder, "with a handicap, a folder keeps its two opponents in their order")

    def _store(self) -> None:
        self._stored.write(self._folder)
        self._watched = self._files_of_entrants()

    def _files_of_entrants(self) -> list[dict[str, str]]:
        return [dict(member.fingerprint.files) for member in self._entered]


def _locked(folder: Path) -> FileLock:
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StarclashError(f"{folder}: another tournament is running in this folder") from None
    return lock


def _is_allowed_more(result: Result, runner: Runner) -> bool:
    now = runner.limits._asdict()
    return runner.trust or any(now[name] is None or now[name] > then for name, then in result.limits_passed.items())


def _renumbered(result: Result, numbers: Mapping[int, int]) -> Result:
    a, b, number = result.fixture
    winner = None if result.winner is None else numbers[result.winner]
    return msgspec.structs.replace(result, fixture=Fixture(numbers[a], numbers[b], number), winner=winner)
