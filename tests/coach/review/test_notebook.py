import json
import shutil
from pathlib import Path

import pytest
from msgspec import structs

from starclash import Order
from starclash.coach.career.entries import enter
from starclash.coach.review.notebook import Habit, Notebook, keep, kept
from starclash.coach.review.report import CycleReport, Fault, Report, Verdict
from starclash.coach.review.themes import Theme
from starclash.match.replay import Replay
from starclash.snapshot.seats import RETRY, PersonSeat
from tests.support import A, thrown_away
from tests.terminals import drive, menu

SAMPLES = Path(__file__).parents[2] / "storage" / "samples" / "v1-reviews"


def report_with(*themes, side=0):
    fault = Fault(verdict=Verdict.MISTAKE, theme=Theme.IDLE, better=(), error="", reason="", system=A, weight=0.1)
    cycles = [
        CycleReport(
            cycle=cycle, chance=0.5, after=0.4, given=(Order(A, 4, 60),), fault=structs.replace(fault, theme=theme)
        )
        for cycle, theme in enumerate(themes, 1)
    ]
    return Report(side=side, cycles=tuple(cycles), progress=1)


def note(snapshot, ended_at, *themes):
    enter(snapshot, ended_at)
    keep(Replay(snapshot), report_with(*themes))


@pytest.fixture
def two_games():
    note(thrown_away(seed=2), 200, Theme.OPEN_HOME, Theme.OPEN_HOME)
    note(thrown_away(seed=1), 100, Theme.IDLE, Theme.OPEN_HOME)


def test_a_review_is_kept_by_its_game_and_side():
    keep(Replay(thrown_away()), report_with(Theme.IDLE))
    assert kept(Replay(thrown_away()), 0) == report_with(Theme.IDLE)
    assert kept(Replay(thrown_away()), 1) is kept(Replay(thrown_away(seed=2)), 0) is None


def test_the_commonest_themes_are_counted_game_by_game_and_a_second_review_counts_once(two_games):
    keep(Replay(thrown_away(seed=1)), report_with(Theme.IDLE, Theme.OPEN_HOME))
    assert Notebook().habits() == [Habit(Theme.OPEN_HOME, (1, 2)), Habit(Theme.IDLE, (1, 0))]


def test_only_the_players_own_side_of_their_own_first_tries_counts():
    keep(Replay(thrown_away(seed=1)), report_with(Theme.IDLE))
    enter(thrown_away(seed=2), 100)
    keep(Replay(thrown_away(seed=2)), report_with(Theme.IDLE, side=1))
    note(thrown_away(seed=3).with_seat(0, PersonSeat(aids=(RETRY,))), 200, Theme.IDLE)
    assert Notebook().habits() == []


def test_the_record_shows_them_and_sets_problems_at_both_front_ends(two_games, cli, typed):
    row = "Home left open: 3 verdicts, game by game 1 2"
    assert row in drive(menu, "y").text and row in cli("record")[1]
    assert json.loads(cli("record", "--json")[1])["themes"][1] == {"theme": "idle garrison", "by_game": [1, 0]}
    typed("nudge", "quit")
    out = cli("record", "--learn", "--plain")[1]
    assert "Problem 1 of 4. In cycle 1 of a game against original" in out and "a home left open" in out
    assert "Problem 1 of 4" in drive(menu, "y l").text


def test_a_damaged_review_is_named_and_a_lost_game_only_loses_its_problems(two_games, home, cli):
    next((home / "reviews").glob("*.clash")).unlink()
    (home / "reviews" / "torn.json").write_text("{")
    assert len(Notebook().problems()) == 2 and "torn.json" in cli("record")[2]


def test_without_reviews_there_are_no_problems(cli):
    status, _, err = cli("record", "--learn")
    assert status and "starclash review" in err


def test_the_first_format_still_opens(home):
    shutil.copytree(SAMPLES, home / "reviews")
    notebook = Notebook()
    assert not notebook.damaged and notebook.habits()
    assert all(len(problem.lines.better) > 1 for problem in notebook.problems())
