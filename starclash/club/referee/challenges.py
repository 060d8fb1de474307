"""Challenges and rematches: the ways in which two come to play."""

import time

from msgspec import Struct, structs

from ...engine.errors import StarclashError
from ...storage.furthest_cycles import Stake
from ...text import folded
from .. import limits, requests
from ..clock import Clock
from ..house_opponents import house_opponents
from ..names import ANYONE
from ..replies import Challenged, ChallengeRow, Kind
from ..terms import Terms, start_on
from . import cycles, members
from .club import Club, Visit
from .cycles import Commander
from .games import ClubSeat, GameHeading, own_game
from .members import Member


class OpenChallenge(Struct):
    game: int
    challenger: int
    challenged: int | None
    terms: Terms
    made_at: float
    rematch_of: int | None = None
    is_declined: bool = False  # and the challenger has yet to dismiss it


def challenge(club: Club, visit: Visit, request: requests.Challenge) -> Challenged:
    Clock.parse(request.terms.clock)
    start_on(request.terms)  # so that terms which cannot be met are refused now, and not when they are accepted
    return _challenge(club, club.member_of(visit), _called(club, request.name), request.terms)


def rematch(club: Club, visit: Visit, request: requests.Rematch) -> Challenged:
    """With the sides changed. A handicap stays with its player. If the other has asked already, it begins."""
    game, seat = own_game(club, visit.member, request.game)
    if not game.is_over:
        raise StarclashError(f"game {request.game} is not over yet")
    other, terms = game.facing(seat), game.heading.terms
    sql = "SELECT * FROM challenges WHERE rematch_of = ? AND NOT is_declined"
    if asked := club.database.row(OpenChallenge, sql, request.game):
        if asked.challenger == visit.member:
            return Challenged(asked.game, other.name, has_begun=False)
        return accept(club, visit, requests.Accept(asked.game))
    extra = terms.extra if seat.side == game.heading.challenger else (terms.extra[1], terms.extra[0])
    terms = structs.replace(terms, extra=extra, swapped=seat.side == game.heading.briefed)
    return _challenge(club, club.member_of(visit), _called(club, other.name), terms, request.game)


def is_rematch_offered(club: Club, to: ClubSeat) -> bool:
    sql = "SELECT 1 FROM challenges WHERE rematch_of = ? AND challenged = ? AND NOT is_declined"
    return bool(club.database.value(sql, to.game, to.member))


def accept(club: Club, visit: Visit, request: requests.Accept) -> Challenged:
    asked, me = _open_to(club, visit, request.game), club.member_of(visit)
    if asked.challenger == me.id:
        raise StarclashError("that challenge is your own: it waits for someone else to accept it")
    require_room_for_a_game(club, me)
    challenger = members.with_id(club.database, asked.challenger)
    _remove(club, asked)
    _begin(club, asked.game, challenger, me, asked.terms)
    return Challenged(asked.game, challenger.name, has_begun=True)


def decline(club: Club, visit: Visit, request: requests.Decline) -> None:
    asked = _open_to(club, visit, request.game)
    if asked.challenger == visit.member:
        _remove(club, asked)
    elif asked.challenged is None:
        raise StarclashError("that challenge is to anyone, and stays for the others")
    else:
        asked.is_declined = True
        club.database.put("challenges", asked)
        _announce(club, asked)


def rows_for(club: Club, member: int | None) -> list[ChallengeRow]:
    """Those to the member, then those to anyone, then their own."""
    sql = """
        SELECT game, one.name AS challenger, coalesce(other.name, ?2) AS challenged, challenger = ?1 AS is_mine, terms,
            rematch_of IS NOT NULL AS is_rematch, is_declined
        FROM challenges JOIN members AS one ON one.id = challenger LEFT JOIN members AS other ON other.id = challenged
        WHERE challenger = ?1 OR (coalesce(challenged, ?1) = ?1 AND NOT is_declined)
        ORDER BY is_mine, other.id IS NULL, game"""
    return club.database.rows(ChallengeRow, sql, member, ANYONE)


