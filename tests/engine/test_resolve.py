import copy
import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starclash import (
    Arrived,
    Departed,
    Ended,
    Fought,
    Goal,
    HomeLost,
    HomeRetaken,
    IllegalOrder,
    Order,
    Overflowed,
    Produced,
    StarclashError,
    Taken,
    new_game,
    resolve,
)
from starclash.engine.battle import LEAST_SHARE, SHARE_SPREAD, losses
from starclash.engine.ending import Aim
from starclash.engine.game import concede
from tests.support import A, B, C, D, course, sector, star, step


def frontier(**options):
    return sector(star(0, 3, (20, 0)), star(None, 5), star(), star(1, 4, (0, 10)), **options)


def test_a_one_cycle_trip_lands_in_the_same_resolution_and_settles_the_system():
    game, events = step(frontier(), [Order(A, B, 2)])
    assert events == [
        Departed(1, 0, A, 2),
        Produced(2, 0, A, 3),
        Produced(2, 1, D, 4),
        Arrived(2, 0, B, 2),
        Taken(2, 0, B, None),
    ]
    assert game.view(1).systems[B].productivity == 5


def test_a_departure_is_one_total_for_each_system():
    game, events = step(frontier(), [Order(A, C, 2), Order(A, D, 5)])
    assert [event for event in events if isinstance(event, Departed)] == [Departed(1, 0, A, 7)]
    assert [(fleet.departed, fleet.arrives) for fleet in game.view(0).my_fleets] == [(1, 3), (1, 4)]


