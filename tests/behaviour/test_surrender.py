"""A game that is decided before it is over, at either front end."""

from dataclasses import replace

import pytest

from starclash import Goal, Order
from starclash.engine.ending import Aim
from starclash.snapshot.scenario import Scenario
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import read_snapshot
from tests.behaviour.people import AtTheScreen
from tests.support import A, B, C, eventually, sector, star, step

DONE = "done", "F10 y"
WIN = "win", ";win ENTER"
OFFER, DEFEAT = "Savvis offers to surrender", "as good as lost"


def winning(opponent="random", **options):
    """The enemy is beaten as soon as a cycle has been played."""
    game = sector(star(0, 30, (900, 0)), star(0, 30, (900, 0)), star(), star(1, 1, (0, 2)), **options)
    return Snapshot(game, seats=(PersonSeat(), OpponentSeat(opponent)))


def losing():
    """It was even in cycle 2, before two garrisons were lost to the limit on a system's units."""
    game, _ = step(sector(*[star(0, 1, (999, 0))] * 3, *[star(1, 1, (0, 999))] * 3))
    game, _ = step(game, [Order(A, B, 999), Order(C, B, 999)])
    return Snapshot(game, seats=(PersonSeat(), OpponentSeat("idle")))


def resumed(sit, person):
    path = person.match.autosave.path
    person.do("quit", "ESC q")
    person.close()
    return sit(read_snapshot(path))


def test_a_beaten_opponent_surrenders_and_on_the_screen_the_staff_do_not_ask_as_well(sit):
    person = sit(winning())
    assert ("mopping" in person.text) != isinstance(person, AtTheScreen)
    person.do("n", "")
    assert "this one does not" in person.do(*WIN)
    assert OFFER in person.do(*DONE)
    assert "Argol wins: Savvis resigns." in person.do("win", "y")
    assert person.snapshot.game.outcome == (0, "resignation") and person.snapshot.seats[0].aids == ()


def test_a_player_who_plays_on_is_not_asked_again_and_may_still_accept(sit):
    person = sit(winning())
    person.do("n", "")
    person.do(*DONE)
    said = person.do("5 a b | done", "n 5 a b F10 y")
    assert person.snapshot.game.turns[-1].orders[0] == (Order(A, B, 5),)
    person = resumed(sit, person)
    said += person.text + person.do(*DONE)
    assert OFFER not in said and "mopping" not in said
    person.do("win", "ESC w")
    assert person.snapshot.game.outcome == (0, "resignation")


@pytest.mark.parametrize(
    ("snapshot", "options", "staff_mop_up"),
    [
        (winning(), {"classic": True}, False),
        (winning(goal=Goal(Aim.TAKE, 0, 9, C)), {}, False),
        (replace(winning(), scenario=Scenario(par=5)), {}, True),
        (winning("idle"), {}, True),
        (winning(), {"venue": "host"}, True),
    ],
    ids=["classic", "goal", "race", "own opponent", "person"],
)
def test_some_games_have_no_surrender(sit, snapshot, options, staff_mop_up):
    person = sit(snapshot, **options)
    assert ("mopping up?" in person.text) == staff_mop_up
    assert OFFER not in person.do("done", "n F10 y")
    assert "'win'" in person.do(*WIN) and not person.snapshot.game.outcome


def test_a_deputy_is_not_interrupted_and_the_offer_follows(sit):
    person = sit(winning())
    assert OFFER in person.do("deputy idle 2", ";deputy_idle_2 ENTER") and person.snapshot.game.cycle == 3


def test_an_advance_stops_for_the_offer_unless_lines_may_have_been_written_ahead(sit):
    person = sit(winning("original"))
    assert OFFER in person.do("advance", "z")
    assert (person.snapshot.game.cycle == 2) == isinstance(person, AtTheScreen)


def test_a_beaten_player_is_told_once(sit, venue):
    person = sit(losing(), venue)
    assert DEFEAT in person.text
    assert DEFEAT not in person.do("12 b a | done", "ESC 12 b a F10 y")
    assert person.snapshot.game.turns[-1].orders[0] == (Order(B, A, 12),)
    assert DEFEAT not in sit(person.snapshot.handed_to(0, PersonSeat()).with_seat(1, OpponentSeat("idle")), venue).text


@pytest.mark.parametrize("venue", ["hotseat", "guest"])
def test_the_review_of_a_lost_game_opens_only_once_it_is_resigned(sit, venue, brief_reviews):
    person = sit(losing(), venue)
    assert "Resign, and review it?" in person.do("review", "v")
    person.do("n", "n")
    assert not person.snapshot.game.outcome
    person.do("review | y", "ESC e y")
    assert eventually(lambda: "REVIEW" in person.text or "A review of" in person.text)
    assert person.snapshot.game.outcome == (1, "resignation") and "review of the orders of Savvis" not in person.text


def test_a_retry_resigns_and_goes_back_to_the_last_even_cycle(sit):
    person = sit(losing())
    person.do("retry | y", "u y")
    assert person.snapshot.game.outcome == (1, "resignation")
    assert "Cycle 2" in person.text if isinstance(person, AtTheScreen) else person.sequel.cycle == 2


def test_the_classic_game_says_nothing_of_defeat(sit):
    assert DEFEAT not in sit(losing(), classic=True).text
