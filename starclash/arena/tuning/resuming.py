"""Finding the record that a tuning goes on from. Each version of its opponents has one of its own."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import Timeout

from ...engine.errors import StarclashError
from ...plugins.digests import digest_of_text
from ...plugins.fingerprint import Version
from ...storage import disk, folders
from ...storage.disk import BadFile
from ...storage.saves import lock_named
from ..first_formats import completed, revision_in_format_1
from ..games.schedule import Tournament
from ..league.stored_league import digest_of_starts
from .ranges import Range
from .stored_tuning import StoredTuning, read_tuning


class Question(NamedTuple):
    """All that a tuning's scores depend on, apart from its opponents' files."""

    gauntlet: Tournament
    ranges: Sequence[Range]
    seed: int | None

    @property
    def name(self) -> str:
        return "tuning-" + self.digest(["" for _ in self.gauntlet.entries])

    def digest(self, revisions: Sequence[str]) -> str:
        """Format 1 named its files by this, with the revisions."""
        gauntlet = self.gauntlet
        opponents = [(entry.label, entry.source.target, each) for entry, each in zip(gauntlet.entries, revisions)]
        settings = [gauntlet.games, gauntlet.sizes[0], gauntlet.depth, gauntlet.extra, gauntlet.fair]
        settings += [gauntlet.max_cycles, gauntlet.adjudicate, gauntlet.runner.time_limit]
        if gauntlet.runner.game_time or gauntlet.runner.memory_limit:
            settings += [gauntlet.runner.game_time, gauntlet.runner.memory_limit]
        return digest_of_text(json.dumps([opponents, self.ranges, self.seed, settings, digest_of_starts(gauntlet)]))


@contextmanager
def reserved(question: Question) -> Iterator[None]:
    try:
        lock = lock_named(question.name).acquire(blocking=False)
    except Timeout:
        raise StarclashError("this very tuning is running already: let it end, or give another --seed") from None
    with lock:
        yield


def earlier_tuning(question: Question, versions: Sequence[Version]) -> tuple[StoredTuning | None, Path]:
    """With the file to keep it in, which is a new one if there is no such record."""
    _rename_those_of_format_1(question)
    for path in sorted(_folder().glob(f"{question.name}*.json")):
        record = read_tuning(path)
        if record and not record.retired and _is_of(record, versions):
            for version, fingerprint in zip(versions, record.fingerprints):
                version.go_on_from(completed(fingerprint, version))
            return record, path
    return None, disk.free_name(_folder() / f"{question.name}.json")


def _is_of(record: StoredTuning, versions: Sequence[Version]) -> bool:
    pairs = zip(versions, record.fingerprints)
    return not any(version.difference_from(completed(fingerprint, version)) for version, fingerprint in pairs)


def _rename_those_of_format_1(question: Question) -> None:
    for path in _folder().glob(f"{'[0-9a-f]' * 16}.json"):
        with suppress(BadFile):  # nothing says which tuning it was of
            record = read_tuning(path)
            pairs = zip(record.fingerprints if record else [], question.gauntlet.entries)
            if path.stem == question.digest([revision_in_format_1(*pair) for pair in pairs]):
                disk.put_aside(path, _folder(), f"{question.name}.json")


def _folder() -> Path:
    return folders.home() / "tuning"
