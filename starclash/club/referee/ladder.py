"""The ladder. It is on the built-in opponents' scale, and their fixed ratings hold it there."""

from ...coach.career.rating import Rating
from ...storage.furthest_cycles import Stake
from ...storage.service import Result
from ..house_opponents import house_opponents
from ..replies import Kind, Standing
from . import members
from .database import Database
from .games import ClubSeat, KeptGame
from .members import Member

_SCORES = {Result.WON: 1.0, Result.DRAWN: 0.5, Result.LOST: 0.0}


def rate(game: KeptGame) -> None:
    """As it ends. Each side is rated against the other's rating from before the game."""
    database, stake = game.club.database, game.heading.stake
    before = [_rating_at(database, seat) for seat in game.seats]
    for seat in game.seats:
        result = game.result_for(seat)
        assert result
        counts = stake is Stake.EVERYTHING or (stake is Stake.LOSS and result is Result.LOST)
        if not counts or not seat.member:
            continue
        member = members.with_id(database, seat.member)
        after = Rating(member.rating, member.deviation).after(before[1 - seat.side], _SCORES[result])
        seat.rating_change = round(after.value) - round(member.rating)
        member.rating, member.deviation = after.value, after.deviation
        member.rated_games += 1
        database.put("members", member)


def _rating_at(database: Database, seat: ClubSeat) -> int:
    if seat.member:
        return round(members.with_id(database, seat.member).rating)
    entry = house_opponents().named(seat.name)
    assert entry and entry.rating is not None
    return entry.rating


def standings(database: Database) -> list[Standing]:
    """The best first, and after them those who have yet to play a rated game."""
    rows = sorted(map(standing_of, members.everyone(database)), key=_order)
    for rank, row in enumerate(rows, 1):
        if row.games:
            row.rank = rank
    return rows


def with_the_house(rows: list[Standing]) -> list[Standing]:
    house = [Standing(entry.name, entry.rating or 0, 0, 0, Kind.BUILT_IN) for entry in house_opponents().entries]
    return sorted([*rows, *house], key=_order)


def standing_of(member: Member) -> Standing:
    margin = Rating(member.rating, member.deviation).margin
    return Standing(member.name, round(member.rating), margin, member.rated_games, member.kind)


def _order(row: Standing) -> tuple[bool, int]:
    is_unplaced = not row.games and row.kind is not Kind.BUILT_IN
    return is_unplaced, -row.rating
