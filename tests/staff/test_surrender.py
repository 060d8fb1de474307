"""When a side is beaten. Shared results are verified by this rule, so its edge is pinned."""

import pytest

from starclash import Goal
from starclash.engine.ending import Aim
from starclash.staff.surrender import is_beaten
from tests.support import A, B, sector, star, step


def after_a_cycle(their_units, **options):
    """Then we have 10 units and build 2, which is a might of 16, and they build 4."""
    return step(sector(star(0, 2, (8, 0)), star(), star(1, 4, (0, their_units - 4)), **options))[0]


@pytest.mark.parametrize(("their_units", "beaten"), [(58, False), (59, True)])
def test_a_side_is_beaten_by_more_than_two_and_a_half_times_its_might_and_thirty(their_units, beaten):
    game = after_a_cycle(their_units)
    assert (is_beaten(game.view(0)), is_beaten(game.view(1))) == (beaten, False)


def test_units_in_hyperspace_count():
    assert not is_beaten(after_a_cycle(59, fleets=[(0, A, B, 1, 3)]).view(0))


def test_nobody_is_beaten_before_the_first_orders_or_under_a_goal():
    assert not is_beaten(after_a_cycle(900).at(1).view(0))
    assert not is_beaten(after_a_cycle(900, goal=Goal(Aim.HOLD, 0, 9)).view(0))
