import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from starclash import new_game
from starclash.coach.career import daily, entries
from starclash.coach.career.rating import Rating, interval, suggestion
from starclash.coach.career.service_record import ServiceRecord, Tally
from starclash.engine.game import concede
from starclash.plugins.discovery import built_in
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import write_snapshot
from starclash.storage.progress import Stake
from tests.support import ROOT, step

MONDAY = date(2027, 1, 4)
SAMPLES = ROOT / "tests" / "storage" / "samples"


def ended(start, won=True):
    return replace(start, game=concede(step(start.game)[0], int(won)))


def finished(seed=1, opponent="original", won=True, aids=(), fair=True):
    return ended(
        Snapshot(new_game(6, seed=seed, fair=fair), seats=(PersonSeat(aids=aids), OpponentSeat(opponent))), won
    )


def enter(game, moment):
    return entries.enter(game, moment, Stake.EVERYTHING)


def test_only_the_first_game_from_a_start_is_rated():
    for moment, game in enumerate([finished(1), finished(1, won=False), finished(2, "captain", won=False)]):
        enter(game, moment)
    record = ServiceRecord()
    assert [each.game for each in record.rated] == record.games[::2]
    assert record.tallies == [Tally("original", 1, 1, 0), Tally("captain", 0, 1, 0)]


def test_a_shutout_gives_the_bound_at_which_it_has_one_chance_in_twenty():
    # Odds of 19 to 1 are 400 log 19 = 511.5 points. Ten losses have that chance at 0.7411 each, or 182.7 points.
    assert interval(Rating(), [750], 0) == (None, 1262) and interval(Rating(), [750], 1) == (238, None)
    assert interval(Rating(), [0] * 10, 0) == (None, -182)
    assert interval(Rating(800, 100), [750, 750], 1) == (604, 996)


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [([False], "at most 1262, from 1 rated game without a win."), ([True], "at least 238,"), ([True, False], " to ")],
)
def test_the_report_claims_only_what_the_games_show(cli, outcomes, said):
    for seed, won in enumerate(outcomes):
        enter(finished(seed, won=won), seed)
    out = cli("record")[1]
    assert said in out.splitlines()[0] and "±" not in out
    assert ("You should win" in out) == (len(outcomes) == 2)


def test_a_rating_settles_where_its_results_put_it():
    rating = Rating()
    for game in range(60):
        rating = rating.after(1400, game % 2)
    assert abs(rating.value - 1400) < 60 and rating.margin < Rating().margin / 3


def test_the_suggestion_is_an_even_game_with_a_handicap_only_off_the_ends_of_the_ladder():
    ladder = built_in().entries
    for entry in ladder:
        assert suggestion(Rating(entry.rating), ladder) == (entry.name, (0, 0), 0.5)
    assert suggestion(Rating(2400), ladder)[:2] == ("sovereign", (0, 1))


def test_games_that_end_at_once_are_all_entered_and_each_only_once():
    games = [finished(seed) for seed in range(8)] * 2
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(enter, games, range(16)))
    assert len(ServiceRecord().games) == 8


def test_games_that_are_copied_among_the_saves_are_not_entered(home):
    write_snapshot(finished(), home / "saves" / "autosave-20270104-120000-abcdef.clash")
    write_snapshot(finished(2), home / "older-saves" / "theirs.clash")
    assert ServiceRecord().games == []


def test_a_damaged_entry_is_named_and_the_rest_are_read(cli, home):
    enter(finished(), 1)
    (home / "service" / "bad.json").write_text('{"result": ')
    status, out, err = cli("record")
    assert status == 0 and "1 finished game." in out and "bad.json" in err


def test_a_stored_entry_still_opens(home):
    shutil.copytree(SAMPLES / "v1-service", home / "service")
    (game,) = ServiceRecord().games
    assert ServiceRecord().rating == Rating().after(550, 1) and game.streak_day == MONDAY
    assert (game.opponent, game.result, game.daily) == ("aggressive", "won", MONDAY)


def test_the_command_gives_json(cli):
    assert json.loads(cli("record", "--json")[1])["rating"] is None
    enter(finished(), time.time())
    facts = json.loads(cli("record", "--json")[1])
    assert set(facts) == {"rating", "suggestion", "streak", "opponents", "packs", "games"}
    assert facts["rating"] == facts["games"][0]["rating"] and facts["rating"]["value"] > Rating().value
    assert facts["rating"]["margin"] and (facts["rating"]["low"], facts["rating"]["high"]) == (238, None)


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
        assert status == 0 and "Systems held: 1 1 of 8" in err and "check it" not in err
        daily.result_path(MONDAY).unlink(missing_ok=True)


def test_the_first_attempt_resumes_counts_and_can_be_checked(cli, typed):
    def attempt(*lines):
        typed(*lines)
        return cli("daily", "--date", MONDAY, "--plain", "--trust")[1:]

    attempt("done", "quit", "y")
    out, _ = attempt("done", "resign", "y")
    assert "starclash daily 2027-01-04, Monday" in out and "Lost against aggressive in cycle 3, unaided" in out
    assert "practice" in attempt("done", "resign", "y")[1]
    assert [game.cycles for game in ServiceRecord().games if game.daily] == [2]
    status, shown, _ = cli("show", daily.result_path(MONDAY))
    assert status == 0 and "2027-01-04" in shown


@pytest.mark.parametrize("day", ["tomorrow", "2027-02-30"])
def test_a_date_that_is_none_is_refused(cli, day):
    status, _, err = cli("daily", "--date", day)
    assert status == 2 and "must be a date such as" in err