@pytest.mark.parametrize(
    ("orders", "refusal"),
    [
        ([Order(A, B, 0)], "zero units"),
        ([Order(A, B, -3)], "-3 units"),
        ([Order(A, A, 1)], "same system"),
        ([Order(B, A, 1)], "no units available at Brenn"),
        ([Order(A, B, 15), Order(A, C, 6)], "insufficient units at Aldrin: 5 left"),
        ([Order(A, 4, 1)], "no system 4"),
        ([Order(-1, B, 1)], "no system -1"),
        ([Order(A, B, 1.5)], "whole number"),
        ([Order(A, B, True)], "whole number"),
        ([(A, B)], "not an Order"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(orders, refusal):
    with pytest.raises(IllegalOrder, match=refusal):
        step(frontier(), orders)


def test_units_may_withdraw_from_a_system_that_they_do_not_own():
    game, events = step(sector(star(0, 1, (1, 0)), star(1, 1, (9, 9))), [Order(B, A, 9)])
    assert game.position.units[0] == (11, 0) and not any(isinstance(event, Fought) for event in events)


def test_new_units_join_the_battle_at_a_contested_system():
    _, events = step(sector(star(0, 1, (1, 0)), star(1, 7, (50, 40))))
    assert next(event for event in events if isinstance(event, Fought)).strengths == (50, 47)


@given(st.integers(1, 999), st.integers(1, 999), st.integers(0, 2**32 - 1), st.integers(0, 2**32 - 1))
def test_losses_are_a_random_share_of_the_other_sides_strength(strength, enemy, aim, rounding):
    share = Fraction(LEAST_SHARE) + Fraction(SHARE_SPREAD) * Fraction(aim, 2**32)
    assert Fraction(1, 4) <= share < Fraction(3, 4)
    assert losses(strength, enemy, aim, rounding) == min(
        strength, math.floor(enemy * share + Fraction(rounding, 2**32))
    )


def test_productivity_grows_one_cycle_in_ten_and_never_past_99():
    games = [step(sector(star(0, 5, (1, 0)), star(), star(1, 99, (0, 1)), seed=seed))[0] for seed in range(2000)]
    assert {game.position.productivity for game in games} == {(5, 1, 99), (6, 1, 99)}
    assert 160 < sum(game.position.productivity[A] == 6 for game in games) < 240


def test_losing_the_home_halves_it_once_and_every_other_system_once():
    game, events = step(sector(star(0, 5, (1, 500)), star(0, 7, (1, 0)), star(1, 9, (500, 0)), star(1, 4, (0, 1))))
    assert HomeLost(2, 0) in events
    assert game.position.productivity == (3, 4, 3, 4)  # Calder was taken in the same cycle, and so is halved twice


def test_retaking_the_home_doubles_every_other_system_up_to_99():
    game, events = step(sector(star(1, 5, (500, 1)), star(0, 7, (1, 0)), star(0, 60, (1, 0)), star(1, 4, (0, 1))))
    assert HomeRetaken(2, 0) in events
    assert game.position.productivity == (3, 14, 99, 4)


def test_nobody_takes_an_unexplored_system_while_both_are_there():
    game, _ = step(sector(star(0, 1, (1, 0)), star(None, 3, (100, 100)), star(1, 1, (0, 1))))
    assert game.position.owners[B] is None and game.view(0).systems[B].productivity is None


def test_units_past_999_are_lost_and_only_their_owner_is_told():
    game, _ = step(sector(star(0, 9, (995, 0)), star(0, 1, (50, 0)), star(1, 1, (0, 1))), [Order(B, A, 50)])
    assert game.position.units[0][A] == 999 and Arrived(2, 0, A, 50) in game.view(1).events
    assert [event.units for event in game.view(0).events if isinstance(event, Overflowed)] == [5, 50]
    assert not any(isinstance(event, Overflowed) for event in game.view(1).history)


def test_a_side_with_no_units_has_lost_and_the_game_cannot_go_on():
    game, events = step(sector(star(0, 1, (1, 0)), star(1, 1, (500, 1))))
    assert game.outcome == (0, "elimination") and events[-1] == Ended(2, game.outcome)
    with pytest.raises(StarclashError, match="over"):
        step(game)


def test_a_side_with_no_systems_but_a_fleet_fights_on():
    game, _ = step(sector(star(0, 1, (1, 0)), star(), star(), star(1, 1, (500, 1)), fleets=[(1, D, A, 5, 3)]))
    assert 1 not in game.position.owners and game.outcome is None


def test_nobody_wins_when_both_are_destroyed():
    outcomes = {step(sector(star(None, 1, (1, 1)), star(), seed=seed))[0].outcome for seed in range(40)}
    assert (None, "elimination") in outcomes


@pytest.mark.parametrize(
    ("goal", "orders", "ending"),
    [
        (Goal(Aim.WIN, 0, 3), [], (3, 1)),
        (Goal(Aim.HOLD, 0, 3), [], (3, 0)),
        (Goal(Aim.TAKE, 0, 3, C), [Order(A, C, 1)], (3, 0)),
        (Goal(Aim.TAKE, 0, 2, C), [Order(A, C, 1)], (2, 1)),
        (Goal(Aim.KEEP, 0, 4, A), [], (4, 0)),
        (Goal(Aim.KEEP, 1, 9, D), [Order(A, D, 20)], (4, 0)),
    ],
)
def test_a_goal_ends_the_game_when_it_is_met_or_missed(goal, orders, ending):
    game = sector(star(0, 3, (20, 0)), star(1, 1, (0, 1)), star(), star(1, 1), goal=goal)
    game, _ = step(game, orders)
    while not game.outcome:
        game, _ = step(game)
    assert (game.cycle, game.outcome.winner) == ending and game.outcome.reason == "goal"


def test_a_resignation_is_news_to_both_sides():
    game = concede(frontier(), 0)
    assert game.view(1).events == (Ended(1, (1, "resignation")),)


def test_the_old_game_is_left_unchanged_and_can_have_many_futures():
    game, _ = step(frontier())
    before = copy.deepcopy(game)
    first, second = step(game, [Order(A, B, 1)])[0], step(game, [Order(A, C, 2)])[0]
    assert game == before and game.view(0) == before.view(0)
    assert [future.view(1).enemy_departures[-1].units for future in (first, second)] == [1, 2]


@given(st.integers(0, 10**6), st.integers(2, 20))
def test_every_unit_is_accounted_for_by_the_events(seed, systems):
    games = course(new_game(systems, seed=seed), cycles=25)
    for side in (0, 1):
        total = sum(games[0].position.units[side])
        for game in games[1:]:
            for event in game.view(side).events:
                if isinstance(event, Produced | Overflowed) and event.side == side:
                    total += event.units if isinstance(event, Produced) else -event.units
                elif isinstance(event, Fought):
                    total -= event.losses[side]
            assert total == game.position.total_units(side)


def test_a_conquest_by_the_second_side_is_told_in_full():
    game, events = step(sector(star(0, 1, (1, 998)), star(1, 4, (0, 995)), star(1, 2, (0, 999))))
    fought = events[4]
    assert events == [
        Produced(2, 0, A, 1),
        Produced(2, 1, B, 4),  # exactly 999, so none is lost
        Produced(2, 1, C, 2),
        Overflowed(2, 1, C, 2),
        Fought(2, A, (2, 998), (2, fought.losses[1])),
        Taken(2, 1, A, 0),
        HomeLost(2, 0),
        Ended(2, (1, "elimination")),
    ]
    assert game.position.units[1] == (998 - fought.losses[1], 999, 999)


def test_a_cycle_takes_both_sides_orders():
    with pytest.raises(StarclashError, match="each of the two sides, not 1"):
        resolve(frontier(), [[]])
