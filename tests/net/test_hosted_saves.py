"""The save of a hosted game, taken up on another computer."""

import shutil

import pytest

from starclash.snapshot.seats import RemoteSeat
from starclash.storage.files import write_snapshot
from tests.support import four_against_one
from tests.terminals import drive, menu


@pytest.fixture
def handed_over(cli, typed, home, tmp_path):
    """A hosted game with the host's orders in it, on a computer that did not host it."""
    typed("3 b c", "save")
    cli("host", "--plain", "--port", 0, "--seed", 1, "--names", "First", "Second")
    shutil.rmtree(home / "hosting")
    return home / "saves" / "clash1.clash"


@pytest.mark.parametrize("words", [["host", "--port", 0], ["play"], ["replay"], ["play", "--opponent", "random"]])
def test_whoever_is_sent_a_hosted_save_must_say_which_side_is_theirs(cli, handed_over, words):
    status, out, error = cli(*words, handed_over, "--plain")
    assert (status, out) == (1, "") and "--side 1 for Second" in error


@pytest.mark.parametrize(("side", "orders"), [("1", "No orders have been given"), ("first", "1. 3 B")])
def test_they_then_see_only_that_sides_orders(cli, typed, handed_over, side, orders):
    typed("orders")
    assert orders in cli("host", handed_over, "--plain", "--port", 0, "--side", side)[1]


def test_the_menu_asks_too(handed_over):
    assert (
        "Which side is yours?" in drive(menu, "l @clash1").text and "Who is watching?" in drive(menu, "w @clash1").text
    )


def test_a_save_with_both_seats_remote_can_be_taken_up(cli, typed, tmp_path):
    both = four_against_one().with_seat(0, RemoteSeat("a")).with_seat(1, RemoteSeat("b"))
    write_snapshot(both, tmp_path / "both.clash")
    typed("done")
    assert "Cycle 2>" in cli("play", "both.clash", "--plain", "--opponent", "random", "--side", 0)[1]
