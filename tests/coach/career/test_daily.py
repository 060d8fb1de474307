"""The daily sector, its streak and its lines to share."""

import time
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from msgspec import structs

from starclash.coach.career import daily
from starclash.coach.career.service_record import ServiceRecord
from starclash.engine.setup import is_mirrored
from starclash.plugins.discovery import built_in
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.storage.files import write_snapshot
from tests.coach.career.games import MONDAY, ended, enter, finished
from tests.support import played


def test_the_daily_sector_is_pinned_to_its_date_and_hardens_through_the_week():
    assert daily.seed_of(MONDAY) == 66802069026154825328052881
    week = [daily.start_of(MONDAY + timedelta(days)) for days in range(7)]
    ratings = [built_in().named(start.seats[1].name).rating for start in week]
    assert ratings == sorted(ratings) and len({start.game.sector for start in week}) == 7


def test_a_game_is_a_daily_one_by_its_sector_and_opponent_and_not_by_its_title():
    start = daily.start_of(MONDAY)
    assert daily.day_of(replace(ended(start), title="")) == MONDAY
    assert daily.day_of(start.with_seat(1, OpponentSeat("random"))) is None
    assert daily.day_of(replace(finished(), title=start.title)) is None


def moment(days, hour=12):
    """By the local clock."""
    return (datetime(MONDAY.year, MONDAY.month, MONDAY.day, hour) + timedelta(days)).timestamp()


def finish_daily(days, at, won=True, aids=()):
    enter(ended(daily.start_of(MONDAY + timedelta(days)).with_seat(0, PersonSeat(aids=aids)), won), at)


def streak(now):
    return daily.streak(ServiceRecord().games, now)


@pytest.fixture
def move_to(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()


def test_the_streak_counts_days_in_a_row_that_were_played_on_the_day():
    for days, late in [(0, 0), (1, 5), (2, 0), (3, 1), (4, 0)]:
        finish_daily(days, moment(days + late))
    assert [streak(moment(days)) for days in (4, 5, 6)] == [3, 3, 0]


def test_a_day_that_was_tried_early_can_still_be_earned():
    for days in range(3):
        finish_daily(days, moment(-5), won=False)
    assert streak(moment(2)) == 0
    finish_daily(0, moment(0))
    finish_daily(1, moment(0))
    finish_daily(2, moment(2))
    assert streak(moment(2)) == 3


@pytest.mark.parametrize(("aid", "earned"), [("deputy", 0), ("hint", 1), ("mopping up", 1)])
def test_a_day_that_was_left_to_the_deputy_is_not_earned(aid, earned):
    finish_daily(0, moment(0), aids=(aid,))
    assert streak(moment(0)) == earned


@pytest.mark.parametrize(
    ("there", "hour", "late", "here"), [("EAST-14", 0, 0, "WEST+12"), ("WEST+12", 23, 1, "EAST-14")]
)
def test_a_streak_is_the_same_wherever_the_computer_is_now(move_to, there, hour, late, here):
    move_to(there)
    for days in range(3):
        finish_daily(days, moment(days + late, hour))
    now = moment(2 + late, hour)
    move_to(here)
    assert streak(now) == 3 and ServiceRecord().games[0].ended_on == MONDAY + timedelta(late)


def test_the_lines_to_share_outlast_the_result_file(cli, typed):
    finish_daily(0, moment(0))
    write_snapshot(finished(), daily.result_path(MONDAY))
    for _ in ("another game in its place", "no file"):
        typed("quit")
        status, _, err = cli("daily", "--date", MONDAY, "--plain", "--trust")
        assert status == 0 and "█ Won by surrender in cycle 2" in err and "check it" not in err
        daily.result_path(MONDAY).unlink(missing_ok=True)


def test_the_first_attempt_resumes_counts_and_can_be_checked(cli, typed):
    def attempt(*lines):
        typed(*lines)
        return cli("daily", "--date", MONDAY, "--plain", "--trust")[1:]

    attempt("done", "quit", "y")
    out, _ = attempt("done", "resign", "y")
    assert "starclash daily 2027-01-04, against aggressive" in out and "▁ Lost in cycle 3\nUnaided." in out
    assert "practice" in attempt("done", "resign", "y")[1]
    assert [game.cycles for game in ServiceRecord().games if game.daily] == [2]
    status, shown, _ = cli("show", daily.result_path(MONDAY))
    assert status == 0 and "2027-01-04" in shown


@pytest.mark.parametrize("day", ["tomorrow", "2027-02-30"])
def test_a_date_that_is_none_is_refused(cli, day):
    status, _, err = cli("daily", "--date", day)
    assert status == 2 and "must be a date such as" in err


def test_every_day_of_the_week_keeps_its_opponent_and_its_size_and_is_fair():
    """Results that people have shared depend on these."""
    week = [daily.start_of(MONDAY + timedelta(days)) for days in range(7)]
    opponents = ["aggressive", "original", "original", "captain", "commodore", "admiral", "sovereign"]
    assert [start.seats[1].name for start in week] == opponents
    assert [len(start.game.sector.names) for start in week] == [8, 8, 12, 10, 12, 12, 12]
    assert all(is_mirrored(start.game) for start in week)


@pytest.mark.parametrize(("late", "is_on_time"), [(-2, False), (-1, True), (1, True), (2, False)])
def test_a_day_may_be_earned_one_day_early_or_late(late, is_on_time):
    assert daily.is_on_time(MONDAY, MONDAY + timedelta(late)) == is_on_time


def test_the_systems_held_are_the_players_at_ten_even_steps():
    game = played(18)
    assert daily.systems_held(game) == tuple(game.at(cycle).position.owners.count(0) for cycle in range(1, 20, 2))


def test_the_result_file_is_trusted_only_while_it_agrees_with_the_entry():
    finished_daily = ended(daily.start_of(MONDAY))
    entry = enter(finished_daily, moment(0))
    assert daily.result_in_file(entry) == daily.result_in_file(structs.replace(entry, held=())) == finished_daily.game
    for other in (structs.replace(entry, cycles=2), structs.replace(entry, held=(1, 2))):
        assert daily.result_in_file(other) is None
