"""The phrases for what moved the chance. Nothing here depends on a net."""

from dataclasses import replace

from starclash import Order
from starclash.coach.review.causes import Choice, of_a_gathering, of_a_race, of_an_escape, of_their_choice
from starclash.coach.review.fortunes import fortunes_between, of_the_dice
from starclash.coach.review.report import Fault, Verdict
from starclash.coach.review.themes import Theme
from starclash.engine.position import Fleet
from tests.support import A, B, C, D, sector, star, step


def with_two_empty_systems():
    return sector(star(0, 3, (6, 0)), star(), star(), star(), star(), star(1, 3, (0, 6)))


def test_the_enemys_choice_is_told_by_the_orders_that_differ():
    view, scout = with_two_empty_systems().view(0), Order(5, D, 1)
    astray = Choice(5, made=(scout, Order(5, B, 1)), instead=(scout, Order(5, C, 1)))
    assert of_their_choice(view, astray, is_good_for_us=True).endswith("for Brenn, when Calder was the place to go")
    twice = Choice(5, made=(scout, scout), instead=(scout,))
    assert of_their_choice(view, twice, is_good_for_us=True).endswith("and should have stayed")
    timid = Choice(5, made=(scout,), instead=(scout, Order(5, C, 2)))
    assert of_their_choice(view, timid, is_good_for_us=True).startswith("their 5 stayed")


def test_a_race_is_told_from_the_side_that_was_winning_it():
    before = with_two_empty_systems()
    after, _ = step(before, [(A, C, 1), (A, D, 2)], [(5, C, 3)])
    assert of_a_race(before.view(0), after, is_good_for_us=False).startswith("your 1 and their 3 were both bound for C")
    assert of_a_race(before.view(0), after, is_good_for_us=True).startswith("your 2 had the way to D")


def test_fleets_that_gather_on_a_system_are_told_in_all():
    before = sector(star(0, 1, (6, 0)), star(), star(1, 3, (0, 20)), star(1, 3, (0, 30)))
    after, _ = step(before, theirs=[(C, A, 20), (D, A, 30)])
    told = of_a_gathering(before.view(0), after, is_good_for_us=False)
    assert told == "they had 50 closing unseen on your home Aldrin, where you had 7"
    assert not of_a_gathering(before.view(0), after, is_good_for_us=True)


def test_a_system_left_open_is_an_escape_only_if_nothing_was_coming():
    view = with_two_empty_systems().view(0)
    fault = Fault(verdict=Verdict.MISTAKE, theme=Theme.OPEN_HOME, better=(), error="", reason="", system=A, weight=0.1)
    assert of_an_escape(view, fault, [Fleet(5, B, 6, 1, 5)]).endswith("they had nothing bound for your home Aldrin")
    assert not of_an_escape(view, fault, [Fleet(5, A, 6, 1, 6)])


def test_when_two_scouts_meet_the_dice_are_told_by_who_was_left():
    start = sector(star(0, 3, (6, 0)), star(), star(1, 3, (0, 6)))
    games = (replace(start, seed=seed) for seed in range(50))
    cycles = ((before, step(before, [(A, B, 1)], [(C, B, 1)])[0]) for before in games)
    before, after = next(cycle for cycle in cycles if cycle[1].position.owners[B] == 1)
    told = of_the_dice(fortunes_between(before, after, 0), change=-0.1)
    assert "at Brenn you lost 1 and they lost 0, where 1 and 1 were to be expected" in told
