"""What admiral understands. Its strength is for the arena to measure."""

import math

import pytest

from starclash import find_opponent, new_game
from starclash.engine.ending import Aim, Goal
from starclash_opponents.admiral import arithmetic
from tests.support import A, B, C, D, course, played, sector, star, step


def orders(game, name="admiral"):
    return find_opponent(name)().orders(game.view(0))


def against_nobody(game, cycles, name="admiral"):
    for _ in range(cycles):
        game = game if game.outcome else step(game, orders(game, name))[0]
    return game


def test_it_settles_the_empty_systems_near_it():
    game = sector(star(0, 3, (6, 0)), star(), star(), star(0), star(0), star(1, 1, (0, 1)))
    assert {B, C} <= {order.destination for order in orders(game)}


def test_it_lands_fleets_together_that_would_lose_apart():
    game = against_nobody(sector(star(0, 1, (80, 0)), star(0, 1, (80, 0)), star(1, 9, (0, 80))), 2)
    assert game.position.units[1][C] < 40 < game.position.units[0][C]


def test_it_withdraws_from_a_hopeless_fight():
    game = sector(star(0, 5, (5, 0)), star(1, 1, (20, 200)), star(1, 1, (0, 1)))
    assert sum(order.units for order in orders(game) if order.source == B) == 20


def test_it_reinforces_the_only_system_that_a_fleet_can_still_reach():
    stars = star(0, 9, (5, 0)), star(0, 1, (90, 0)), star(1, 1), star(1, 1, (0, 300))
    calm, raided = sector(*stars), sector(*stars, fleets=[(1, D, A, 40, 2)])
    assert sum(order.units for order in orders(raided) if order.destination == A) >= 30
    assert sum(order.units for order in orders(calm) if order.destination == A) < 30


def test_it_goes_for_a_scenarios_goal_rather_than_the_richer_prize():
    stars = star(1, 9, (0, 10)), star(0, 1, (60, 0)), star(1, 1, (0, 25))
    assert against_nobody(sector(*stars, goal=Goal(Aim.TAKE, 0, 3, C)), 2).outcome.winner == 0


def test_its_notes_name_each_system_that_it_sends_to():
    view, admiral = played(8).view(0), find_opponent("admiral")()
    targets = {view.systems[order.destination].name for order in admiral.orders(view)}
    assert targets and all(name in " ".join(admiral.notes) for name in targets)


@pytest.mark.parametrize("rank", ["captain", "commodore", "admiral"])
def test_every_rank_finishes_off_random(rank):
    end = course(new_game(8, seed=1, fair=True), (rank, "random"), 120)[-1]
    assert end.outcome.winner == 0


@pytest.mark.parametrize("x", [1e-9, 0.3, 0.7071, 1, 1.5, 29.9, 999])
def test_its_own_arithmetic_agrees_with_the_platforms(x):
    assert arithmetic.log(x) == pytest.approx(math.log(x), 1e-14)
    assert arithmetic.exp(-x) == pytest.approx(math.exp(-x), 1e-13)
    assert arithmetic.power(x, 0.8) == pytest.approx(x**0.8, 1e-13)
