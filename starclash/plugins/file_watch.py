"""Seeing which files a Python opponent uses, from inside its process, as it uses them."""

import importlib.util
import os
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, NamedTuple

from .digests import digest_of_file
from .installed import is_installed, is_machinery

WRITTEN = "written"  # in place of a digest
WORKER = "starclash.plugins.worker"

_WIPES = os.O_TRUNC | os.O_EXCL


class FileUse(NamedTuple):
    """A file as the opponent found it: with a digest, MISSING, or WRITTEN by itself."""

    path: str
    digest: str


OnFileUse = Callable[[FileUse], object]


class Watcher:
    """Reports each use once."""

    def __init__(self, report: OnFileUse) -> None:
        self._report = report
        self._reported: set[FileUse] = set()
        self._read: set[Path] = set()
        self._scratch: set[Path] = set()  # written before it was ever read, so it holds nothing from outside

    def start(self) -> None:
        """Takes the place of any other in this process."""
        _install_hooks()
        _watch.watcher = self

    def stop(self) -> None:
        _watch.watcher = None

    def note_reading(self, path: Path) -> None:
        if path not in self._scratch and not is_machinery(path):
            self._read.add(path)
            self._report_once(FileUse(str(path), digest_of_file(path)))

    def note_writing(self, path: Path) -> None:
        if path not in self._read:
            self._scratch.add(path)
        if not is_machinery(path):
            self._report_once(FileUse(str(path), WRITTEN))

    def _report_once(self, file_use: FileUse) -> None:
        if file_use not in self._reported:
            self._reported.add(file_use)
            self._report(file_use)


class _Watch:
    watcher: Watcher | None = None  # an audit hook cannot be taken out again, so it is switched


class _Guard(threading.local):
    is_noting = False  # our own looks at a file are not the opponent's


_watch, _guard = _Watch(), _Guard()


@cache
def _install_hooks() -> None:
    """No audit event tells of a look for a file or a module that is not there, so those need hooks of their own."""
    sys.addaudithook(_on_audit)
    sys.meta_path.append(_LastFinder())
    real_stat = os.stat

    @wraps(real_stat)
    def stat(path: Any, **options: Any) -> os.stat_result:
        try:
            return real_stat(path, **options)
        except FileNotFoundError:
            if options.get("dir_fd") is None:
                _note(_saw_name, path)
            raise

    os.stat = stat


def _on_audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _AUDITED:
        _note(_AUDITED[event], *arguments)


def _note(saw: Callable[..., None], *arguments: object) -> None:
    if not _watch.watcher or _guard.is_noting:
        return
    _guard.is_noting = True
    try:
        with suppress(TypeError, ValueError):  # a descriptor in place of a name, or a name that no file can have
            saw(_watch.watcher, *arguments)
    finally:
        _guard.is_noting = False


class _LastFinder:
    """Is asked only for the modules that could not be found."""

    def find_spec(self, name: str, folders: Sequence[str] | None, target: object = None) -> None:
        _note(_saw_failed_import, name, folders or sys.path)


def _saw_open(watcher: Watcher, name: Any, mode: object, flags: int) -> None:
    path = _absolute(name)
    if path.parent.name == "__pycache__" and ".pyc" in path.suffixes:
        _saw_bytecode(watcher, path)
        return
    if not flags & (os.O_WRONLY | _WIPES):
        watcher.note_reading(path)
    if flags & (os.O_WRONLY | os.O_RDWR):
        watcher.note_writing(path)


def _saw_bytecode(watcher: Watcher, path: Path) -> None:
    source = Path(importlib.util.source_from_cache(str(path)))
    if not is_installed(source) and not is_machinery(source):
        # Python then reads the source. Bytecode would hide an edit of the same length within the same second.
        raise PermissionError(path)
    watcher.note_reading(source)


def _saw_name(watcher: Watcher, name: Any, *_: object) -> None:
    watcher.note_reading(_absolute(name))


def _saw_database(watcher: Watcher, name: Any) -> None:
    """Nothing tells what is done with it, so it may be written as well, unless it is opened as file:NAME?mode=ro."""
    file, _, query = os.fsdecode(name).removeprefix("file:").partition("?")
    watcher.note_reading(_absolute(file))
    if "mode=ro" not in query:
        watcher.note_writing(_absolute(file))


def _saw_import(watcher: Watcher, module: str, compiled_file: str | None, *_: object) -> None:
    if compiled_file:
        watcher.note_reading(_absolute(compiled_file))


def _saw_failed_import(watcher: Watcher, module: str, folders: Sequence[str]) -> None:
    if module in sys.stdlib_module_names:  # another platform's
        return
    for folder in map(_absolute, folders):
        if folder.is_dir() and not is_installed(folder):
            package = folder / module.rpartition(".")[2]
            for path in (package, package / "__init__.py", package.with_suffix(".py")):
                watcher.note_reading(path)


def _saw_rename(watcher: Watcher, old: Any, new: Any, *_: object) -> None:
    watcher.note_writing(_absolute(new))


def _saw_launch(watcher: Watcher, program: Any, words: Any, folder: Any, *_: object) -> None:
    """What another process opens is out of sight, but its program and its script are not."""
    if isinstance(words, list | tuple) and WORKER not in words:
        for word in words[:2]:
            watcher.note_reading(_absolute(Path(os.fsdecode(folder or ""), os.fsdecode(word))))


def _absolute(name: Any) -> Path:
    return Path(os.path.abspath(os.fsdecode(name)))  # noqa: PTH100 (resolve would hide a link that is pointed elsewhere)


_AUDITED: dict[str, Callable[..., None]] = {
    "open": _saw_open,
    "import": _saw_import,
    "sqlite3.connect": _saw_database,
    "ctypes.dlopen": _saw_name,
    "os.rename": _saw_rename,
    "subprocess.Popen": _saw_launch,
}
