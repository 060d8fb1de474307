"""The club's own daily sector.

It is laid out by a secret seed, which no visitor is ever sent. Each attempt then has dice of its own, so that
the file of one member's finished game cannot tell another member a roll.
"""

from dataclasses import replace
from datetime import UTC, date, datetime

from ...coach.career.daily import WEEK, days_running
from ...coach.career.days import DailyGame, DayPlayed
from ...engine.ending import Reason
from ...engine.errors import StarclashError
from ...engine.setup import fresh_seed, new_game
from ...phrasing.months import days_of
from ...snapshot.seats import DEPUTY, MOPPING_UP, OpponentSeat, PersonSeat
from ...snapshot.snapshot import Snapshot
from ...storage.daily_notes import Par, ProblemResult
from ...storage.furthest_cycles import Stake
from ...storage.service import Result
from .. import requests
from ..house_opponents import house_opponents
from ..replies import DailyResult, DailyTable
from ..terms import Terms
from . import challenges, cycles
from .club import Club, Visit
from .games import GameHeading, KeptGame

_EARLIEST = date(1983, 1, 1)
_OWN_ATTEMPTS = "FROM games CROSS JOIN seats ON game = id WHERE is_first_attempt AND member = ?"


def today() -> date:
    """The same for members in every land."""
    return datetime.now(UTC).date()


def require_begun(day: date) -> None:
    if not _EARLIEST <= day <= today():
        raise StarclashError(f"the day must be from {_EARLIEST} to {today()}, which is today in UTC")


def play_daily(club: Club, visit: Visit, request: requests.PlayDaily) -> int:
    """A member has one attempt, and this returns it whether it is new, open or over."""
    day, me = today(), club.member_of(visit)
    if attempt := _attempt_of(club, me.id, day):
        return attempt.heading.id
    challenges.require_room_for_a_game(club, me)
    start, opponent = start_of(club, day), house_opponents().named(WEEK[day.weekday()].opponent)
    assert opponent
    terms = Terms(WEEK[day.weekday()].systems)
    heading = GameHeading(club.next_game_id(), start.title, terms, 0, 0, Stake.EVERYTHING, start.game.cycle)
    heading.day, heading.is_first_attempt = str(day), True
    cycles.begin(club, heading, replace(start, game=replace(start.game, seed=fresh_seed())), (me, opponent))
    _ask_for_par(club, day)
    return heading.id


def start_of(club: Club, day: date) -> Snapshot:
    club.database.run("INSERT OR IGNORE INTO dailies (day, seed) VALUES (?, ?)", str(day), str(fresh_seed()))
    seed = int(club.database.value("SELECT seed FROM dailies WHERE day = ?", str(day)))
    _, opponent, systems = WEEK[day.weekday()]
    return Snapshot(
        new_game(systems, seed=seed, fair=True), f"Club daily {day}", (PersonSeat(), OpponentSeat(opponent))
    )


def show_daily(club: Club, visit: Visit, request: requests.ShowDaily) -> DailyTable:
    day = request.day or today()
    require_begun(day)
    ids = club.database.column("SELECT id FROM games WHERE day = ? AND is_first_attempt ORDER BY id", str(day))
    attempts = [KeptGame.find(club, id) for id in ids]
    if attempts or day == today():
        _ask_for_par(club, day)
    results = [
        DailyResult(game.heading.id, game.seats[0].name, result) for game in attempts if (result := _result(game))
    ]
    return DailyTable(
        day=day,
        today=today(),
        results=sorted(results, key=lambda result: _merit(result.game), reverse=True),
        playing=[game.seats[0].name for game in attempts if not game.is_over],
        my_game=next((game.heading.id for game in attempts if game.seat_of(visit.member)), None),
        month=_played_on(club, visit.member, days_of(day)),
    )


def played_in(club: Club, game: KeptGame) -> DayPlayed | None:
    if not (game.heading.day and game.heading.is_first_attempt):
        return None
    return _played_on(club, game.seats[0].member, [date.fromisoformat(game.heading.day)])[0]


def is_secret_from(club: Club, member: int | None, day: date) -> bool:
    """Whether the member has yet to finish an attempt at that day's sector, and still may."""
    attempt = _attempt_of(club, member, day)
    return not attempt.is_over if attempt else day >= today()


def keep_par(club: Club, day: date, par: Par) -> None:
    club.database.run("UPDATE dailies SET par = ? WHERE day = ?", par.cycle or 0, str(day))
    club.aftermath.members.update(visit.member for visit in club.visits)


def note_problem(club: Club, visit: Visit, request: requests.NoteProblem) -> None:
    """Once it is solved, nothing more counts."""
    require_begun(request.day)
    result, earlier = request.result, _problem_result(club, visit.member, request.day)
    if not (earlier and earlier.solved):
        row = visit.member, str(request.day), result.tries, result.solved, result.helped
        club.database.run("REPLACE INTO problem_results VALUES (?, ?, ?, ?, ?)", *row)


def _played_on(club: Club, member: int | None, days: list[date]) -> list[DayPlayed]:
    """A day is earned for the streak by finishing its sector without a deputy."""
    sql = f"SELECT day {_OWN_ATTEMPTS} AND day IS NOT NULL AND ended_at IS NOT NULL AND NOT instr(aids, ?)"
    earned = set(map(date.fromisoformat, club.database.column(sql, member, DEPUTY)))
    played = []
    for day in days:
        attempt, streak = _attempt_of(club, member, day), days_running(earned, day) if day in earned else 0
        game = _result(attempt) if attempt else None
        played.append(DayPlayed(day, game, _par(club, day), _problem_result(club, member, day), streak))
    return played


def _attempt_of(club: Club, member: int | None, day: date) -> KeptGame | None:
    id = club.database.value(f"SELECT id {_OWN_ATTEMPTS} AND day = ?", member, str(day))
    return KeptGame.find(club, id) if id else None


def _par(club: Club, day: date) -> Par | None:
    cycle = club.database.value("SELECT par FROM dailies WHERE day = ?", str(day))
    return None if cycle is None else Par(cycle or None)


def _ask_for_par(club: Club, day: date) -> None:
    if not _par(club, day):
        club.aftermath.days_without_par.add(day)


def _problem_result(club: Club, member: int | None, day: date) -> ProblemResult | None:
    sql = "SELECT tries, solved, helped FROM problem_results WHERE member = ? AND day = ?"
    return club.database.row(ProblemResult, sql, member, str(day))


def _result(attempt: KeptGame) -> DailyGame | None:
    ours, theirs = attempt.seats
    if not (result := attempt.result_for(ours)):
        return None
    by_surrender = result is Result.WON and attempt.heading.reason == Reason.RESIGNATION
    return DailyGame(theirs.name, result, attempt.heading.cycle, by_surrender, ours.aids_taken)


def _merit(game: DailyGame) -> tuple[bool, bool, int]:
    """Unaided wins come first, the quickest at their head. Of the losses, the longest held out does."""
    won = game.result is Result.WON
    return won, not set(game.aids) - {MOPPING_UP}, -game.cycle if won else game.cycle
