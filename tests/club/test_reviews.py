"""The review at a club, where it is worked out in a queue."""

from dataclasses import replace

import pytest

from starclash import StarclashError
from starclash.club import requests
from tests.club.clubhouse import shows
from tests.support import thrown_away


@pytest.fixture
def lost(house, alice, bob, brief_reviews):
    """A finished game in which alice blundered."""
    id = alice.challenge(bob)
    alice.ask(requests.Resign(id))
    with house.database.transaction():
        kept = house.kept(id)
        kept.move_to(replace(kept.snapshot, game=replace(thrown_away().game, names=("alice", "bob"))))
        kept.store()
    return id


def test_a_review_waits_in_the_queue_and_is_worked_out_once_for_everyone(house, alice, carol, lost):
    house.holds_work = True
    assert alice.ask(requests.AskReview(lost, 0)).data is None
    assert carol.ask(requests.AskReview(lost, 0)).data is None and len(house.jobs) == 1
    nudges = carol.link.personal_nudges
    house.work()
    assert carol.link.personal_nudges > nudges
    said = carol.run(f"review {lost}", "lines", "close", "learn", "nudge", "done", "done", "quit")
    assert "A review of the orders of alice" in said and "The theme is" in said and not house.jobs
    carol.at_the_screen("f ENTER v", lambda _: None, "ENTER b", shows("better orders", "other line"))


def test_a_member_has_only_a_share_of_the_queue(house, alice, bob, lost):
    house.holds_work = True
    other = alice.challenge(bob)
    bob.ask(requests.Resign(other))
    for game, side in ((other, 0), (other, 1), (lost, 0)):
        alice.ask(requests.AskReview(game, side))
    assert len(house.jobs) == 2
    house.work()
    with pytest.raises(StarclashError, match="nothing to review"):
        alice.ask(requests.AskReview(other, 0))


def test_my_reviews_are_kept_and_show_my_themes_with_problems_on_them(house, alice, bob, lost):
    assert "None yet" in alice.run("record") and "no problems yet" in alice.run("record --learn")
    alice.run(f"review {lost}")
    house.restart()
    alice, bob = house.caller("alice"), house.caller("bob")
    house.holds_work = True
    assert alice.ask(requests.AskReview(lost, 0)).is_done
    assert "None yet" not in alice.run("record") and "None yet" in bob.run("record")
    assert "a game against bob" in alice.run("record --learn")
    alice.at_the_screen("y", shows("work on your themes"), "l +", shows("The theme is"))
