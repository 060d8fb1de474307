import pickle
from dataclasses import replace

import pytest

from starclash import Goal, Order, Outcome, StarclashError
from starclash.engine.ending import Aim, Reason
from starclash.engine.errors import Diverged
from starclash.engine.game import concede, opening, restore
from starclash.engine.log import Log
from starclash.engine.replaying import replayed, without_record
from starclash.engine.view import outcome_of
from tests.support import A, B, C, sector, star, step

GOAL = Goal(Aim.HOLD, 0, 8)


@pytest.fixture
def games():
    """From cycle 5 to cycle 8, where the goal ends it."""
    first = sector(star(0, 3, (20, 0)), star(), star(1, 3, (0, 20)), goal=GOAL)
    games = [without_record(replace(first, position=first.position._replace(cycle=5)))]
    for units in (1, 2, 3):
        games.append(step(games[-1], [Order(A, B, units)], [Order(C, B, 4)])[0])
    return games


def test_a_game_gives_each_earlier_cycle_and_its_orders(games):
    last = games[-1]
    assert last.outcome == (0, "goal") and last.at(8) is last
    assert [last.at(cycle) for cycle in range(5, 9)] == list(replayed(last)) == games
    assert [last.orders(cycle) for cycle in (5, 7)] == [(((A, B, units),), ((C, B, 4),)) for units in (1, 3)]


def test_a_cycle_outside_the_record_is_refused(games):
    for cycle in (4, 9, 5.5):
        with pytest.raises(StarclashError, match="from 5 to 8"):
            games[-1].at(cycle)
    with pytest.raises(StarclashError, match="from 5 to 7"):
        games[-1].orders(8)
    with pytest.raises(StarclashError, match="no cycle of this game"):
        games[0].orders(5)


def test_a_position_without_its_record_keeps_all_else(games):
    game = replace(games[1], seed=5)
    assert without_record(game) == replace(game, start=game.position, turns=Log())


def test_an_earlier_cycle_of_a_confidential_game_is_confidential(games):
    assert replace(games[-1], confidential=True).at(6).confidential and not games[-1].at(6).confidential


@pytest.mark.parametrize("side", [0, 1])
def test_a_concession_ends_the_game_for_the_other_side_and_replays(games, side):
    game = concede(games[2], side, Reason.FORFEIT)
    assert game.outcome == outcome_of(game.view(side)) == (1 - side, "forfeit")
    assert list(replayed(game)) == [*games[:2], game]
    assert outcome_of(games[0].view(side)) is outcome_of(games[2].view(side)) is None


def test_a_game_restored_from_its_parts_shows_the_same_views(games):
    for game in (*games, concede(games[2], 0), concede(games[2], 1, Reason.FORFEIT)):
        restored = restore(opening(game), game.turns, game.position, game.outcome)
        assert restored == game and [restored.view(0), restored.view(1)] == [game.view(0), game.view(1)]


def with_second_turn(game, **changes):
    first, second, third = game.turns
    return replace(game, turns=Log([first, second._replace(**changes), third]))


@pytest.mark.parametrize(
    ("tampered", "cause"),
    [
        (lambda game: with_second_turn(game, events=()), "cycle 6, where its orders lead to other events"),
        (lambda game: with_second_turn(game, orders=([(A, B, 99)], [])), "cycle 6, where an order is illegal .Argol"),
        (lambda game: replace(game, turns=game.turns.extended(game.turns[:1])), "cycle 8, where the game was already"),
        (lambda game: replace(game, position=game.start), "cycle 8, where the position is not"),
        (lambda game: replace(game, outcome=Outcome(1, Reason.GOAL)), "cycle 8, where the position is not"),
    ],
)
def test_a_false_record_is_caught_where_it_diverges(games, tampered, cause):
    with pytest.raises(Diverged, match=cause) as caught:
        list(replayed(tampered(games[-1])))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
