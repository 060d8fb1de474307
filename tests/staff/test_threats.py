import random
from itertools import pairwise, product

import pytest

from starclash import Order, ThreatBoard, guess, new_game
from starclash.engine.replaying import without_record
from starclash.staff.desk import Desk
from starclash.staff.enemy import reckoning
from starclash.staff.forecast import home_danger
from tests.support import A, B, C, D, course, sector, star, step


@pytest.mark.parametrize("seed", range(12))
def test_no_real_arrival_ever_exceeds_what_the_board_allowed(seed):
    names = [("random", "random"), ("original", "aggressive"), ("aggressive", "random")][seed % 3]
    games = course(new_game(4 + seed, seed=seed, extra=(1, 1)), names, 14)
    if seed % 2:  # from here on, the fleets under way count as placed by hand
        games = course(without_record(games[7]), names, 14)
    for (game, following), side in product(pairwise(games), (0, 1)):
        board, flying = ThreatBoard(game.view(side)), game.position.fleets[1 - side]
        leaving = [
            (o.destination, game.cycle + game.sector.travel[o.source][o.destination], o.units)
            for o in following.turns[-1].orders[1 - side]
        ]
        for system, cycle in product(range(len(game.sector.names)), range(game.cycle + 1, game.cycle + 11)):
            real = sum(fleet.units for fleet in flying if fleet.destination == system and fleet.arrives <= cycle)
            assert real <= board.most(system, cycle) <= game.position.in_hyperspace(1 - side)
            real += sum(units for to, due, units in leaving if to == system and due <= cycle)
            assert real <= board.most(system, cycle, launching=True)
        for fleet in flying:
            (threat,) = [t for t in board.threats if (t.source, t.departed) == (fleet.source, fleet.departed)]
            assert fleet.units <= threat.units and (fleet.destination, fleet.arrives) in threat.landings


@pytest.mark.parametrize("seed", range(25))
def test_the_board_is_as_tight_as_trying_every_destination(seed):
    dice, count = random.Random(seed), 5
    game, units = sector(star(0, 1, (99, 0)), *[star(1, 1, (0, 9))] * 4), []
    for _ in range(3):
        orders = [
            Order(source, dice.choice([s for s in range(count) if s != source]), 1)
            for source in dice.choices(range(1, count), k=2)
        ]
        units += [(order.source, game.cycle) for order in orders]
        game, _ = step(game, theirs=orders)
    view, most = game.view(0), dict.fromkeys(product(range(count), range(5, 9)), 0)
    seen = sorted((arrival.system, arrival.cycle) for arrival in view.enemy_arrivals for _ in range(arrival.units))
    for landings in product(
        *([(to, cycle + view.travel[source][to]) for to in range(count) if to != source] for source, cycle in units)
    ):
        if sorted(landing for landing in landings if landing[1] <= view.cycle) == seen:
            for system, by in most:
                most[system, by] = max(
                    most[system, by], sum(to == system and view.cycle < due <= by for to, due in landings)
                )
    board = ThreatBoard(view)
    assert {key: board.most(*key) for key in most} == most


def test_the_home_is_in_danger_only_if_it_could_be_outnumbered():
    game = sector(star(0, 2, (20, 0)), star(), star(), star(1, 1, (0, 1)), fleets=[(1, D, A, 15, 3)])
    view = game.view(0)
    assert home_danger(view, Desk(), ThreatBoard(view)) is None
    home, attackers = home_danger(view, Desk((Order(A, B, 10), Order(A, C, 5))), ThreatBoard(view))
    assert (home.cycle, home.mine, attackers) == (3, 9, 15)


@pytest.mark.parametrize("window", [0, 1])
def test_the_board_is_sound_and_adds_up_however_little_it_looks_back(monkeypatch, window):
    monkeypatch.setattr(reckoning, "WINDOW", window)
    for game in course(new_game(8, seed=3, extra=(3, 3), fair=True), ("random", "random"), 40)[::3]:
        view, flying = game.view(0), game.position.fleets[1]
        board = ThreatBoard(view)
        for system, cycle in product(range(8), range(game.cycle + 1, game.cycle + 9)):
            real = sum(fleet.units for fleet in flying if fleet.destination == system and fleet.arrives <= cycle)
            assert real <= board.most(system, cycle) <= view.enemy_in_hyperspace
        assert sum(fleet.units for fleet in guess(view)[0]) == view.enemy_in_hyperspace
