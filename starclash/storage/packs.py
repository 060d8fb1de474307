"""The `.clashpack` format: many snapshots in one file, each opened only when it is wanted."""

import difflib
import importlib.util
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..engine.errors import StarclashError
from . import binary, disk, folders
from .disk import BadFile
from .envelope import PACK, seal, unseal
from .snapshot import Snapshot
from .stored.game import Row

ENDING = ".clashpack"
NAME_RULE = "use up to 40 letters, digits, - and _, and not a reserved word such as pack"
_RESERVED = re.compile(r"pack|con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # ours, and Windows's devices


def is_scenario_name(name: str) -> bool:
    """Such a name is safe as the name of a file, on any system."""
    return re.fullmatch(r"\w[\w-]{0,39}", name) is not None and not _RESERVED.fullmatch(name)


class PackEntry(NamedTuple):
    name: str
    title: str
    snapshot: bytes  # a whole .clash file


class _StoredEntry(Row, frozen=True):
    name: str
    title: str
    snapshot: bytes


class _StoredPack(msgspec.Struct):
    title: str
    author: str
    description: str
    entries: tuple[_StoredEntry, ...]


class Pack(NamedTuple):
    path: Path
    title: str
    author: str
    description: str
    entries: tuple[PackEntry, ...]

    @property
    def name(self) -> str:
        return self.path.stem

    def open(self, entry: PackEntry) -> Snapshot:
        return binary.decode(entry.snapshot, f"{self.path}:{entry.name}")

    def entry(self, wanted: str) -> PackEntry:
        """By its name, or its number in the pack."""
        by_name = {entry.name.casefold(): entry for entry in self.entries}
        if entry := by_name.get(wanted.strip().casefold()):
            return entry
        if wanted.isdecimal() and len(wanted) < 7 and 1 <= int(wanted) <= len(self.entries):
            return self.entries[int(wanted) - 1]
        raise StarclashError(f"{self.name} has no scenario {wanted!r}: {_advice(wanted, by_name)}")

    def encode(self) -> bytes:
        entries = tuple(_StoredEntry(entry.name, entry.title, entry.snapshot) for entry in self.entries)
        return seal(PACK, _StoredPack(self.title, self.author, self.description, entries))


def entry_of(name: str, snapshot: Snapshot) -> PackEntry:
    return PackEntry(name, snapshot.title, binary.encode(snapshot))


def read_pack(path: Path) -> Pack:
    body = unseal(PACK, disk.read(path), _StoredPack, path)
    names = {entry.name.casefold() for entry in body.entries}
    if not names or len(names) < len(body.entries):
        raise BadFile(path, "the pack is damaged: it needs scenarios, each with a name of its own")
    if bad := [entry.name for entry in body.entries if not is_scenario_name(entry.name)]:
        raise BadFile(path, f"the pack is damaged: {bad[0][:60]!r} cannot be a scenario's name")
    entries = tuple(PackEntry(entry.name, entry.title, entry.snapshot) for entry in body.entries)
    return Pack(path, body.title or path.stem, body.author, body.description, entries)


def built_in_paths() -> list[Path]:
    spec = importlib.util.find_spec("starclash_scenarios")
    return [path for folder in (spec and spec.submodule_search_locations) or [] for path in _packs_in(Path(folder))]


def installed_paths() -> list[Path]:
    return _packs_in(folders.scenarios())


def find_packs() -> tuple[list[Pack], list[BadFile]]:
    """The built-in packs and the user's, and why any were skipped."""
    packs: dict[str, Pack] = {}
    broken = []
    for path in (*built_in_paths(), *installed_paths()):
        try:
            if other := packs.get(path.stem.casefold()):
                raise BadFile(path, f"its name is taken by {other.path}: rename the file")
            packs[path.stem.casefold()] = read_pack(path)
        except BadFile as error:
            broken.append(error)
    return list(packs.values()), broken


def pack_named(name: str) -> Pack:
    paths = {path.stem.casefold(): path for path in (*installed_paths(), *built_in_paths())}
    if path := paths.get(name.strip().casefold()):
        return read_pack(path)
    raise StarclashError(f"there is no file or pack named {name!r}: {_advice(name, paths)}")


def _packs_in(folder: Path) -> list[Path]:
    return [path for path in folders.listing(folder) if path.suffix.lower() == ENDING]


def _advice(wanted: str, names: Iterable[str]) -> str:
    known = sorted(names)
    close = difflib.get_close_matches(wanted.casefold(), known, 1)
    return f"did you mean {close[0]}?" if close else f"there are {', '.join(known[:12])}{', ...' * (len(known) > 12)}"
