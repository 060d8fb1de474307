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
        after = Rating(member.rating, member.deviation).after(before[1 - seat.side], result.score)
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


def leaders(database: Database, most: int = -1) -> list[Standing]:
    """Only a member who has played a rated game has a rank."""
    sql = "SELECT * FROM members WHERE rated_games AND NOT is_removed ORDER BY rating DESC, id LIMIT ?"
    return [standing_of(member, rank) for rank, member in enumerate(database.rows(Member, sql, most), 1)]


def place_of(database: Database, member: Member) -> Standing:
    sql = "SELECT count(*) + 1 FROM members WHERE rated_games AND NOT is_removed AND (-rating, id) < (?, ?)"
    return standing_of(member, database.value(sql, -member.rating, member.id) if member.rated_games else None)


def whole(database: Database) -> list[Standing]:
    """With the built-in opponents in their places, and at the end the members who have no rank."""
    house = [Standing(entry.name, entry.rating or 0, 0, 0, Kind.BUILT_IN) for entry in house_opponents().entries]
    placed = sorted([*leaders(database), *house], key=lambda row: -row.rating)
    return [*placed, *(standing_of(member) for member in members.everyone(database) if not member.rated_games)]


def standing_of(member: Member, rank: int | None = None) -> Standing:
    rating = Rating(member.rating, member.deviation)
    figures = round(rating.value), rating.margin, member.rated_games
    return Standing(member.name, *figures, member.kind, rank, is_provisional=not rating.is_settled)
