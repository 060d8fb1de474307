"""A club's one file, in SQLite. A transaction that has ended is on the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import filelock
import msgspec
from msgspec import Struct

from ...engine.errors import StarclashError
from ...staff.desk import Desk
from ...storage.disk import BadFile
from ...storage.stored.seat import StoredDesk, StoredPlans
from ..terms import Terms
from . import schema

T = TypeVar("T")

FILE_NAME = "club.db"

_PATIENCE = 10  # seconds, while the operator's command or the server is writing


class NotRecorded(StarclashError):
    """The database could not be written, and is as it was."""


def _packed_desk(desk: Desk) -> bytes:
    return msgspec.msgpack.encode((StoredDesk.of(desk), StoredPlans.of(desk)))


def _unpacked_desk(data: bytes) -> Desk:
    desk, plans = msgspec.msgpack.decode(data, type=tuple[StoredDesk, StoredPlans])
    return desk.restored(plans)


sqlite3.register_adapter(Desk, _packed_desk)
sqlite3.register_converter("DESK", _unpacked_desk)
sqlite3.register_adapter(Terms, lambda terms: msgspec.json.encode(terms).decode())
sqlite3.register_converter("TERMS", lambda data: msgspec.json.decode(data, type=Terms))


class Database:
    """For one thread at a time. A row is read into a Struct whose fields are named as its columns."""

    def __init__(self, path: Path) -> None:
        """Makes the file if there is none, and brings an older one up to date."""
        self.path = path
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        self.connection = sqlite3.connect(
            path, _PATIENCE, sqlite3.PARSE_DECLTYPES, isolation_level=None, check_same_thread=False
        )
        self.connection.row_factory = sqlite3.Row
        try:
            if version_of(self.connection, path) < len(schema.STEPS):
                with filelock.FileLock(path.with_name("migration.lock")):  # a first invite may race a first serve
                    self._migrate()
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self.run(f"PRAGMA {setting}")
        except BaseException as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                raise BadFile(path, f"cannot be opened as a club: {error}") from None
            raise

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is kept, or none. Raises NotRecorded if the disk will not have it."""
        try:
            with self.connection:
                self.run("BEGIN IMMEDIATE")
                yield
        except sqlite3.OperationalError as error:
            raise NotRecorded(_why_not(error)) from error

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(sql, values)

    def value(self, sql: str, *values: object) -> Any:
        row = self.run(sql, *values).fetchone()
        return row[0] if row else None

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.run(sql, *values)]

    def rows(self, kind: type[T], sql: str, *values: object) -> list[T]:
        return [msgspec.convert(dict(row), kind, strict=False) for row in self.run(sql, *values)]

    def row(self, kind: type[T], sql: str, *values: object) -> T | None:
        return next(iter(self.rows(kind, sql, *values)), None)

    def put(self, table: str, row: Struct) -> None:
        """In place of any with the same key."""
        names = row.__struct_fields__
        marks, changes = ", ".join("?" for _ in names), ", ".join(f"{name} = excluded.{name}" for name in names)
        sql = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks}) ON CONFLICT DO UPDATE SET {changes}"
        self.run(sql, *msgspec.structs.astuple(row))

    def close(self) -> None:
        self.connection.close()

    def _migrate(self) -> None:
        version = version_of(self.connection, self.path)
        self.run("PRAGMA journal_mode = WAL")
        for number, step in enumerate(schema.STEPS[version:], version + 1):
            stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {number};"
            self.connection.executescript(f"BEGIN IMMEDIATE; {step} {stamp} COMMIT;")


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Raises BadFile for one that this release must not touch."""
    sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
    application, version, tables = connection.execute(sql).fetchone()
    if tables and application != schema.APPLICATION_ID:
        raise BadFile(path, "this is some other program's database, not a club's")
    if version > len(schema.STEPS):
        raise BadFile(path, f"written by a newer starclash (version {version}; this one reads {len(schema.STEPS)})")
    return int(version)


def _why_not(error: sqlite3.OperationalError) -> str:
    """A quota or a limit on a file's size comes as an error in writing."""
    if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
        return "not recorded: the club's disk is full. Tell its operator"
    if error.sqlite_errorname.startswith("SQLITE_IOERR"):
        return "not recorded: the club's disk is full or failing. Tell its operator"
    return f"not recorded: the club's {error}"
