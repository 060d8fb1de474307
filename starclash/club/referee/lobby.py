"""The first screen, and the ladder. What they cost does not grow with the finished games."""

import math

from .. import requests
from ..replies import GameRow, Overview, Standing
from . import challenges, ladder
from .club import Club, Visit
from .games import KeptGame

_LEADERS = 40


def show_overview(club: Club, visit: Visit, request: requests.ShowOverview) -> Overview:
    database, me = club.database, club.member_of(visit)
    current = database.column("SELECT game FROM seats INDEXED BY current_seats WHERE member = ? AND is_current", me.id)
    standings = ladder.standings(database)
    return Overview(
        games=sorted((KeptGame.find(club, id).row_for(me.id) for id in current), key=_urgency),
        challenges=challenges.rows_for(club, me.id),
        here=sorted({each.name for each in club.visits if each.member}, key=str.casefold),
        leaders=[row for row in standings[:_LEADERS] if row.rank],
        me=next(row for row in standings if row.name == me.name),
    )


def show_ladder(club: Club, visit: Visit, request: requests.ShowLadder) -> list[Standing]:
    return ladder.with_the_house(ladder.standings(club.database))


def _urgency(row: GameRow) -> tuple[bool, bool, float, int]:
    seconds = row.seconds_left if row.your_move else row.their_seconds_left
    return not row.your_move, not row.awaits_me, math.inf if seconds is None else seconds, row.game
