"""The club's own daily sector, with its par, its table and its calendar; and the daily problem."""

import re
from datetime import date, timedelta

import pytest

from starclash.club import requests
from starclash.club.referee import daily
from starclash.coach.review.game_review import Review
from starclash.coach.review.problems import problems_in
from starclash.engine.game import concede
from starclash.match.replay import Replay
from starclash.storage.daily_notes import Par
from tests.club.clubhouse import shows, spellings_of
from tests.support import thrown_away

MONDAY = date(2031, 3, 3)


@pytest.fixture(autouse=True)
def monday(monkeypatch):
    """A real race for par takes seconds, and has tests of its own."""
    monkeypatch.setattr(daily, "today", lambda: MONDAY)
    monkeypatch.setattr("starclash.coach.career.par.ParRace.run", lambda race: Par(14))


def win(house, caller, cycles):
    id = caller.ask(requests.PlayDaily())
    for _ in range(cycles):
        caller.passes(id)
    with house.database.transaction():
        kept = house.kept(id)
        daily.cycles.end(kept, concede(kept.snapshot.game, 1))
    return id


def test_the_sector_is_shared_and_its_seed_and_dice_are_not(house, alice, bob, carol, monkeypatch):
    first, second = win(house, alice, 1), bob.ask(requests.PlayDaily())
    ours, theirs = (house.kept(id).snapshot.game for id in (first, second))
    assert (ours.sector, ours.start) == (theirs.sector, theirs.start) and ours.seed != theirs.seed
    again = alice.ask(requests.PlayOn(first, 0, 1))
    alice.run(f"resign {again}")
    assert alice.ask(requests.PlayDaily()) == first
    assert all("own attempt first" in each.run(f"download {id}") for each in (bob, carol) for id in (first, again))
    monkeypatch.setattr(daily, "today", lambda: MONDAY + timedelta(1))
    assert carol.ask(requests.Download(first)) and "own attempt first" in bob.run(f"replay {first}")
    seed = int(house.database.value("SELECT seed FROM dailies"))
    assert not any(each in b"".join([*alice.heard, *bob.heard, *carol.heard]) for each in spellings_of(seed))


def test_the_table_has_the_quickest_win_first_and_my_result_to_share(house, alice, bob, carol):
    win(house, alice, 2)
    win(house, bob, 1)
    assert "Par is cycle 14" in carol.run("daily")
    said = alice.run("results")
    assert re.search(
        r"1\. bob +Won by surrender in cycle 2, 12 under par .*\n +2\. alice .*\nStill playing: carol", said
    )
    assert "starclash club daily 2031-03-03, against aggressive" in said and alice.facts("results")["par"] == 14


def test_days_in_a_row_make_a_streak_and_fill_the_calendar(house, alice, monkeypatch):
    win(house, alice, 1)
    monkeypatch.setattr(daily, "today", lambda: MONDAY + timedelta(1))
    assert "2 days in a row" in alice.run(f"play {win(house, alice, 1)}")
    assert re.fullmatch(r"Monday 3: Won.*\nTuesday 4: Won.*\n", alice.run("daily --calendar"))
    assert "today in UTC" in alice.run("results --date 2031-03-05")


def test_the_daily_on_the_screen(alice):
    alice.at_the_screen(
        *("d", shows("March 2031", "Nobody has played it"), "ENTER", shows("par 14")),
        *("ENTER ENTER", shows("Cycle 2"), ";resign ENTER y", shows("starclash club daily", "copy")),
        *("m d", shows("1 alice", "lost in 2"), "c", shows("Copied")),
        *("t ENTER r", shows("cycle 1 of 2"), "ESC ESC LEFT", shows("Sunday, 2 March")),
    )


def test_the_daily_problem_is_set_in_the_queue_and_its_result_is_kept(alice, monkeypatch, brief_reviews):
    replay = Replay(thrown_away())
    *_, report = Review(replay, 0).work()
    problem = problems_in(replay, report)[0]
    monkeypatch.setattr("starclash.coach.review.daily_problem.problem_of", lambda day: problem)
    assert "The theme is" in alice.run("daily --problem", "nudge")
    alice.at_the_screen("d", shows("The problem is not solved yet"), "p +", shows("The theme is"))
