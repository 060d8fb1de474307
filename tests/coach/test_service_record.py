import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from starclash import new_game
from starclash.coach import daily
from starclash.coach.entering import enter
from starclash.coach.rating import Rating, suggestion
from starclash.coach.service_record import ServiceRecord, Tally
from starclash.engine.game import concede
from starclash.match.rewind import retried
from starclash.plugins.discovery import built_in
from starclash.storage.files import write_snapshot
from starclash.storage.seats import OpponentSeat, PersonSeat
from starclash.storage.snapshot import Snapshot
from tests.support import ROOT, step

MONDAY = date(2027, 1, 4)
SAMPLES = ROOT / "tests" / "storage" / "samples"


def ended(start, won=True):
    return replace(start, game=concede(step(start.game)[0], int(won)))


def finished(seed=1, opponent="original", won=True, aids=(), fair=True):
    return ended(
        Snapshot(new_game(6, seed=seed, fair=fair), seats=(PersonSeat(aids=aids), OpponentSeat(opponent))), won
    )


def test_only_the_first_unaided_game_on_a_fair_sector_against_a_built_in_opponent_is_rated():
    games = [
        finished(1),
        finished(1, won=False),
        finished(2, aids=("hint",)),
        finished(3, fair=False),
        finished(4, "mine"),
        ended(retried(finished(5), 0, 1)),
    ]
    for moment, game in enumerate(games):
        enter(game, moment)
    record = ServiceRecord()
    assert len(record.games) == 6 and [each.game for each in record.rated] == record.games[:1]
    assert record.tallies == [Tally("original", 3, 1, 0), Tally("mine", 1, 0, 0)]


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


def test_it_takes_in_finished_saves_and_keeps_them_when_the_saves_go(home):
    shutil.copytree(SAMPLES / "v1-home", home)
    write_snapshot(finished(), home / "saves" / "mine.clash")
    write_snapshot(retried(finished(2), 0, 1), home / "saves" / "open.clash")
    (home / "saves" / "junk.clash").write_text("junk")
    record = ServiceRecord()
    assert len(record.games) == 2 and sum(pack.won for pack in record.packs) == 1
    shutil.rmtree(home / "saves")
    assert ServiceRecord().games == record.games


def test_a_damaged_entry_is_named_and_the_rest_are_read(cli, home):
    enter(finished(), 1)
    (home / "service" / "bad.json").write_text('{"result": ')
    status, out, err = cli("record")
    assert status == 0 and "1 finished game." in out and "bad.json" in err


def test_a_stored_entry_still_opens(home):
    shutil.copytree(SAMPLES / "v1-service", home / "service")
    (game,) = ServiceRecord().games
    assert (game.opponent, game.result, game.daily) == ("aggressive", "won", MONDAY)


def test_the_command_gives_json(cli):
    assert json.loads(cli("record", "--json")[1])["rating"] is None
    enter(finished(), time.time())
    facts = json.loads(cli("record", "--json")[1])
    assert set(facts) == {"rating", "suggestion", "streak", "opponents", "packs", "games"}
    assert facts["rating"] == facts["games"][0]["rating"] and facts["rating"]["value"] > Rating().value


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


def test_the_streak_counts_days_in_a_row_that_were_played_on_the_day():
    def play(day, late=0):
        enter(ended(daily.start_of(day)), datetime(day.year, day.month, day.day + late, 12).timestamp())

    for days, late in [(0, 0), (1, 5), (2, 0), (3, 1), (4, 0)]:
        play(MONDAY + timedelta(days), late)
    games = ServiceRecord().games
    assert [daily.streak(games, MONDAY + timedelta(days)) for days in (4, 5, 6)] == [3, 3, 0]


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
