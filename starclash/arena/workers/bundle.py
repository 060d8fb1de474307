"""The files that opponents need on another computer, and which of them may leave this one."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...plugins.digests import MISSING
from ...plugins.file_watch import WRITTEN, FileUse
from ...plugins.fingerprint import Version
from ...plugins.installed import is_installed
from ...plugins.programs import command_from, command_words, files_under, folder_of_program, named_paths
from ...plugins.sources import Entry, entry_file
from ...shell import quoted
from ...storage import folders
from ..settings import Place

MAX_BYTES = 50 * 2**20


class File(NamedTuple):
    content: bytes
    mode: int

    @classmethod
    def at(cls, path: Path) -> "File":
        return cls(path.read_bytes(), path.stat().st_mode)

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.content)
        path.chmod(self.mode)


class Bundle(NamedTuple):
    """Unpacked, its files stand as they did here, under a folder in place of the root."""

    files: dict[str, File]  # by absolute path
    folders: list[str]  # that must be there, even if they are empty
    working_folder: str
    import_path: list[str]

    def unpack(self, root: Path) -> None:
        for folder in (self.working_folder, *self.folders):
            under(root, folder).mkdir(parents=True, exist_ok=True)
        for name, file in self.files.items():
            file.write(under(root, name))

    def with_files_under(self, root: Path, names: Iterable[str]) -> "Bundle":
        """Those that were unpacked there."""
        return self._replace(files={name: File.at(under(root, name)) for name in names})

    def moved(self, entry: Entry, root: Path) -> Entry:
        """The entry that plays the unpacked files."""
        source = entry.source._replace(
            working_folder=str(under(root, entry.source.working_folder or self.working_folder)),
            import_path=tuple(str(under(root, folder)) for folder in self.import_path),
        )
        if source.kind == "file":
            source = source._replace(target=str(under(root, source.target)))
        elif source.kind == "exec":
            words = [self._moved_word(word, root) for word in command_words(source.target)]
            source = source._replace(target=command_from(words))
        return entry._replace(source=source)

    def original_of(self, path: Path, root: Path) -> Path:
        return Path(Path(self.working_folder).anchor, path.relative_to(root))

    def _moved_word(self, word: str, root: Path) -> str:
        flag, equals, name = word.rpartition("=")
        return f"{flag}{equals}{under(root, name)}" if name in self.files or name in self.folders else word


def under(root: Path, absolute: str) -> Path:
    return root.joinpath(*Path(os.path.normpath(absolute)).parts[1:])


class Packer:
    """Takes what an opponent has been seen to need. Each file is read once, so every worker gets the same."""

    def __init__(self, versions: Sequence[Version], named: Sequence[Place]) -> None:
        self.versions = versions
        self.files: dict[Path, File] = {}
        self._size = 0
        self._folders: set[Path] = set()
        for name in named:
            self._add_named(Path(os.path.abspath(folders.typed_path(os.fspath(name)))))  # noqa: PTH100
        for version in versions:
            if version.is_program:
                self._add_program(version)
            elif version.entry.source.kind == "file":
                self._add(entry_file(Path(version.entry.source.target)))
                self._add_needed(version, version.files())
            if version.entry.source.working_folder:
                self._folders.add(Path(version.entry.source.working_folder))
            self._folders |= {path.parent for path in version.written if path.parent.is_dir()}

    def bundle(self) -> Bundle:
        files = {str(path): file for path, file in self.files.items()}
        return Bundle(files, sorted(map(str, self._folders)), str(Path.cwd()), self._import_path())

    def supply(self, version: Version, file_uses: Iterable[FileUse]) -> bool:
        """Adds what a worker was seen to lack, and returns whether there was any."""
        lacking = [Path(path) for path, digest in file_uses if digest == MISSING]
        before = len(self.files), len(self._folders)
        self._add_needed(version, [path for path in lacking if path not in version.written])
        written = [Path(path) for path, digest in file_uses if digest == WRITTEN]
        self._folders |= {path.parent for path in written if path.parent.is_dir() and not self._has(path.parent)}
        return before != (len(self.files), len(self._folders))

    def _add_needed(self, version: Version, paths: Iterable[Path]) -> None:
        wanted = [path for path in paths if path not in self.files and not is_installed(path)]
        self._folders |= set(filter(os.path.isdir, wanted))
        wanted = list(filter(os.path.isfile, wanted))
        if private := [path for path in wanted if not _is_in_plain_view(path, version.folder)]:
            listed = "".join(f"\n  --send {quoted(str(path))}" for path in private)
            raise StarclashError(
                f"{version.entry.name} needs files that are hidden, or outside {version.folder}. "
                f"They go to a cluster only if you name them:{listed}"
            )
        for path in wanted:
            self._add(path)

    def _add_program(self, version: Version) -> None:
        command = version.entry.source.target
        named = [path for path in named_paths(command) if not is_installed(path)]
        self._folders |= set(filter(os.path.isdir, named))
        self._add_needed(version, named)
        if folder_of_program(command):
            if Path.home().is_relative_to(version.folder):
                raise StarclashError(
                    f"all of {version.folder} would be copied: keep the program in a folder of its own"
                )
            self._add_needed(version, version.files())

    def _add_named(self, path: Path) -> None:
        if not path.exists():
            raise StarclashError(f"--send {path}: there is no such file or folder")
        files = [file for file in files_under(path) if _is_in_plain_view(file, path)] if path.is_dir() else [path]
        for file in files:
            self._add(file)

    def _add(self, path: Path) -> None:
        if path in self.files:
            return
        self._size += path.stat().st_size
        if self._size > MAX_BYTES:
            sizes = {each: len(file.content) for each, file in self.files.items()} | {path: path.stat().st_size}
            largest = max(sizes, key=sizes.__getitem__)
            raise StarclashError(f"the opponents' files are over {MAX_BYTES // 2**20} MB, and the largest is {largest}")
        self.files[path] = File.at(path)

    def _has(self, folder: Path) -> bool:
        return any(path.is_relative_to(folder) for path in [*self.files, *self._folders, Path.cwd()])

    def _import_path(self) -> list[str]:
        """Where the modules that travel were found: on our own path, or beside their packages."""
        modules = [path for path in self.files if path.suffix == ".py"]
        on_our_path = [Path(folder) for folder in sys.path if folder and not is_installed(Path(folder))]
        above_packages = [path.parent.parent for path in modules if path.name == "__init__.py"]
        above_top_packages = [folder for folder in above_packages if folder / "__init__.py" not in self.files]
        return [str(folder) for folder in dict.fromkeys([*on_our_path, *above_top_packages]) if self._has(folder)]


def _is_in_plain_view(path: Path, folder: Path) -> bool:
    """A link must be, and so must what it leads to."""
    for file, home in ((path, folder), (path.resolve(), folder.resolve())):
        if not file.is_relative_to(home) or any(part.startswith(".") for part in file.relative_to(home).parts):
            return False
    return True
