"""One contract for every built-in opponent, whatever is added."""

import hashlib

import pytest

from starclash import Arrived, Overflowed
from starclash.arena.checking.cases import cases
from starclash.arena.checking.inspection import Inspection
from starclash.plugins.discovery import built_in
from starclash.plugins.runner import Runner
from tests.support import course, played, sector, star

SIGNATURES = {
    "random": (1, "aa63a69b9ff2"),
    "aggressive": (1, "c7a9d425af6f"),
    "original": (1, "4033ab573edc"),
    "captain": (2, "7547b120f24c"),
    "commodore": (3, "a58d18d09bce"),
    "admiral": (3, "d6888ee90bdf"),
    "sovereign": (2, "36a4436157a7"),
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_it_gives_the_orders_that_peoples_results_were_won_against(name):
    """If a change of play is meant, raise the class's `revision` with the signature."""
    games = [played(12, (name, "original"), systems=size, seed=size, fair=True) for size in (5, 12)]
    orders = [[tuple(order) for order in turn.orders[0]] for game in games for turn in game.turns]
    signature = hashlib.sha256(repr(orders).encode()).hexdigest()[:12]
    assert (built_in().named(name).revision, signature) == SIGNATURES[name]


@pytest.mark.parametrize("entry", built_in().entries, ids=lambda entry: entry.name)
def test_it_is_legal_and_repeatable_in_every_awkward_position(entry, monkeypatch):
    cycles = 2 if entry.name == "sovereign" else 6  # it is slow, and carries nothing from one cycle to the next
    monkeypatch.setattr("starclash.arena.checking.inspection.CYCLES", cycles)
    runner = Runner(trust=True, time_limit=1000)
    assert [finding.text for case in cases() for finding in Inspection(entry, runner, case).findings()] == []
    assert entry.summary and entry.rating is not None


@pytest.mark.parametrize(
    ("stronger", "weaker", "share"),
    [("original", "aggressive", 0.65), ("original", "random", 0.9), ("aggressive", "random", 0.9)],
)
def test_the_classic_opponents_keep_their_order(stronger, weaker, share):
    seeds = range(20 if weaker == "aggressive" else 10)
    outcomes = [
        (played(names=(stronger, weaker)[:: 1 - 2 * side], seed=seed, fair=True).outcome, side)
        for seed in seeds
        for side in (0, 1)
    ]
    assert sum(bool(outcome) and outcome.winner == side for outcome, side in outcomes) >= share * len(outcomes)


def test_original_does_not_know_the_999_limit():
    game = sector(star(0, 30, (500, 0)), star(0, 30, (900, 0)), star(1, 1, (0, 999)))
    history = course(game, ("original", "original"), 6)[-1].view(0).history
    assert any(isinstance(event, Overflowed) for event in history)
    assert any(isinstance(event, Arrived) and event.side == 0 for event in history)


def test_original_never_joins_two_fleets_that_would_win_only_together():
    game = sector(star(0, 1, (80, 0)), star(1, 1, (0, 100)), star(0, 1, (80, 0)), star(1, 1, (0, 100)))
    orders = course(game, ("original", "random"), 1)[-1].turns[0].orders[0]
    assert orders and all(game.position.owners[order.destination] == 0 for order in orders)
