"""Becoming a member, and what a member can do with their own account."""

import msgspec

from ...engine.errors import StarclashError
from ...storage.settings import VALUES
from .. import limits, requests
from ..replies import Account, Identity, Key, Kind
from . import codes, members
from .club import Club, Visit
from .codes import Code, Purpose


def who_am_i(club: Club, visit: Visit, request: requests.WhoAmI) -> Identity | None:
    member = members.with_key(club.database, visit.fingerprint)
    return member.identity if member else None


def try_code(club: Club, visit: Visit, request: requests.TryCode) -> bool:
    return _code(club, visit, request.code, as_a_bot=False).purpose is not Purpose.KEY


def enrol(club: Club, visit: Visit, request: requests.Enrol) -> Identity:
    """The code is checked first, so that a stranger learns no names; and it is spent only if all goes well."""
    database = club.database
    if known := members.with_key(database, visit.fingerprint):
        raise StarclashError(f"this key is already a member's, as {known.name}")
    code = _code(club, visit, request.code, request.as_a_bot)
    if code.purpose is Purpose.KEY:
        assert code.member
        member = members.with_id(database, code.member)
    else:
        member = members.admit(database, request.name, Kind.BOT if request.as_a_bot else Kind.PERSON, code.member)
    members.add_key(database, member, visit.fingerprint)
    codes.spend(database, code)
    club.aftermath.is_general = True
    return member.identity


def _code(club: Club, visit: Visit, typed: str, as_a_bot: bool) -> Code:
    club.guesses_by_key.require_room(visit.fingerprint)
    club.guesses_by_address.require_room(visit.address)
    code = codes.find(club.database, typed)
    if not code:
        club.guesses_by_key.take(visit.fingerprint)
        club.guesses_by_address.take(visit.address)
        raise StarclashError("that code is wrong, used or expired: check it, or ask for a new one")
    if code.member is None:  # an invitation does for either
        return code
    is_for_a_bot = code.purpose is Purpose.BOT or members.with_id(club.database, code.member).kind is Kind.BOT
    if is_for_a_bot and not as_a_bot:
        raise StarclashError("that code is for a bot: give it to starclash club seat")
    if as_a_bot and not is_for_a_bot:
        raise StarclashError("that code is for a second key of your own: the club's add-bot gives one for a bot")
    return code


def show_account(club: Club, visit: Visit, request: requests.ShowAccount) -> Account:
    sql = "SELECT fingerprint, added_at, fingerprint = ? AS is_in_use FROM keys WHERE member = ? ORDER BY added_at"
    keys = club.database.rows(Key, sql, visit.fingerprint, visit.member)
    return Account(keys, [bot.name for bot in members.bots_of(club.database, club.member_of(visit))])


def code_for_a_key(club: Club, visit: Visit, request: requests.CodeForAKey) -> str:
    if club.database.value("SELECT count(*) FROM keys WHERE member = ?", visit.member) >= limits.KEYS_OF_A_MEMBER:
        raise StarclashError(f"you have {limits.KEYS_OF_A_MEMBER} keys, which is the limit: remove one first")
    return codes.issue(club.database, Purpose.KEY, visit.member)


def code_for_a_bot(club: Club, visit: Visit, request: requests.CodeForABot) -> str:
    if len(members.bots_of(club.database, club.member_of(visit))) >= limits.BOTS_OF_A_MEMBER:
        raise StarclashError(
            f"you have {limits.BOTS_OF_A_MEMBER} bots, which is the limit: the operator can remove one"
        )
    return codes.issue(club.database, Purpose.BOT, visit.member)


def remove_key(club: Club, visit: Visit, request: requests.RemoveKey) -> None:
    """Never the one in use, so that one is always left."""
    if request.fingerprint == visit.fingerprint:
        raise StarclashError("that is the key that you came in with: come in with another to remove it")
    sql = "DELETE FROM keys WHERE member = ? AND fingerprint = ?"
    if not club.database.run(sql, visit.member, request.fingerprint).rowcount:
        raise StarclashError("you have no key with that fingerprint")
    club.database.run("DELETE FROM codes WHERE member = ?", visit.member)  # which that key may have asked for


def keep_settings(club: Club, visit: Visit, request: requests.KeepSettings) -> None:
    settings = {name: value for name, value in request.settings._asdict().items() if value in VALUES[name]}
    stored = msgspec.json.encode(settings).decode()
    club.database.run("UPDATE members SET settings = ? WHERE id = ?", stored, visit.member)
