"""Finished games, which are open to every member."""

from datetime import date

from msgspec import structs

from ...engine.errors import StarclashError
from ...match.rewind import STAND_IN, retried
from ...snapshot.seats import RETRY
from ...storage.furthest_cycles import Stake
from .. import requests
from ..house_opponents import house_opponents
from ..replies import GameRow, OwnReview
from . import challenges, cycles, daily
from .club import Club, Visit
from .games import GameHeading, KeptGame

_PAGE = 100  # games
_OWN_REVIEWS = 20


def list_finished(club: Club, visit: Visit, request: requests.ListFinished) -> list[GameRow]:
    if request.only_mine:
        sql = """SELECT id FROM seats JOIN games ON id = game
            WHERE member = ? AND game < ? AND ended_at IS NOT NULL ORDER BY game DESC LIMIT ?"""
        ids = club.database.column(sql, visit.member, request.before, _PAGE)
    else:
        sql = "SELECT id FROM games WHERE id < ? AND ended_at IS NOT NULL ORDER BY id DESC LIMIT ?"
        ids = club.database.column(sql, request.before, _PAGE)
    return [KeptGame.find(club, id).row_for(visit.member) for id in ids]


def download(club: Club, visit: Visit, request: requests.Download) -> bytes:
    return opened_to(club, visit, request.game).stored_bytes()


def list_own_reviews(club: Club, visit: Visit, request: requests.ListOwnReviews) -> list[OwnReview]:
    """A retry shares its first cycles with another game, and would count their faults twice."""
    sql = """SELECT game, theirs.name AS opponent, report
        FROM seats AS ours JOIN reviews USING (game, side) JOIN seats AS theirs USING (game)
        WHERE ours.member = ? AND theirs.side != ours.side AND NOT instr(ours.aids, ?) ORDER BY game DESC LIMIT ?"""
    return club.database.rows(OwnReview, sql, visit.member, RETRY, _OWN_REVIEWS)[::-1]


def play_on(club: Club, visit: Visit, request: requests.PlayOn) -> int:
    """Against the same built-in opponent, or a stand-in for a member. Its seed is known, so it is not rated."""
    played, me, side = opened_to(club, visit, request.game), club.member_of(visit), request.side
    challenges.require_room_for_a_game(club, me)
    house = house_opponents()
    opponent = house.named(played.seats[1 - side].name) or house.named(STAND_IN)
    assert opponent
    start = retried(played.snapshot, side, request.cycle)
    title = f"Game {request.game} again, from cycle {start.game.cycle}"
    terms = structs.replace(played.heading.terms, casual=True)
    heading = GameHeading(
        club.next_game_id(),
        title,
        terms,
        played.heading.challenger,
        played.heading.briefed,
        Stake.NOTHING,
        request.cycle,
    )
    heading.day = played.heading.day
    cycles.begin(club, heading, start, (opponent, me) if side else (me, opponent))
    return heading.id


def opened_to(club: Club, visit: Visit, id: int) -> KeptGame:
    """The one gate through which a game's secrets leave the referee."""
    game = KeptGame.find(club, id)
    if not game.is_over:
        raise StarclashError(f"game {id} is still being played, and keeps its secrets until it is over")
    day = game.heading.day
    if day and daily.is_secret_from(club, visit.member, date.fromisoformat(day)):
        raise StarclashError(f"game {id} would give away the daily sector of {day}: finish your own attempt first")
    return game
