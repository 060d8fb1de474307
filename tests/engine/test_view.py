import gc
import hashlib
import pickle
from types import FunctionType, ModuleType

import pytest

from starclash import Departed, Fleet, Game, Order, new_game
from starclash.engine.log import Log
from starclash.engine.position import Position
from tests.support import A, B, C, D, course, played, sector, star, step


def reachable(root):
    seen, queue = {}, [root]
    while queue:
        if id(item := queue.pop()) not in seen and not isinstance(item, type | ModuleType | FunctionType):
            seen[id(item)] = item
            queue += gc.get_referents(item)
    return list(seen.values())


def test_no_reference_leads_from_a_view_to_a_secret():
    game = played(8, seed=2**100 + 1)
    within = reachable(game.view(0))
    assert game.position.fleets[1] and game.seed not in within
    assert not any(isinstance(item, Game | Position | Order) for item in within)
    assert {item for item in within if isinstance(item, Fleet)} == set(game.position.fleets[0])


def test_two_games_that_differ_only_in_secrets_look_the_same():
    def after(output, orders):
        return step(sector(star(0, 1, (9, 0)), star(None, output), star(), star(1, 1, (0, 9))), theirs=orders)[0].view(
            0
        )

    assert after(1, [Order(D, A, 6)]) == after(5, [Order(D, B, 2), Order(D, A, 4)])


def test_a_view_is_read_only():
    view = played(5).view(0)
    for target, name in [(view, "cycle"), (view.systems[0], "my_units"), (view.events[0], "cycle")]:
        with pytest.raises(AttributeError):
            setattr(target, name, 0)


def test_an_opponents_dice_depend_on_the_game_the_side_and_the_cycle():
    game, later = course(new_game(seed=1), cycles=1)
    views = [game.view(0), game.view(1), later.view(0), new_game(seed=2).view(0), game.view(0)]
    first, *others, again = [view.rng.random() for view in views]
    assert first == again and len({first, *others}) == 4


def test_history_is_every_resolution_so_far():
    games = course(new_game(seed=3), cycles=10)
    assert games[-1].view(1).history == [event for game in games for event in game.view(1).events]


def test_a_fleet_placed_by_hand_counts_as_having_left_in_public():
    game = sector(
        star(0, 1, (1, 0)), star(), star(), star(1), fleets=[(1, D, A, 5, 2), (1, C, A, 1, 2), (1, D, A, 2, 2)]
    )
    assert game.view(0).enemy_departures == [Departed(-1, 1, D, 7), Departed(0, 1, C, 1)]


def test_a_log_never_shows_what_came_after_it():
    early = Log([1, 2])
    assert early.extended([3]) == [1, 2, 3]
    assert (early[-1], early[1:], early[::-1], 3 in early) == (2, (2,), (2, 1), False)
    assert pickle.loads(pickle.dumps(early))._items == [1, 2]


def test_the_signature_of_the_rules_and_the_classic_opponents():
    """A change to either moves this number, and spoils recorded solutions and results."""
    games = [
        played(seed=seed, names=names)
        for seed in (1, 2)
        for names in [("original", "aggressive"), ("random", "original")]
    ]
    assert hashlib.sha256(repr([game.position for game in games]).encode()).hexdigest()[:12] == "9643d120dfa6"
