from itertools import pairwise

import pytest

from starclash import Fought, Taken, new_game
from starclash.coach.review.account import Accountant, charted_chances
from starclash.coach.review.report import CycleReport
from starclash.coach.review.what_if import WhatIf
from starclash.engine.game import concede
from starclash.match.replay import Replay
from starclash.neural.critic import true_chance
from starclash.phrasing import reviews
from starclash.snapshot.snapshot import Snapshot
from tests.support import course, step, thrown_away


@pytest.fixture(scope="module")
def games():
    return list(course(new_game(6, seed=4, fair=True), ("original", "aggressive"), 12))


def accounted(before, after, side=0, cost=0.0):
    accountant = Accountant(before, after, side)
    return CycleReport(
        cycle=before.cycle,
        chance=true_chance(before, side),
        after=true_chance(after, side),
        given=after.turns[-1].orders[side],
        cost=cost + accountant.given_up,
        given_up=accountant.given_up,
        account=accountant.account(cost),
    )


@pytest.fixture(scope="module")
def cycles(games):
    return [accounted(before, after, cost=before.cycle % 3 / 20) for before, after in pairwise(games)]


def test_the_two_sides_charts_mirror_each_other(games):
    replay = Replay(Snapshot(concede(games[-1], 0)))
    assert charted_chances(replay, 0) == pytest.approx([1 - chance for chance in charted_chances(replay, 1)])


def test_what_ifs_begin_from_the_charted_chance(games):
    for side in (0, 1):
        assert WhatIf(games[6], side, hidden=()).chance_before() == pytest.approx(true_chance(games[6], side))


def test_each_change_adds_up_and_so_do_its_points_as_they_are_shown(cycles):
    for cycle in cycles:
        assert cycle.chance - cycle.cost + cycle.luck == pytest.approx(cycle.after)
        assert sum(reviews.points_of(cycle).values()) == round(100 * cycle.after) - round(100 * cycle.chance)


def test_the_dice_are_exactly_nothing_unless_something_was_fought_over_found_or_grown(games, cycles):
    def is_quiet(before, after):
        is_eventful = any(isinstance(event, Fought | Taken) for event in after.turns[-1].events)
        return not is_eventful and before.position.productivity == after.position.productivity

    quiet = [cycle for cycle, pair in zip(cycles, pairwise(games)) if is_quiet(*pair)]
    assert quiet and all(cycle.account.dice.change == 0 == reviews.points_of(cycle)["dice"] for cycle in quiet)
    assert any(cycle.account.dice.change for cycle in cycles)


def test_one_sides_luck_with_the_dice_is_the_others_misfortune(games, cycles):
    theirs = [accounted(before, after, side=1).account.dice.change for before, after in pairwise(games)]
    assert theirs == pytest.approx([-cycle.account.dice.change for cycle in cycles], abs=1e-6)


def test_every_swing_has_a_cause_that_points_its_way(cycles):
    swings = [cycle for cycle in [*cycles, accounted(*map(thrown_away().game.at, (1, 2)))] if cycle.is_swing]
    assert swings and all(reviews.main_share(cycle).cause for cycle in swings)


def test_the_enemys_blunder_is_named_with_its_order():
    before, after = map(thrown_away().game.at, (1, 2))
    enemy = accounted(before, after, side=1).account.enemy
    assert enemy.change > 0.1 and enemy.cause.startswith("their 60 left Aldrin for E")


def test_what_a_resignation_throws_away_is_a_cost_to_one_side_and_a_gift_to_the_other():
    before = thrown_away().game.at(1)
    after = concede(step(before)[0], 0)
    ours, theirs = accounted(before, after, 0), accounted(before, after, 1)
    assert ours.given_up == true_chance(step(before)[0], 0) and ours.chance - ours.cost + ours.luck == pytest.approx(0)
    assert theirs.chance + theirs.luck == pytest.approx(1)
