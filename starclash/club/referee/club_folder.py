"""A club's folder: the lock that its one server holds, and copies of its database."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from ...engine.errors import StarclashError
from ...storage import disk
from ...storage.disk import BadFile
from ...text import cause
from .database import FILE_NAME, Database, version_of


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system lets go of it when the process ends, however that happens."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / "lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise StarclashError(f"a server is already running the club in {folder}: stop that one first") from None
    try:
        yield
    finally:
        lock.release()


def existing(folder: Path) -> Database:
    if not (folder / FILE_NAME).exists():
        raise StarclashError(f"there is no club in {folder}: starclash club serve starts one")
    return Database(folder / FILE_NAME)


def back_up(folder: Path, target: Path) -> None:
    """The club as it stood at one moment, even while it is being played in."""
    if target.resolve().parent == folder.resolve() and target.name.startswith((FILE_NAME, "lock")):
        raise BadFile(target, "this is the club's own file: name another")
    with closing(existing(folder)) as database:
        _copy(database.connection, target)


def restore(folder: Path, backup: Path) -> Path | None:
    """Returns the folder in which the club that was there before is kept."""
    if not backup.is_file():
        raise BadFile(backup, "there is no such file")
    with locked(folder), tempfile.TemporaryDirectory(dir=folder) as scratch:
        restored = Path(scratch) / FILE_NAME
        with closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as source:
            _require_whole(source, backup)
            _copy(source, restored)
        aside = disk.free_name(folder / "replaced")
        earlier = sorted(folder.glob(f"{FILE_NAME}*"))  # with its journal, which would spoil another
        for path in earlier:
            disk.put_aside(path, aside)
        restored.replace(folder / FILE_NAME)
    return aside if earlier else None


def _require_whole(source: sqlite3.Connection, path: Path) -> None:
    try:
        is_whole = version_of(source, path) > 0 and source.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    except sqlite3.Error:
        is_whole = False
    if not is_whole:
        raise BadFile(path, "this is not a whole backup of a club")


def _copy(source: sqlite3.Connection, target: Path) -> None:
    """All or nothing, as one file that only its owner can read."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
            draft = Path(scratch) / FILE_NAME
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            draft.replace(target)
    except OSError as error:
        raise BadFile(target, f"cannot be written: {cause(error)}") from None
    except sqlite3.Error as error:
        raise BadFile(target, f"cannot be written: {error}") from None
