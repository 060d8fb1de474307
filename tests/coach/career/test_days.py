"""The daily's par, its calendar, and the result that is shared."""

import re
import shutil
from datetime import timedelta

import pytest

from starclash.coach.career import daily, days, par
from starclash.coach.career.days import DailyGame, DayPlayed
from starclash.coach.career.service_record import ServiceRecord
from starclash.phrasing.daily import sparkline, to_share
from starclash.play.replays.problem_state import Attempt
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.surrender import is_beaten
from starclash.storage.daily_notes import DailyNotes, Par, ProblemResult, read_notes
from starclash.storage.service import Result
from tests.coach.career.games import MONDAY, SAMPLES, ended, enter, moment
from tests.support import course, sector, star

WON = DailyGame("original", Result.WON, 17, chances=(50, 30, 70, 100))


def test_par_is_the_cycle_in_which_admiral_could_take_the_surrender_and_is_worked_out_once(monkeypatch):
    cycle = par.par_of(MONDAY).cycle
    games = course(daily.start_of(MONDAY).game, ("admiral", "aggressive"), cycle - 1)
    assert [game.cycle for game in games if is_beaten(game.view(1))] == [cycle]
    monkeypatch.delattr(par, "ParRace")
    assert par.par_of(MONDAY) == Par(cycle)


def test_there_is_no_par_where_admiral_is_beaten():
    hopeless = Snapshot(sector(star(0, 1, (1, 0)), star(1, 9, (0, 90))), seats=(PersonSeat(), OpponentSeat("original")))
    assert par.ParRace(hopeless).run() == Par(None)


@pytest.mark.parametrize(
    ("cycle", "said", "is_made"),
    [(19, "2 under par", True), (17, "level with par", True), (12, "5 over par", False), (None, "could not", True)],
)
def test_a_win_is_set_against_the_par(cycle, said, is_made):
    played = DayPlayed(MONDAY, WON, Par(cycle))
    assert to_share(played)[1].endswith(said) and played.made_par == is_made


def test_a_result_is_three_lines_that_own_up_to_any_aid():
    played = DayPlayed(MONDAY, WON._replace(aids=("hint",), by_surrender=True), Par(19), ProblemResult(1, True), 4)
    assert to_share(played) == [
        "starclash daily 2027-01-04, against original",
        "▅▃▆█ Won by surrender in cycle 17, 2 under par",
        "With hint. 4 days in a row. Problem solved at the first try.",
    ]
    lost = played._replace(game=WON._replace(result=Result.LOST))
    assert "par" not in to_share(lost)[1] and not lost.made_par
    assert sparkline([0, 14, 29, 43, 57, 71, 86, 100]) == "▁▂▃▄▅▆▇█"


def test_a_days_streak_ends_with_that_day():
    for day in (0, 1, 3):
        enter(ended(daily.start_of(MONDAY + timedelta(day))), moment(day))
    week = days.played_in([MONDAY + timedelta(day) for day in range(4)], ServiceRecord())
    assert [each.streak for each in week.values()] == [1, 2, 0, 1]


def test_a_problems_tries_add_up_until_it_is_solved_and_help_is_not_forgotten():
    for sitting in (Attempt(2, helped=True), Attempt(1, solved=True), Attempt(5)):
        daily.problem_noter(MONDAY)(sitting)
    assert read_notes(MONDAY).problem == ProblemResult(3, solved=True, helped=True)


def test_stored_notes_still_open(home):
    shutil.copytree(SAMPLES / "v1-daily-notes", home / "daily")
    assert read_notes(MONDAY) == DailyNotes(par=Par(19), problem=ProblemResult(2, solved=True))


def test_notes_that_cannot_be_read_are_put_aside_and_not_overwritten(home):
    par.keep_par(MONDAY, Par(19))
    (path,) = (home / "daily").iterdir()
    path.write_text('{"version": 2}')
    par.keep_par(MONDAY, Par(20))
    assert read_notes(MONDAY).par == Par(20) and '{"version": 2}' in [
        each.read_text() for each in path.parent.iterdir()
    ]


def test_a_day_from_the_first_release_is_in_the_calendar_and_can_be_shared(cli, home):
    shutil.copytree(SAMPLES / "v1-service", home / "service")
    assert "Monday 4: Won in cycle" in cli("daily", "--calendar", "--plain", "--date", "2027-01-20")[1]
    assert re.search(r"\[4\] +5 .* 10\n won\n", cli("daily", "--calendar", "--date", MONDAY)[1])
    title, result, _ = cli("daily", "--copy", "--date", MONDAY)[1].splitlines()
    assert title.endswith("against aggressive") and result.endswith(" par")


def test_a_sparkline_has_a_form_in_ascii_and_there_is_nothing_to_copy_before_the_game(cli):
    status, _, err = cli("daily", "--copy", "--date", MONDAY)
    assert status and "no result to copy" in err
    enter(ended(daily.start_of(MONDAY)), moment(0))
    out = cli("daily", "--copy", "--ascii", "--date", MONDAY)[1]
    assert "# Won" in out and "?" not in out
