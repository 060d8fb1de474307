"""A tournament's folder: its settings, a line for each result and a replay for each game."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from ..engine.errors import StarclashError
from ..plugins.revisions import dependencies, revision_of
from ..plugins.sources import Entry
from ..storage import disk, folders
from ..storage.disk import BadFile
from ..text import cause
from .referee import Result
from .schedule import Fixture, Tournament

FORMAT = 1
_SETTINGS, _RESULTS = "tournament.json", "results.jsonl"
_REVISION = "revision"
_CODE = (".py", ".js", ".clashnet")


def stored_settings(folder: Path) -> dict[str, Any] | None:
    path = folder / _SETTINGS
    if not path.exists():
        return None
    try:
        settings = msgspec.json.decode(disk.read(path), type=dict[str, Any])
    except msgspec.DecodeError as error:
        raise BadFile(path, f"the file is damaged: {error}") from None
    if settings.get("format") != FORMAT or not str(settings.get("seed")).isdecimal():
        raise BadFile(path, "the file is damaged, or from a newer starclash")
    return settings


def file_name(label: str) -> str:
    return re.sub(r"[^\w-]+", "_", label)[-30:]


class Archive:
    def __init__(self, folder: Path, tournament: Tournament) -> None:
        self._folder, self._tournament = folder, tournament
        settings, before = _settings(tournament), stored_settings(folder)
        self._needs = [_needs(entry) for entry in tournament.entries]
        if before is None and folders.listing(folder):
            raise BadFile(folder, "this folder holds other files: give --out a new or empty one")
        if changed := [key for key in settings if before and before.get(key) != settings[key]]:
            raise BadFile(
                folder,
                f"this holds a tournament that differs in its {', '.join(changed)}: repeat them, or use another folder",
            )
        if before and (change := _first_change(before, self._needs, tournament)):
            raise BadFile(folder, f"{change} since its games were played: use another folder")
        self._settings = settings
        self._store_settings()
        self._lock = FileLock(folder / ".lock")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise StarclashError(f"{folder}: another tournament is running in this folder") from None

    def results(self) -> Iterator[Result]:
        """Those of earlier runs. A last line that was cut short is dropped, and its game played again."""
        path = self._folder / _RESULTS
        if not path.exists():
            return
        with path.open("r+b") as file:
            for number, line in enumerate(iter(file.readline, b""), 1):
                if not line.endswith(b"\n"):
                    file.truncate(file.tell() - len(line))
                    return
                try:
                    yield msgspec.json.decode(line, type=Result)
                except msgspec.DecodeError:
                    raise BadFile(path, f"line {number} is damaged: remove it and those after it") from None

    def replay_path(self, fixture: Fixture) -> Path:
        first, second = (f"{entrant + 1}{file_name(self._tournament.labels[entrant])}" for entrant in fixture[:2])
        return self._folder / f"{first}-{second}-{fixture.number + 1:04}.clash"

    def keep(self, result: Result, replay: bytes) -> None:
        disk.write(self.replay_path(result.fixture), replay)
        try:
            with (self._folder / _RESULTS).open("ab") as file:
                file.write(msgspec.json.encode(result) + b"\n")
        except OSError as error:
            raise BadFile(self._folder / _RESULTS, f"cannot be written: {cause(error)}") from None

    def close(self) -> None:
        """A data file that has changed while the games ran is an opponent's output, and nothing that it needs."""
        for entry, needs in zip(self._tournament.entries, self._needs):
            now = _needs(entry)
            for name in [name for name in needs if now.get(name) != needs[name] and not name.endswith(_CODE)]:
                del needs[name]
        with suppress(BadFile):
            self._store_settings()
        self._lock.release()

    def _store_settings(self) -> None:
        disk.write(self._folder / _SETTINGS, json.dumps({**self._settings, "needs": self._needs}, indent=2).encode())


def _needs(entry: Entry) -> dict[str, str]:
    """A digest of each file by its name, which stays the same if the opponent's folder moves."""
    if entry.source.built_in:
        return {_REVISION: revision_of(entry)}
    needs: dict[str, str] = {}
    for path, digest in sorted(dependencies(entry).items()):
        if path.name not in (_SETTINGS, _RESULTS):
            needs[path.name] = needs.get(path.name, "") + digest
    return needs


def _first_change(before: dict[str, Any], needs: list[dict[str, str]], tournament: Tournament) -> str | None:
    """A folder from the first release has no such record, and is taken at its word."""
    try:
        earlier_needs = msgspec.convert(before.get("needs", []), list[dict[str, str]])
    except msgspec.ValidationError:
        return f"{_SETTINGS} has been damaged"
    for label, earlier, now in zip(tournament.labels, earlier_needs, needs):
        for name, digest in earlier.items():
            if now.get(name) != digest:
                return f"{label}'s {name} has changed"
    return None


def _settings(tournament: Tournament) -> dict[str, Any]:
    """All that the results depend on. The number of games may grow from run to run."""
    settings = {
        key: value for key, value in asdict(tournament).items() if key in ("systems", "depth", "fair", "max_cycles")
    }
    opponents = [[label, _digest(entry)] for label, entry in zip(tournament.labels, tournament.entries)]
    return {
        "format": FORMAT,
        "seed": str(tournament.seed),
        **settings,
        "extra": list(tournament.extra),
        "opponents": opponents,
    }


def _digest(entry: Entry) -> str:
    """Of a plugin's own code and nets. It is all that a folder from the first release can be checked by."""
    if entry.source.kind != "file":
        return ""
    path = Path(entry.source.target)
    files = sorted([*path.rglob("*.py"), *path.rglob("*.clashnet")]) if path.is_dir() else [path]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
