"""The service record, as a player reads it."""

import json
import shutil
import time
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from msgspec import structs

from starclash.coach.career import entries
from starclash.coach.career.rating import Rating
from starclash.coach.career.service_record import ServiceRecord, Tally
from starclash.engine.game import begin
from starclash.storage import best_results, service
from starclash.storage.files import write_snapshot
from starclash.storage.library import pack_named
from starclash.storage.service import Company, Result
from tests.coach.career.games import MONDAY, SAMPLES, ended, enter, finished


def test_only_the_first_game_from_a_start_is_rated():
    for moment, game in enumerate([finished(1), finished(1, won=False), finished(2, "captain", won=False)]):
        enter(game, moment)
    record = ServiceRecord()
    assert [each.game for each in record.rated] == record.games[::2]
    assert record.tallies == [Tally("original", 1, 1, 0), Tally("captain", 0, 1, 0)]


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ([False], "(provisional), from 1 rated game. Without a win, the games show only that it is at most 1262."),
        ([True], "at least 238."),
        ([True] * 12, "(provisional), from 12 rated games."),
        ([True, False], "(provisional), from 2 rated games."),
        ([True, False] * 5, ", from 10 rated games. It is very likely from "),
    ],
)
def test_the_report_claims_only_what_the_games_show(cli, outcomes, said):
    write_entries(*({"rated_as": Result.WON if won else Result.LOST} for won in outcomes))
    out = cli("record")[1]
    assert said in out.splitlines()[0] and "±" not in out
    assert ("provisional" in out.splitlines()[0]) == ("very likely" not in said)
    assert ("You should win" in out) == (len(set(outcomes)) == 2)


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


def test_a_game_keeps_the_rating_that_its_opponent_had(monkeypatch):
    for seed, rating in enumerate((1450, 1700)):
        monkeypatch.setattr(entries, "rating_of", lambda label, then=rating: then)
        enter(finished(seed, "sovereign"), seed)
    assert ServiceRecord().rating == Rating().after(1450, 1).after(1700, 1)


def test_the_entries_of_the_first_release_keep_the_scale_that_they_were_played_on(home):
    shutil.copytree(SAMPLES / "v1-ladder", home / "service")
    assert [each.game.opponent_rating for each in ServiceRecord().rated] == [0, 550, 750, 950, 1150, 1300, 1450]


def test_the_command_gives_json(cli):
    assert json.loads(cli("record", "--json")[1])["rating"] is None
    enter(finished(), time.time())
    facts = json.loads(cli("record", "--json")[1])
    assert set(facts) == {"rating", "suggestion", "streak", "opponents", "packs", "games", "themes"}
    assert facts["rating"] == facts["games"][0]["rating"] and facts["rating"]["value"] > Rating().value
    assert facts["rating"]["margin"] and (facts["rating"]["low"], facts["rating"]["high"]) == (238, None)


def moment(days, hour=12):
    """By the local clock."""
    return (datetime(MONDAY.year, MONDAY.month, MONDAY.day, hour) + timedelta(days)).timestamp()


def write_entries(*changes):
    """Each is an unrated win over original from a start of its own, but for its changes."""
    for number, changed in enumerate(changes):
        win = structs.replace(entries.described(finished(), number), start=str(number))
        service.write(str(number), structs.replace(win, **changed))


def test_the_rating_is_that_after_the_latest_game_and_a_draw_counts_half():
    draw = {"rated_as": Result.DRAWN, "opponent_rating": 0}
    write_entries({"rated_as": Result.WON}, {"rated_as": Result.WON}, draw)
    record = ServiceRecord()
    assert record.rating == Rating().after(750, 1).after(750, 1).after(0, 0.5)
    assert [each.interval.is_closed for each in record.rated] == [False, False, True]
    assert record.interval == record.rated[2].interval


def test_a_run_of_wins_is_a_shutout_however_long():
    """Two wins have one chance in twenty at 0.2236 each, which is 216.2 below the opponent."""
    write_entries({"rated_as": Result.WON}, {"rated_as": Result.WON})
    assert ServiceRecord().interval == (533, None)


def test_the_tallies_leave_out_games_that_say_little_of_an_opponent():
    unsaying = {"company": Company.KEYBOARD}, {"scenario": "any"}, {"aids": ("retry",)}, {"aids": ("takeover",)}
    write_entries(*unsaying, {}, {}, {"company": Company.NETWORK}, {"aids": ("retry",), "rated_as": Result.LOST})
    assert ServiceRecord().tallies == [Tally("original", 2, 1, 0), Tally("over the network", 1, 0, 0)]


def test_a_packs_progress_counts_the_scenarios_that_were_won():
    academy = pack_named("academy")
    for entry, won in zip(academy.entries, (True, True, False)):
        best_results.keep_if_best(ended(best_results.attempt(academy.open(entry)), won).seeded())
    assert {progress.pack: progress.won for progress in ServiceRecord().packs if progress.won} == {"academy": 2}


@pytest.mark.parametrize("first_cycle", [1, 40])
def test_the_record_and_the_best_result_give_a_win_the_same_cycle(cli, first_cycle):
    academy = pack_named("academy")
    lesson = academy.open(academy.entries[0])
    game = lesson.game
    start = begin(game.names, game.seed, game.sector, game.start._replace(cycle=first_cycle))
    won = ended(best_results.attempt(replace(lesson, game=start))).seeded()
    enter(won, 0)
    assert f"in cycle {won.game.cycle}," in cli("record")[1]
    assert str(best_results.achievement_in(won.game.outcome, won.game.cycle, won.seats)).endswith(f" {won.game.cycle}")
