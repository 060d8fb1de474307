import pytest

from starclash import Arrived, Goal, Order, ThreatBoard, plan_strike
from starclash.engine.ending import Aim
from starclash.staff.desk import Desk, Standing, Strike, all_orders, carried_over
from starclash.staff.forecast import forecast, intended, strike_of, with_all_from
from starclash.staff.lookout import Lookout
from tests.support import A, B, C, D, sector, star, step


def empire(*fleets):
    return sector(star(0, 3, (20, 0)), star(0, 2, (10, 0)), star(0, 1, (8, 0)), star(1, 1, (0, 5)), fleets=fleets)


def follow(game, desk, theirs=()):
    game, events = step(game, all_orders(game.view(0), desk), theirs)
    return game, carried_over(game.view(0), desk), events


def strike(game, units):
    return Desk(strikes=(strike_of(plan_strike(game.view(0), D, units)),))


def test_a_strike_lands_all_together_and_then_leaves_the_desk():
    game = empire()
    desk = strike(game, {A: 20, B: 10, C: 8})
    for _ in range(3):
        game, desk, events = follow(game, desk)
    assert Arrived(4, 0, D, 38) in events and desk == Desk()


def test_a_strike_stops_with_a_notice_when_a_source_is_short():
    game = empire()
    _, desk, _ = follow(game, strike(game, {A: 20, B: 10})._replace(orders=(Order(B, A, 9),)))
    assert desk == Desk(notices=("The strike on Dorne stops: Brenn is short, with 3 of 10 units.",))


def test_plans_stop_with_a_notice_when_a_source_is_lost():
    game = empire((1, D, B, 500, 2))
    _, desk, _ = follow(game, strike(game, {A: 20, B: 10})._replace(standing=(Standing(B, A),)))
    assert not desk.strikes and not desk.standing
    assert [notice.endswith("Brenn is lost.") for notice in desk.notices] == [True, True]


def test_a_standing_order_sends_the_output_or_all_above_a_garrison():
    desk = Desk(standing=(Standing(A, B), Standing(B, C, keep=4), Standing(C, A, keep=50)))
    assert all_orders(empire().view(0), desk) == [Order(A, B, 3), Order(B, C, 6)]


def test_a_standing_order_gives_way_to_orders_and_to_strikes():
    game = empire()
    desk = strike(game, {A: 1, C: 8})._replace(
        orders=(Order(B, A, 9),), standing=(Standing(B, C, 0), Standing(C, A, 0))
    )
    assert all_orders(game.view(0), desk) == [Order(A, D, 1), Order(B, A, 9), Order(B, C, 1), Order(C, A, 2)]


def test_a_forecast_counts_on_standing_orders():
    view = empire().view(0)
    planned = intended(view, Desk(standing=(Standing(A, B),)))
    assert (forecast(view, A, 4, planned).mine, forecast(view, B, 4, planned).mine) == (20, 25)


def test_a_source_that_sends_all_takes_what_is_there_when_it_leaves():
    game = empire((0, A, C, 6, 2))
    (planned,) = strike(game, {A: 20, B: 10, C: 8}).strikes
    desk = Desk(strikes=(with_all_from(game.view(0), planned, {C}),))
    assert [leg.units for leg in desk.strikes[0].legs] == [20, 10, 10]
    for _ in range(3):
        game, desk, _ = follow(game, desk)
    assert game.position.units[0][C] == game.position.productivity[C] and game.turns[1].orders[0] == (Order(B, D, 10),)
    assert game.turns[2].orders[0][0].units >= 16


def reasons_to_call(game, desk, *theirs):
    """What a lookout says in each cycle, as the enemy gives those orders."""
    lookout, said = Lookout(game.view(0), desk, ThreatBoard(game.view(0))), []
    for orders in theirs:
        game, desk, _ = follow(game, desk, orders)
        said.append(lookout.reason_to_call(game.view(0), desk, ThreatBoard(game.view(0))))
    return said


def test_routine_supply_needs_no_attention_but_a_battle_does():
    said = reasons_to_call(empire(), Desk(standing=(Standing(B, C),)), [], [Order(D, C, 1)])
    assert said == [None, "There was a battle at Calder."]


def test_a_danger_that_the_player_knew_of_calls_them_only_if_it_grows():
    game = sector(star(0, 1, (5, 0)), star(), star(), star(), star(), star(1, 1, (0, 300)), fleets=[(1, 5, A, 30, 5)])
    assert reasons_to_call(game, Desk(), [], [Order(5, A, 1)]) == [None, None]
    assert reasons_to_call(sector(star(0, 1, (5, 0)), star(), star(1, 1, (0, 90))), Desk(), [Order(C, A, 90)]) == [
        "The home could fall."
    ]


def test_the_player_is_called_while_a_deadline_can_still_be_met():
    game = sector(star(0, 1, (50, 0)), star(0, 1, (50, 0)), star(), star(1, 1, (0, 1)), goal=Goal(Aim.TAKE, 0, 6, D))
    quiet, some, last = reasons_to_call(game, Desk(), [], [], [])
    assert quiet is None and "not all of our units" in some and "the last cycle in which an order can land" in last


@pytest.mark.parametrize(
    "desk", [Desk(standing=(Standing(A, B, 0),)), Desk(strikes=(Strike(B, 3, (Order(A, B, 2),), all_from=(A,)),))]
)
def test_a_plan_that_sends_all_is_expected_to_pass_on_what_lands_at_its_source(desk):
    view = sector(star(0, 1, (1, 0)), star(0), star(1, 1, (0, 1)), fleets=[(0, C, A, 30, 2)]).view(0)
    assert next(fleet.units for fleet in intended(view, desk) if fleet.departed == 2) >= 31
