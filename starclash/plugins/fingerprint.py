"""What an opponent is made of, so that a result is never taken for that of another version."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .decisions import are_alike, audition
from .digests import MISSING, Stamp, digest_of_bytes, digest_of_file, digest_of_text, stamp_of
from .file_watch import WRITTEN, FileUse
from .installed import is_head_of_a_library, is_in_a_library, is_installed
from .limits import Limits
from .programs import drop_stale_bytecode, files_under, folder_of_program, is_our_output, named_paths
from .sources import Entry, Source

_CODE = (".py", ".so", ".pyd")  # a process reads these once, and is not reached by a later change


@dataclass
class Fingerprint:
    """A file is named from the opponent's folder if it is in there, so that the folder may move."""

    identity: str = ""  # a built-in opponent's revision, a plugin's file or module, or a digest of a command
    files: dict[str, str] = field(default_factory=dict)  # a digest, MISSING, or WRITTEN for a program's output
    decisions: list[str] = field(default_factory=list)
    bare_names: dict[str, list[str]] = field(default_factory=dict)  # in one from format 1, until it is matched

    @property
    def digest(self) -> str:
        return digest_of_text(repr([self.identity, sorted(self.files.items()), self.decisions, self.bare_names]))


class Version:
    """An opponent as it is in this run. Its fingerprint grows as more of its files are seen."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.folder = entry, folder_of(entry.source)
        self.is_program = entry.source.kind == "exec"
        self.fingerprint = Fingerprint(_identity_of(entry))
        self.written: set[Path] = set()
        self.sizes: dict[Path, int] = {}  # of a program's files, as the run began
        self.fails_here = False  # in its audition

    def files(self) -> dict[Path, str]:
        return {self.folder / name: digest for name, digest in self.fingerprint.files.items() if digest != WRITTEN}

    def take_in(self, file_uses: Sequence[FileUse]) -> list[Path]:
        """Returns the files that have now been seen in two states."""
        known, clashes = self.fingerprint.files, []
        for path in (Path(name) for name, digest in file_uses if digest == WRITTEN):
            self.written.add(path)
            if known.get(self.name_of(path)) == MISSING:  # it makes the file if there is none, as for a cache
                del known[self.name_of(path)]
        for name, digest in file_uses:
            path = Path(name)
            if digest == WRITTEN or (digest == MISSING and path in self.written):
                continue
            if known.setdefault(self.name_of(path), digest) != digest:
                clashes.append(path)
        return clashes

    def look_again(self) -> list[FileUse]:
        """The files that it may go on reading unseen, such as a database that it keeps open."""
        paths = [path for path in self.files() if self.is_program or path.suffix not in _CODE]
        return [FileUse(str(path), digest_of_file(path)) for path in paths]

    def has_only_grown(self, path: Path) -> bool:
        """As a log does. Only a program's files are measured."""
        with suppress(KeyError, OSError), path.open("rb") as file:
            return digest_of_bytes(file.read(self.sizes[path])) == self.fingerprint.files[self.name_of(path)]
        return False

    def difference_from(self, earlier: Fingerprint) -> str | None:
        """Why it cannot be taken for the opponent that had this fingerprint, in words that follow its name."""
        if difference := self.difference_in_files(earlier):
            return difference
        if not are_alike(self.fingerprint.decisions, earlier.decisions):
            return " gives other orders than it did"
        if self.is_program and not self.fingerprint.decisions:
            return " does not repeat its orders, and cannot be known again"
        return None

    def difference_in_files(self, earlier: Fingerprint) -> str | None:
        now = self.fingerprint
        if now.identity != earlier.identity:
            return (
                "'s revision has changed" if self.entry.source.built_in else " is started from another file or command"
            )
        for name in earlier.files | now.files:
            then = earlier.files.get(name, MISSING)
            if WRITTEN not in (then, now.files.get(name)) and then != digest_of_file(self.folder / name):
                return f"'s {name} has changed"
        return None

    def go_on_from(self, earlier: Fingerprint) -> None:
        """The files that earlier games have shown stay watched."""
        self.fingerprint.files = earlier.files | self.fingerprint.files

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else str(path)


def versions_of(entries: Sequence[Entry], limits: Limits) -> list[Version]:
    """Runs each briefly. What changes in a program's folder meanwhile is the output of one of them."""
    versions = [Version(entry) for entry in entries]
    programs = [version for version in versions if version.is_program]
    before = [_stamps_of_files(program) for program in programs]
    for files in before:
        drop_stale_bytecode(files)
    for version in versions:
        if not version.entry.source.built_in:
            heard = audition(version.entry, limits)
            version.fingerprint.decisions, version.fails_here = heard.decisions, bool(heard.fault)
            version.take_in(heard.file_uses)
    for program, earlier in zip(programs, before):
        for path, stamp in _stamps_of_files(program).items():
            is_output = stamp != earlier.get(path) or is_our_output(path)
            program.fingerprint.files[program.name_of(path)] = WRITTEN if is_output else digest_of_file(path)
            program.sizes[path] = stamp.size if stamp else 0
    return versions


def folder_of(source: Source) -> Path:
    if source.folder:
        return Path(source.folder)
    if source.kind == "exec":
        return folder_of_program(source.target) or Path.cwd()
    if source.kind == "file":
        path = Path(source.target)
        return path if path.is_dir() else path.parent
    return Path.cwd()


def revision_of(entry: Entry) -> str:
    """What a save notes: a built-in opponent's number, or a digest of the part of a fingerprint that is code."""
    if entry.source.built_in:
        return str(entry.revision)
    return digest_of_text(" ".join(sorted(map(digest_of_file, _code_of(entry)))))


def origin_of(entry: Entry) -> str:
    """Tells two opponents of one name apart, without saying where either is."""
    return "" if entry.source.built_in else digest_of_text(entry.source.target)


def _code_of(entry: Entry) -> list[Path]:
    """A library counts by its first file, unless the opponent is part of it."""
    if entry.source.kind == "exec":
        named = named_paths(entry.source.target)
        return [path for path in named if path.is_file() and not is_installed(path)]
    package = re.split(r"[.:\s]", entry.source.target)[0] if entry.source.kind == "module" else None
    loaded = [path for path in map(Path, entry.loaded) if path.suffix in (*_CODE, ".clashnet")]
    return [
        path
        for path in loaded
        if not is_installed(path) or is_head_of_a_library(path) or (is_in_a_library(path) and package in path.parts)
    ]


def _identity_of(entry: Entry) -> str:
    if entry.source.built_in:
        return str(entry.revision)
    if entry.source.kind == "exec":
        return digest_of_text(entry.source.target)
    return Path(entry.source.target).name


def _stamps_of_files(program: Version) -> dict[Path, Stamp | None]:
    named = filter(os.path.isfile, named_paths(program.entry.source.target))
    return {path: stamp_of(path) for path in [*named, *files_under(program.folder)]}
