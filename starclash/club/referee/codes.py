"""Codes, each of which admits one key, once. Only their digests are kept."""

import hashlib
import secrets
import time
from enum import StrEnum, auto

from msgspec import Struct

from .. import limits
from .database import Database

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's, which has no two that look alike
_MISREADINGS = str.maketrans("oil", "011")
_GROUPS, _GROUP = 4, 4  # 80 bits in all


class Purpose(StrEnum):
    INVITATION = auto()  # the operator's, for a person or a bot
    KEY = auto()  # for another key of a member's
    BOT = auto()  # a member's, for a bot of theirs


class Code(Struct):
    digest: str
    purpose: Purpose
    member: int | None
    expires_at: float


def issue(database: Database, purpose: Purpose, member: int | None = None, life: float = limits.OWN_CODE_LIFE) -> str:
    """A member's new code takes the place of their last for that purpose."""
    groups = ["".join(secrets.choice(_ALPHABET) for _ in range(_GROUP)) for _ in range(_GROUPS)]
    text = "-".join(groups)
    database.run("DELETE FROM codes WHERE member = ? AND purpose = ?", member, purpose)
    database.put("codes", Code(_digest(text), purpose, member, time.time() + life))
    return text


def find(database: Database, typed: str) -> Code | None:
    return database.row(Code, "SELECT * FROM codes WHERE digest = ? AND expires_at > ?", _digest(typed), time.time())


def spend(database: Database, code: Code) -> None:
    database.run("DELETE FROM codes WHERE digest = ? OR expires_at < ?", code.digest, time.time())


def _digest(typed: str) -> str:
    """Whatever its case, and whatever dashes, quotes or spaces have come with it."""
    bare = "".join(filter(str.isalnum, typed.lower())).translate(_MISREADINGS)
    return hashlib.sha256(bare.encode()).hexdigest()
