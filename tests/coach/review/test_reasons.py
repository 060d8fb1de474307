"""Each theme, with futures that are made by hand, so that nothing here depends on a net."""

from functools import partial

import numpy as np
import pytest

from starclash.coach.review.contrast import Contrast
from starclash.coach.review.reasons import explained
from starclash.coach.review.report import Verdict
from starclash.coach.review.themes import Theme
from starclash.neural.search.futures import NOBODY, THEM, US
from starclash.neural.search.rollouts import Rollout
from tests.coach.review.comparing import orders
from tests.support import A, B, C, D, sector, star

FUTURES, CYCLES = 10, 7
E = 4


def rollout(view, ours, defenders):
    """From the third cycle on the systems that are `ours` are ours, and the others theirs."""
    systems = len(view.systems)
    owners = np.full((FUTURES, CYCLES, systems), NOBODY)
    owners[:, 2:] = [US if system in ours else THEM for system in range(systems)]
    strengths = np.full((FUTURES, CYCLES, 2, systems), defenders)
    nothing = np.zeros((FUTURES, CYCLES))
    return Rollout(nothing, nothing, nothing, np.zeros((FUTURES, CYCLES, 2)), owners, strengths)


def fault(given, better, held=(A, C), won=(A, C), defenders=99, at_d=(0, 28), fleets=()):
    """Systems stand in a row, a cycle apart."""
    stars = star(0, 5, (60, 0)), star(1, 2, (0, 20)), star(0, 3, (30, 0)), star(1, 4, at_d), star()
    view = sector(*stars, fleets=fleets).view(0)
    rollouts = [rollout(view, held, defenders), rollout(view, won, defenders)]
    return explained(Contrast(view, orders(given), orders(better), rollouts), Verdict.MISTAKE, 0.1)


CASES = {
    Theme.UNSETTLED: (partial(fault, given=[], better=[(C, E, 1)], won=(A, C, E)), "You sent nothing to settle E"),
    Theme.WEAK_LANDING: (
        partial(fault, given=[(C, E, 1)], better=[(C, E, 3)], won=(A, C, E)),
        "You sent only 1 to settle Ember, 1 cycle from the enemy at Dorne",
    ),
    Theme.IDLE: (
        partial(fault, given=[], better=[(A, D, 60)], won=(A, C, D)),
        "60 against 40 (its 28, and what it builds",
    ),
    Theme.SMALL_STRIKE: (
        partial(fault, given=[(C, D, 20)], better=[]),
        "to meet 32 (its 28, and what it builds by then)",
    ),
    Theme.OUT_OF_STEP: (
        partial(fault, given=[(C, D, 25), (A, D, 25)], better=[(A, D, 25)]),
        "in cycle 2, with your other 25 due in cycle 4",
    ),
    Theme.LEAVING: (
        partial(fault, given=[], better=[(C, D, 20)], won=(A, C, D), defenders=4),
        "20 against 32 (its 28, and what it builds by then), but they will likely have sent all but about 4 away",
    ),
    Theme.LOSING_FIGHT: (partial(fault, given=[], better=[(D, C, 9)], at_d=(9, 28)), "to fight their 28"),
    Theme.OPEN_HOME: (partial(fault, given=[(A, E, 60)], better=[], held=(C,)), "You left nothing at your home Aldrin"),
    Theme.OPEN_SYSTEM: (partial(fault, given=[(C, E, 28)], better=[], held=(A,)), "You left 2 at C"),
    Theme.WRONG_WAY: (partial(fault, given=[(A, E, 60)], better=[(A, D, 60)], won=(A, C, D)), "on a trip of 4 cycles"),
}


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_is_told_by_the_orders_that_differ_and_the_numbers_on_the_map(theme):
    case, words = CASES[theme]
    found = case()
    assert found.theme is theme and words in found.reason


def test_a_fleet_that_is_left_to_land_alone_is_out_of_step():
    found = fault([], [(C, D, 30)], won=(A, C, D), fleets=[(0, A, D, 20, 2)])
    assert found.theme is Theme.OUT_OF_STEP and "50 (these 30, and others of yours) against 32" in found.reason


def test_an_attack_on_a_garrison_that_is_gone_by_then_counts_no_defenders():
    found = fault([], [(A, D, 9)], won=(A, C, D), fleets=[(0, C, D, 99, 2)])
    assert "there, to meet whatever more they send" in found.reason and "against" not in found.reason


def test_a_strike_that_only_begins_the_work_says_how_it_can_end_it():
    reason = fault([], [(C, D, 10)], won=(A, C, D), defenders=15).reason
    assert (
        "10 against 32" in reason and "will likely have sent many away, and later fleets can finish the work" in reason
    )


def test_a_losing_fight_is_not_the_theme_of_advice_whose_point_is_elsewhere():
    found = fault([(A, E, 60)], [(D, C, 30)], held=(C,), at_d=(30, 50))
    assert found.theme is Theme.OPEN_HOME


def test_a_hopeless_strike_that_empties_the_home_is_a_home_left_open():
    assert fault([(A, D, 30), (A, E, 30)], [], held=(C,)).theme is Theme.OPEN_HOME


def test_advice_that_adds_to_a_strike_speaks_of_that_strike_first():
    found = fault([(C, D, 20)], [(C, D, 30), (A, B, 60)], won=(A, B, C))
    assert found.theme is Theme.SMALL_STRIKE and "`30 C D` lands at" in found.reason


def test_a_system_that_no_order_involves_is_not_named():
    found = fault([(A, E, 60)], [(A, C, 60)], won=(A, B, C))
    assert "Brenn" not in found.reason.partition("from")[0] and found.system == C


def test_a_loss_that_the_ledger_did_not_foresee_is_never_certain_and_says_where_it_comes_from():
    reason = fault([(C, E, 30)], [], held=(A,)).reason
    assert "with their 28 at D" in reason and "The ledger warns only of fleets that have left." in reason
    assert "hardly ever" in reason and "10 times" not in reason
