"""The `.clashpack` format: many snapshots in one file, each opened only when it is wanted."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..engine.errors import StarclashError
from ..snapshot.snapshot import Snapshot
from ..text import folded, is_word_character, suggestion
from . import binary, disk, folders
from .disk import BadFile
from .envelope import PACK, seal, unseal
from .files import GAME_ENDINGS, as_binary
from .stored.game import Row

ENDING = ".clashpack"
NAME_RULE = "use up to 40 letters, digits, - and _, and not a reserved word such as pack"
_LONGEST_NAME = 40
_RESERVED = re.compile(r"pack|con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # ours, and Windows's devices


def is_scenario_name(name: str) -> bool:
    """Such a name is safe as the name of a file, on any system."""
    is_word = all(map(is_word_character, name.replace("-", "")))
    return is_word and 0 < len(name) <= _LONGEST_NAME and name[0] != "-" and not _RESERVED.fullmatch(name)


def scenario_name_for(stem: str) -> str:
    """From a file's name, with a hyphen in place of any spaces or punctuation. It may still be no name at all."""
    whole = unicodedata.normalize("NFC", stem)
    spaced = "".join(character if is_word_character(character) or character == "-" else " " for character in whole)
    return "-".join(spaced.split()).lstrip("-")[:_LONGEST_NAME]


def require_new_folder(folder: Path) -> None:
    """Returns only if a pack may be started there."""
    if folder.suffix.lower() in (ENDING, *GAME_ENDINGS):
        raise StarclashError(f"{folder.name!r} cannot be a pack's name: a pack starts as a folder, which has no ending")
    if not all(map(is_scenario_name, folder.name.split("."))):
        raise StarclashError(f"{folder.name!r} cannot be a pack's name: {NAME_RULE}. It may hold dots")
    if folder.is_file() or folders.listing(folder):
        raise StarclashError(f"{folder} exists already: choose another name")


def name_of_pack(path: Path) -> str:
    return unicodedata.normalize("NFC", path.resolve().name if path.is_dir() else path.stem)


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
        return name_of_pack(self.path)

    def open(self, entry: PackEntry) -> Snapshot:
        return binary.decode(entry.snapshot, f"{self.path}:{entry.name}")

    def entry(self, wanted: str) -> PackEntry:
        """By its name, or its number in the pack."""
        by_name = {folded(entry.name): entry for entry in self.entries}
        if entry := by_name.get(folded(wanted)) or by_name.get(folded(scenario_name_for(wanted))):
            return entry
        if wanted.isdecimal() and len(wanted) < 7 and 1 <= int(wanted) <= len(self.entries):
            return self.entries[int(wanted) - 1]
        raise StarclashError(f"{self.name} has no scenario {wanted!r}: {suggestion(wanted, by_name)}")

    def encode(self) -> bytes:
        """Raises BadFile unless the bytes read back as a pack."""
        entries = tuple(_StoredEntry(entry.name, entry.title, entry.snapshot) for entry in self.entries)
        data = seal(PACK, _StoredPack(self.title, self.author, self.description, entries))
        _decoded(data, self.path)
        return data


def entry_of(name: str, snapshot: Snapshot) -> PackEntry:
    return PackEntry(name, snapshot.title, as_binary(snapshot, name))


def read_pack(path: Path) -> Pack:
    return _decoded(disk.read(path), path)


def _decoded(data: bytes, path: Path) -> Pack:
    body = unseal(PACK, data, _StoredPack, path)
    names = {entry.name.casefold() for entry in body.entries}
    if not names or len(names) < len(body.entries):
        raise BadFile(path, "the pack is damaged: it needs scenarios, each with a name of its own")
    if bad := [entry.name for entry in body.entries if not is_scenario_name(entry.name)]:
        raise BadFile(path, f"the pack is damaged: {bad[0][:60]!r} cannot be a scenario's name")
    entries = tuple(PackEntry(entry.name, entry.title, entry.snapshot) for entry in body.entries)
    return Pack(path, body.title or path.stem, body.author, body.description, entries)
