"""A tournament's folder: its settings, a line for each result and a replay for each game."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from ..engine.errors import StarclashError
from ..plugins.sources import Entry
from ..storage import disk, folders
from ..storage.disk import BadFile
from ..text import cause
from .referee import Result
from .schedule import Fixture, Tournament

FORMAT = 1
_SETTINGS, _RESULTS = "tournament.json", "results.jsonl"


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
        if before is None and folders.listing(folder):
            raise BadFile(folder, "this folder holds other files: give --out a new or empty one")
        if changed := [key for key in settings if before and before.get(key) != settings[key]]:
            raise BadFile(
                folder,
                f"this holds a tournament that differs in its {', '.join(changed)}: repeat them, or use another folder",
            )
        disk.write(folder / _SETTINGS, json.dumps(settings, indent=2).encode())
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
        self._lock.release()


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
    """Of a plugin's code and nets, so that a change between two runs is noticed."""
    if entry.source.kind != "file":
        return ""
    path = Path(entry.source.target)
    files = sorted([*path.rglob("*.py"), *path.rglob("*.clashnet")]) if path.is_dir() else [path]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
