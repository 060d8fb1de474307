"""Finishing an enemy that sits still in its last system."""

from starclash import Goal, Order, Trained
from starclash.engine.ending import Aim
from starclash.neural.siege import Siege, siege_in
from tests.support import ROOT, A, B, C, sector, star, step

RICHER = star(0, 6, (30, 0)), star(1, 3, (0, 30))


def idled(game, cycles):
    for _ in range(cycles):
        game, _ = step(game)
    return game


def test_a_siege_begins_once_patience_runs_out():
    assert siege_in(idled(sector(*RICHER), 3).view(0), patience=5) is None
    assert siege_in(idled(sector(*RICHER), 8).view(0), patience=5).target == B


def test_there_is_none_if_the_enemy_has_moved_or_has_two_garrisons_or_a_goal_presses():
    moved, _ = step(idled(sector(*RICHER), 8), theirs=[Order(B, A, 1)])
    spread_out = idled(sector(*RICHER, star(1, 1, (0, 1))), 8)
    with_goal = idled(sector(*RICHER, goal=Goal(Aim.WIN, 0, cycle=30)), 8)
    assert [siege_in(game.view(0), patience=5) for game in (idled(moved, 2), spread_out, with_goal)] == [None] * 3


def test_the_farther_garrison_leaves_first_and_both_land_together():
    game = sector(star(0, 1, (40, 0)), star(0, 1, (40, 0)), star(1, 1, (0, 45)))
    first = Siege(C, cycles=10).assault(game.view(0))
    assert first == [Order(A, C, 40)]
    game, _ = step(game, first)
    assert Order(B, C, 41) in Siege(C, cycles=11).assault(game.view(0))


def test_close_odds_are_taken_only_after_a_long_wait():
    view = sector(star(0, 1, (107, 0)), star(1, 1, (0, 100))).view(0)
    assert Siege(B, cycles=10).assault(view) is None
    assert Siege(B, cycles=100).assault(view) == [Order(A, B, 107)]


def test_an_empty_system_is_settled_once():
    game = sector(star(0, 1, (5, 0)), star(None), star(None), star(1, 1, (0, 50)))
    assert Siege(3, cycles=10).settlers(game.view(0)) == [Order(A, B, 1)]
    game, _ = step(game, [Order(A, B, 1), Order(A, C, 1)])
    assert Siege(3, cycles=11).settlers(game.view(0)) == []


def test_even_a_barely_trained_net_finishes_an_idle_enemy_with_patience():
    class Besieger(Trained):
        net = ROOT / "tests" / "storage" / "samples" / "v1.clashnet"
        patience = 5

    game = idled(sector(*RICHER), 20)
    while not game.outcome and game.cycle < 40:
        game, _ = step(game, Besieger().orders(game.view(0)))
    assert game.outcome.winner == 0
