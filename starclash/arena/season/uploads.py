"""What entrants hand in: a file or a folder each. An upload is only ever run by the organiser's commands."""

import atexit
import os
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, Self

from ...engine.errors import StarclashError
from ...plugins.digests import digest_of_bytes, digest_of_text
from ...plugins.programs import command_from, files_under
from ...plugins.sources import Source, entry_file
from ...storage import folders
from ...text import cause, folded
from ..league.stored_league import is_a_league
from ..workers.bundle import MAX_BYTES, File

_SERVE = [sys.executable, "-P", "-m", "starclash", "opponents", "serve", "{file}"]


class Refused(StarclashError):
    """An upload cannot play. Anyone may be told `cause`, and only the organiser `detail`."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause


class Commands(NamedTuple):
    sandbox: list[str]
    by_ending: dict[str, list[str]]

    def can_run(self, file: Path) -> bool:
        return _ending(file) == "py" or _ending(file) in self.by_ending

    def for_file(self, file: Path, folder: Path) -> list[str] | None:
        """None for a Python plugin that is isolated as usual. A package's `file` is its folder."""
        own = self.by_ending.get(_ending(entry_file(file)))
        if not own and not self.sandbox:
            return None
        program, *rest = [*self.sandbox, *(own or _SERVE)]
        words = [program if "{" in program else _found(program), *rest]
        return [word.replace("{file}", str(file)).replace("{folder}", str(folder)) for word in words]


class Upload(NamedTuple):
    """It is read once, so that a later change to its files reaches no game."""

    top: str  # the name of its file or folder
    files: dict[str, File]  # by their paths from the folder of entries

    @classmethod
    def at(cls, path: Path) -> Self:
        try:
            paths = files_under(path) if path.is_dir() else [path]
            if any(map(Path.is_symlink, [path, *paths])):
                raise Refused("is a link, or holds one")
            if sum(each.stat().st_size for each in paths) > MAX_BYTES:
                raise Refused(f"is over {MAX_BYTES // 2**20} MB")
            return cls(path.name, {each.relative_to(path.parent).as_posix(): _read(each) for each in paths})
        except Refused:
            raise
        except StarclashError:
            raise Refused("has too many files") from None
        except OSError as error:
            raise Refused(f"cannot be read: {cause(error)}") from None

    @property
    def digest(self) -> str:
        return digest_of_text(repr([(name, digest_of_bytes(file.content)) for name, file in self.files.items()]))

    def unpack(self, folder: Path) -> None:
        for name, file in self.files.items():
            file.write(folder / name)

    def source(self, commands: Commands) -> Source:
        """Of a copy for this run alone, so that what it writes changes nothing."""
        root = scratch_folder()
        self.unpack(root)
        top = root / self.top
        main, folder = _main_file(top, commands), top if top.is_dir() else root
        plugin = Source("file", str(main), self.top, folder=str(folder), working_folder=str(folder), sealed=self.digest)
        words = commands.for_file(main, folder)
        return plugin._replace(kind="exec", target=command_from(words)) if words else plugin


def uploads_in(folder: Path) -> list[list[Path]]:
    """Grouped by name. Names that begin with _ are left alone, and so are editors' backups."""
    by_name = defaultdict(list)
    for path in folders.listing(folder):
        is_left_alone = path.name.startswith("_") or path.name.endswith("~") or is_a_league(path)
        if not is_left_alone and (path.is_file() or path.is_dir()):
            by_name[folded(name_of(path))].append(path)
    return list(by_name.values())


def name_of(upload: Path) -> str:
    return upload.name if upload.is_dir() else upload.stem


def scratch_folder() -> Path:
    """It lasts as long as this process."""
    folder = tempfile.mkdtemp(prefix="starclash-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder).resolve()


def _main_file(top: Path, commands: Commands) -> Path:
    if entry_file(top).is_file():
        if not commands.can_run(entry_file(top)):
            raise Refused("is a kind of file that this league has no command for")
        return top
    for stem in ("main", top.name):
        for path in folders.listing(top):
            if path.is_file() and folded(path.stem) == folded(stem) and commands.can_run(path):
                return path
    raise Refused("has no main file, such as main.py, that this league has a command for")


def _found(program: str) -> str:
    """Before it runs in an upload's folder, where a path could lead to one of the upload's own files."""
    if not (path := shutil.which(folders.typed_path(program))):
        raise StarclashError(f"the roster's command for uploads begins with {program}, and there is no such program")
    return str(Path(path).absolute())


def _ending(file: Path) -> str:
    return file.suffix.lower().removeprefix(".")


def _read(path: Path) -> File:
    return File(path.read_bytes(), 0o755 if os.access(path, os.X_OK) else 0o644)
