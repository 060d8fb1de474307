"""The review, its problems, the record and the daily sector, as a player meets them."""

import re

import pytest

from starclash import new_game
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import write_snapshot
from tests.coach.career.games import enter, finished
from tests.support import thrown_away
from tests.terminals import drive, menu


def words(device):
    return " ".join(device.text.replace("│", " ").split())


@pytest.fixture
def lost(home, brief_reviews):
    write_snapshot(thrown_away(), home / "saves" / "lost.clash")


def test_the_review_shows_progress_and_then_opens_on_the_story(lost):
    device = drive(menu, "v ENTER")
    assert "The thing to work on" in words(device) and "► 1 ??" in words(device)
    assert "Weighing your orders" in device.everything()


def test_the_map_has_both_sets_of_orders_and_a_key_lifts_the_fog(lost):
    device = drive(menu, "v ENTER ENTER")
    assert "Cycle 1: a blunder" in device.text and "BETTER" in device.text and "60 A E" in device.text
    assert re.search(r"x.60", device.text) and not re.search(r"\S55▪", device.text)
    assert re.search(r"\S55▪", drive(menu, "v ENTER x").text)


def test_each_line_goes_on_by_a_cycle_at_a_key(lost):
    assert "Cycle 2: better orders" in drive(menu, "v ENTER b RIGHT").text
    yours = words(drive(menu, "v ENTER b RIGHT TAB"))
    assert "Cycle 2: your orders" in yours and "They took Aldrin, 55 against 9" in yours


@pytest.mark.parametrize(
    ("keys", "said"),
    [("", "Problem 1 of 1"), ("60 a d F10 y", "Not yet"), ("+", "Think about the 60 at Aldrin"), ("F10 y", "Solved")],
)
def test_a_problem_is_set_marked_and_nudged(lost, keys, said):
    assert said in words(drive(menu, f"v ENTER l {keys}"))


@pytest.mark.parametrize("opening", ["v ENTER", "w ENTER"])
def test_one_key_plays_on_from_a_review_or_a_replay(lost, opening):
    retry = drive(menu, f"{opening} u").snapshot
    assert (retry.game, retry.seats[0].aids) == (thrown_away().game.at(1), ("retry",))


def test_the_plain_review_sets_the_same_problems_and_plays_on(lost, cli, typed):
    typed("learn", "60 a d", "done", "done", "nudge", "solution", "", "close", "next", "retry", "quit", "y")
    out = cli("review", "--plain")[1]
    expected = [
        "Cycle 1: a blunder",
        "Problem 1 of 1",
        "Not yet",
        "Think about",
        "Better orders, cycle 2>",
        "The solution is",
        "Cycle 1>",
    ]
    assert sorted(expected, key=out.index) == expected


def test_the_plain_review_tells_the_story_the_position_and_what_the_fog_hid(lost, cli, typed):
    typed("map", "fog", "lines", "other", "", "close", "story", "quit")
    out = cli("review", "--plain")[1]
    assert out.count("The thing to work on") == 2 and "Theirs: 55 from Brenn to Aldrin" in out
    assert "In all, they have 55 bound for Aldrin." in out
    assert "They took Aldrin, 55 against 9" in out.partition("Your orders, cycle 1>")[2]


def test_the_record_starts_the_game_that_it_suggests():
    enter(finished(), 1)
    assert "from 1 rated game" in drive(menu, "y").text
    assert drive(menu, "y ENTER").snapshot.seats[1].name == "captain"


@pytest.mark.parametrize(("keys", "aid"), [("+", "hint"), (";deputy_random_1 ENTER", "deputy")])
def test_the_first_help_in_a_rated_game_is_asked_about(keys, aid):
    declined = drive(Snapshot(new_game(4, seed=1, fair=True)), f"{keys} n")
    assert f"A {aid} makes this game unrated." in declined.everything() and declined.snapshot.seats[0].aids == ()
    taken = drive(Snapshot(new_game(4, seed=2, fair=True)), f"{keys} y ESC {keys}")
    assert taken.snapshot.seats[0].aids == (aid,) and "makes this game unrated" not in taken.text
