"""The members, and the keys by which they are known."""

import time

import msgspec
from msgspec import Struct

from ...coach.career.rating import Rating
from ...engine.errors import StarclashError
from ...storage.settings import Settings
from ...text import folded, suggestion
from .. import names
from ..house_opponents import house_opponents
from ..replies import Identity, Kind
from .database import Database


class Member(Struct):
    id: int
    name: str
    skeleton: str
    kind: Kind
    owner: int | None
    joined_at: float
    is_removed: bool = False
    rating: float = Rating().value
    deviation: float = Rating().deviation
    rated_games: int = 0
    settings: str = "{}"  # as JSON

    @property
    def identity(self) -> Identity:
        stored = msgspec.json.decode(self.settings)
        settings = Settings(**{name: value for name, value in stored.items() if name in Settings._fields})
        return Identity(self.name, self.kind, settings)


def with_id(database: Database, id: int) -> Member:
    member = database.row(Member, "SELECT * FROM members WHERE id = ?", id)
    assert member
    return member


def with_key(database: Database, fingerprint: str) -> Member | None:
    sql = "SELECT members.* FROM keys JOIN members ON members.id = keys.member WHERE fingerprint = ?"
    return database.row(Member, sql, fingerprint)


def everyone(database: Database) -> list[Member]:
    return database.rows(Member, "SELECT * FROM members WHERE NOT is_removed ORDER BY name COLLATE NOCASE")


def bots_of(database: Database, owner: Member) -> list[Member]:
    return database.rows(Member, "SELECT * FROM members WHERE owner = ? AND NOT is_removed", owner.id)


def named(database: Database, name: str, others: list[str] | None = None) -> Member:
    """`others` are further names to suggest."""
    members = everyone(database)
    for wanted in (name, name + names.BOT_MARK):
        for member in members:
            if folded(member.name) == folded(wanted):
                return member
    known = [*(member.name for member in members), *(others or [])]
    advice = suggestion(name, known) if known else "there are no members yet"
    raise StarclashError(f"nobody here is called {name[:30]!r}: {advice}")


def admit(database: Database, typed_name: str, kind: Kind, owner: int | None = None) -> Member:
    name = names.checked_name(typed_name, is_bot=kind is Kind.BOT)
    _require_free(database, name, owner)
    id = database.value("SELECT coalesce(max(id), 0) + 1 FROM members")
    member = Member(id, name, names.skeleton(name), kind, owner, time.time())
    database.put("members", member)
    return member


def add_key(database: Database, member: Member, fingerprint: str) -> None:
    database.run("INSERT INTO keys VALUES (?, ?, ?)", fingerprint, member.id, time.time())


def remove(database: Database, member: Member) -> list[Member]:
    """With their bots. The referee then ends their open games. The name stays taken, since old games bear it."""
    leaving = [member, *bots_of(database, member)]
    for each in leaving:
        database.run("UPDATE members SET is_removed = 1 WHERE id = ?", each.id)
        database.run("DELETE FROM keys WHERE member = ?", each.id)
        database.run("DELETE FROM codes WHERE member = ?", each.id)
        database.run("DELETE FROM challenges WHERE ? IN (challenger, challenged)", each.id)
    return leaving


def _require_free(database: Database, name: str, owner: int | None) -> None:
    """A bot may be named for its owner, and for nobody else."""
    skeleton = names.skeleton(name)
    advice = "choose another with --name" if name.endswith(names.BOT_MARK) else "choose another"
    for reserved in (*names.RESERVED, *(entry.name for entry in house_opponents().entries)):
        if skeleton == names.skeleton(reserved):
            raise StarclashError(f"the name {name} is too like {reserved}, which is reserved: {advice}")
    stem = names.skeleton(name.removesuffix(names.BOT_MARK))
    alike = stem, stem + names.BOT_MARK
    for other in database.rows(Member, "SELECT * FROM members WHERE skeleton IN (?, ?)", *alike):
        if other.skeleton == skeleton or other.id != owner:
            trouble = "is taken" if other.name == name else f"is too like {other.name}"
            raise StarclashError(f"the name {name} {trouble}: {advice}")
