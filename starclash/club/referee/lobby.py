"""The first screen, and the ladder. What they cost does not grow with the finished games."""

import math

from .. import requests
from ..replies import GameRow, Overview, Standing
from . import challenges, ladder
from .club import Club, Visit
from .games import KeptGame

_LEADERS = 30


def show_overview(club: Club, visit: Visit, request: requests.ShowOverview) -> Overview:
    database, me = club.database, club.member_of(visit)
    current = database.column("SELECT game FROM seats INDEXED BY current_seats WHERE member = ? AND is_current", me.id)
    return Overview(
        games=sorted((KeptGame.find(club, id).row_for(me.id) for id in current), key=_urgency),
        challenges=challenges.rows_for(club, me.id),
        here=sorted({each.name for each in club.visits if each.member}, key=str.casefold),
        leaders=ladder.leaders(database, _LEADERS),
        me=ladder.place_of(database, me),
    )


def opponents_of(club: Club, member: int) -> set[int | None]:
    sql = """SELECT theirs.member FROM seats AS ours INDEXED BY current_seats CROSS JOIN seats AS theirs USING (game)
        WHERE ours.member = ? AND ours.is_current AND theirs.side != ours.side"""
    return set(club.database.column(sql, member))


def show_ladder(club: Club, visit: Visit, request: requests.ShowLadder) -> list[Standing]:
    return ladder.whole(club.database)


def _urgency(row: GameRow) -> tuple[bool, bool, float, int]:
    seconds = row.running_clock
    return not row.your_move, not row.awaits_me, math.inf if seconds is None else seconds, row.game
