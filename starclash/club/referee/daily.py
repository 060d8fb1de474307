"""The club's own daily sector.

It is laid out by a secret seed, which never leaves the referee. Each attempt then has dice of its own, so that
the file of one member's finished game cannot tell another member a roll.
"""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from ...coach.career.daily import WEEK
from ...engine.setup import fresh_seed, new_game
from ...snapshot.seats import MOPPING_UP
from ...snapshot.snapshot import Snapshot
from ...storage.best_results import Achievement, achievement_in
from ...storage.furthest_cycles import Stake
from .. import requests
from ..house_opponents import house_opponents
from ..replies import DailyResult, DailyTable
from ..terms import Terms
from . import challenges, cycles
from .club import Club, Visit
from .games import GameHeading, KeptGame


def today() -> date:
    """The same for members in every land."""
    return datetime.now(UTC).date()


def play_daily(club: Club, visit: Visit, request: requests.PlayDaily) -> int:
    """A member has one attempt, and this returns it whether it is new, open or over."""
    day, me = today(), club.member_of(visit)
    if attempt := attempt_of(club, me.id, day):
        return attempt.heading.id
    challenges.require_room_for_a_game(club, me)
    _, name, systems = WEEK[day.weekday()]
    opponent = house_opponents().named(name)
    assert opponent
    sector = new_game(systems, seed=_seed_of(club, day), fair=True)
    start = Snapshot(replace(sector, seed=fresh_seed()), f"Club daily {day}")
    heading = GameHeading(club.next_game_id(), start.title, Terms(systems), 0, 0, Stake.EVERYTHING, sector.cycle)
    heading.day, heading.is_first_attempt = str(day), True
    cycles.begin(club, heading, start, (me, opponent))
    club.aftermath.is_general = True
    return heading.id


def show_daily(club: Club, visit: Visit, request: requests.ShowDaily) -> DailyTable:
    day = today() - timedelta(request.days_ago)
    attempts = _attempts(club, day)
    finished = sorted((game for game in attempts if game.is_over), key=_merit, reverse=True)
    mine = next((game.heading.id for game in attempts if game.seat_of(visit.member)), None)
    playing = [game.seats[0].name for game in attempts if not game.is_over]
    return DailyTable(str(day), list(map(_result, finished)), playing, mine)


def is_secret_from(club: Club, member: int | None, day: date) -> bool:
    """Whether the member has yet to finish an attempt at that day's sector, and still may."""
    attempt = attempt_of(club, member, day)
    return not attempt.is_over if attempt else day >= today()


def attempt_of(club: Club, member: int | None, day: date) -> KeptGame | None:
    sql = "SELECT id FROM games CROSS JOIN seats ON game = id WHERE day = ? AND is_first_attempt AND member = ?"
    id = club.database.value(sql, str(day), member)
    return KeptGame.find(club, id) if id else None


def _attempts(club: Club, day: date) -> list[KeptGame]:
    ids = club.database.column("SELECT id FROM games WHERE day = ? AND is_first_attempt ORDER BY id", str(day))
    return [KeptGame.find(club, id) for id in ids]


def _seed_of(club: Club, day: date) -> int:
    club.database.run("INSERT OR IGNORE INTO dailies (day, seed) VALUES (?, ?)", str(day), str(fresh_seed()))
    return int(club.database.value("SELECT seed FROM dailies WHERE day = ?", str(day)))


def _achievement(game: KeptGame) -> Achievement:
    snapshot = game.snapshot
    achievement = achievement_in(snapshot.game.outcome, snapshot.game.cycle, snapshot.seats)
    assert achievement
    return achievement


def _merit(game: KeptGame) -> tuple[bool, bool, int]:
    """Unaided wins come first, the quickest at their head. Of the losses, the longest held out does."""
    won, cycle, aids, _ = _achievement(game)
    return won, not set(aids) - {MOPPING_UP}, -cycle if won else cycle


def _result(game: KeptGame) -> DailyResult:
    seat, achievement = game.seats[0], _achievement(game)
    outcome = game.result_for(seat)
    assert outcome
    return DailyResult(seat.game, seat.name, outcome, achievement.cycle, achievement.by_surrender, achievement.aids)