def drop_expired(club: Club) -> None:
    oldest = time.time() - limits.CHALLENGE_LIFE
    for asked in club.database.rows(OpenChallenge, "SELECT * FROM challenges WHERE made_at < ?", oldest):
        _remove(club, asked)


def require_room_for_a_game(club: Club, member: Member) -> None:
    """A challenge counts as a game of its challenger's, so there is always room when it is accepted."""
    games = club.database.value(
        "SELECT count(*) FROM seats JOIN games ON id = game WHERE member = ? AND is_current AND ended_at IS NULL",
        member.id,
    )
    if games + _open_challenges_of(club, member) >= limits.OPEN_GAMES:
        raise StarclashError(
            f"no room: {member.name} has {limits.OPEN_GAMES} open games and challenges, which is the limit"
        )


def _called(club: Club, name: str) -> Commander | None:
    """None for anyone."""
    house = house_opponents()
    if folded(name) == ANYONE:
        return None
    return house.named(name) or members.named(club.database, name, [ANYONE, *(each.name for each in house.entries)])


def _challenge(
    club: Club, me: Member, other: Commander | None, terms: Terms, rematch_of: int | None = None
) -> Challenged:
    """A built-in opponent takes it at once, and so does a bot that is here."""
    require_room_for_a_game(club, me)
    id = club.next_game_id()
    if other and not isinstance(other, Member):
        _begin(club, id, me, other, terms)
        return Challenged(id, other.name, has_begun=True)
    if other and other.id == me.id:
        raise StarclashError("you cannot challenge yourself")
    if _open_challenges_of(club, me) >= limits.OPEN_CHALLENGES:
        raise StarclashError(f"you have {limits.OPEN_CHALLENGES} open challenges, which is the limit: withdraw one")
    club.challenges.take(me.id)
    if other and other.kind is Kind.BOT and club.is_here(other.id):
        require_room_for_a_game(club, other)
        _begin(club, id, me, other, terms)
        return Challenged(id, other.name, has_begun=True)
    asked = OpenChallenge(id, me.id, other.id if other else None, terms, time.time(), rematch_of)
    club.database.put("challenges", asked)
    _announce(club, asked)
    club.notify(asked.challenged, f"{me.name} challenges you to game {id}")
    return Challenged(id, other.name if other else ANYONE, has_begun=False)


def _begin(club: Club, id: int, challenger: Member, other: Commander, terms: Terms) -> None:
    """A game against one's own bot is never rated, since either side could throw it."""
    if isinstance(other, Member) and other.owner == challenger.id:
        terms = structs.replace(terms, casual=True)
    start = start_on(terms)
    first = start.player_side
    side = 1 - first if terms.swapped else first
    stake = Stake.EVERYTHING if terms.is_rated else Stake.NOTHING
    heading = GameHeading(id, start.title, terms, side, first, stake, start.game.cycle)
    cycles.begin(club, heading, start, (other, challenger) if side else (challenger, other))


def _open_to(club: Club, visit: Visit, id: int) -> OpenChallenge:
    if id not in [row.game for row in rows_for(club, visit.member)]:
        has_begun = club.database.value("SELECT 1 FROM games WHERE id = ?", id)
        raise StarclashError(f"game {id} has begun already" if has_begun else f"no challenge {id} is open to you")
    asked = club.database.row(OpenChallenge, "SELECT * FROM challenges WHERE game = ?", id)
    assert asked
    return asked


def _open_challenges_of(club: Club, member: Member) -> int:
    sql = "SELECT count(*) FROM challenges WHERE challenger = ? AND NOT is_declined"
    return int(club.database.value(sql, member.id))


def _remove(club: Club, asked: OpenChallenge) -> None:
    club.database.run("DELETE FROM challenges WHERE game = ?", asked.game)
    _announce(club, asked)


def _announce(club: Club, asked: OpenChallenge) -> None:
    club.aftermath.members.update((asked.challenger, asked.challenged))
    if asked.challenged is None:
        club.aftermath.is_general = True
