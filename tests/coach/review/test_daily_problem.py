"""How long a real day's problem takes to turn up depends on the net, so these give the search a position to find."""

from datetime import date
from random import Random

import pytest
from msgspec import structs

from starclash import Goal, Order
from starclash.coach.review import daily_problem
from starclash.coach.review.marking import marked
from starclash.coach.review.mentor import Mentor, mentor
from starclash.engine.ending import Aim
from starclash.neural.observation import observe
from starclash.neural.opinion import Opinion
from tests.support import A, B, C, sector, star


@pytest.fixture(autouse=True)
def only_exact_sums(monkeypatch):
    monkeypatch.delattr(Mentor, "consider")


@pytest.fixture
def problem(monkeypatch):
    """Nothing can be done in the first position. In the second, only an attack on Brenn meets the goal."""

    def position(garrison):
        stars = star(0, 5, (garrison, 0)), star(1, 1, (0, 2)), star(), star(1, 5, (0, 60))
        game = sector(*stars, goal=Goal(Aim.TAKE, 0, 2, B))
        opinion = mentor().exact.consider(observe(game.view(0))[None])
        return game, game.view(0), Opinion(*(field[0] for field in opinion))

    monkeypatch.setattr(daily_problem, "_positions", lambda rng: map(position, (1, 60)))
    monkeypatch.setattr(daily_problem, "_OPEN", -1)
    return daily_problem.problem_of(date(2027, 1, 1))


def test_the_positions_follow_from_the_dice_alone():
    first, again, other = (next(daily_problem._positions(Random(seed)))[0] for seed in (1, 1, 2))
    assert first == again != other and first.cycle > 5


def test_the_problem_is_the_first_position_with_one_clearly_best_order(problem):
    (order,) = problem.fault.better
    assert problem.view.systems[A].my_units == 60 and order[:2] == (A, B) and "you take Brenn" in problem.fault.reason
    assert (problem.lines.given[-1].chance, problem.lines.better[-1].chance) == (0, 1)


def test_only_that_idea_passes(problem):
    (order,) = problem.fault.better
    assert marked(problem, (order._replace(units=order.units - 1),)).passed
    thrifty = problem._replace(fault=structs.replace(problem.fault, better=(Order(A, B, 9),)))
    assert marked(thrifty, (Order(A, B, 30),)).passed
    assert marked(problem, (Order(A, B, 1),)) == (False, "You have the idea, but with too few units.")
    assert not marked(problem, (Order(A, C, order.units),)).passed and not marked(problem, ()).passed
