import dataclasses
import gc
import hashlib
import pickle
import typing
from random import Random
from types import FunctionType, ModuleType

import pytest

from starclash import Arrived, Departed, Event, Fleet, Game, Goal, Order, Owner, StarclashError, new_game
from starclash.engine.ending import Aim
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
    ours = sector(star(0, 1), star(1, 1, (0, 1)), fleets=[(0, A, B, 3, 2)])
    assert (ours.view(0).enemy_departures, ours.view(1).enemy_departures) == ([], [Departed(1, 0, A, 3)])


def test_a_log_never_shows_what_came_after_it():
    early = Log([1, 2])
    assert early.extended([3]) == [1, 2, 3]
    assert (early[-1], early[1:], early[::-1], 3 in early) == (2, (2,), (2, 1), False)
    assert pickle.loads(pickle.dumps(early))._items == [1, 2]


def test_a_log_is_copied_only_for_a_second_future():
    """That is what holds a long game's cost flat."""
    past = Log([1])
    first, second = past.extended([2]), past.extended([3])
    assert (first, second) == ([1, 2], [1, 3])
    assert first._items is past._items and second._items is not past._items


def test_a_long_game_can_be_copied():
    game = new_game(seed=3)
    for _ in range(1100):
        game, _ = step(game)
    assert pickle.loads(pickle.dumps(game)).view(0).history == game.view(0).history


def test_events_are_dataclasses_whose_hashes_are_the_same_in_every_run():
    event = Departed(3, 1, D, 7)
    assert dataclasses.asdict(event) == {"cycle": 3, "side": 1, "system": D, "units": 7}
    assert dataclasses.replace(event, units=2) == Departed(3, 1, D, 2) != Arrived(3, 1, D, 2)
    assert hash(event) == hash((3, 1, D, 7))
    with pytest.raises(dataclasses.FrozenInstanceError):
        event.units = 2
    for kind in typing.get_args(Event):
        assert tuple(field.name for field in dataclasses.fields(kind)) == kind.__match_args__


def test_a_game_is_a_frozen_dataclass_that_shows_no_secret():
    game, again = played(5, seed=7654321), played(5, seed=7654321)
    assert game == again and hash(game) == hash(again) and (game != again) is False
    assert dataclasses.replace(game, seed=1) != game == pickle.loads(pickle.dumps(game))
    assert repr(game) == "Game(names=('Argol', 'Savvis'), goal=None, outcome=None)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.seed = 1


def test_a_views_dice_are_ordinary_ones_and_are_thrown_on_from_where_they_were():
    view = played(5).view(0)
    assert view.rng.getstate() == Random(view._dice).getstate()
    assert view.rng.gauss() != view.rng.gauss()


def test_the_signature_of_the_rules_and_the_classic_opponents():
    """A change to either moves this number, and spoils recorded solutions and results."""
    games = [
        played(seed=seed, names=names)
        for seed in (1, 2)
        for names in [("original", "aggressive"), ("random", "original")]
    ]
    assert hashlib.sha256(repr([game.position for game in games]).encode()).hexdigest()[:12] == "9643d120dfa6"


def test_a_view_tells_all_that_its_side_may_know():
    goal = Goal(Aim.WIN, 0, 9)
    game = sector(star(0, 2, (9, 0)), star(None, 5), star(1, 3, (0, 8)), goal=goal)
    view = step(game, [Order(A, B, 1), Order(A, C, 4)], [Order(C, A, 6)])[0].view(1)
    assert (view.cycle, view.side, view.names, view.goal) == (2, 1, ("Argol", "Savvis"), goal)
    assert (view.my_home, view.enemy_home, view.travel[A]) == (C, A, (0, 1, 2))
    assert (view.my_fleets, view.enemy_in_hyperspace) == ((Fleet(C, A, 6, 1, 3),), 4)
    assert (view.enemy_departures, view.enemy_arrivals) == ([Departed(1, 0, A, 5)], [Arrived(2, 0, B, 1)])
    assert view.systems[B] == (B, "B", "Brenn", (10, 10, 0), Owner.ENEMY, 5, 0, 1)
    with pytest.raises(StarclashError, match="a side is 0 or 1"):
        game.view(2)
