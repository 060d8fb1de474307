"""Kinds of sector that people make, to try an opponent on. Each makes a start from a seed."""

from collections.abc import Callable
from functools import partial

from starclash import Game, find_opponent, new_game, resolve
from starclash.engine.game import begin

fair = partial(new_game, fair=True)


def with_trips(changed: Callable[[int], int], seed: int) -> Game:
    game = fair(seed=seed)
    travel = tuple(tuple(trip and changed(trip) for trip in trips) for trips in game.sector.travel)
    return begin(game.names, seed, game.sector._replace(travel=travel), game.start)


def with_output(changed: Callable[[int], int], seed: int) -> Game:
    game = fair(seed=seed)
    start = game.start._replace(productivity=tuple(map(changed, game.start.productivity)))
    return begin(game.names, seed, game.sector, start)


def with_armies(seed: int) -> Game:
    game = fair(seed=seed)
    first, second = (tuple(40 * count for count in units) for units in game.start.units)
    return begin(game.names, seed, game.sector, game.start._replace(units=(first, second)))


def under_way(seed: int) -> Game:
    """Where `original` leaves a game against itself after ten cycles."""
    game, players = fair(seed=seed), [find_opponent("original")(), find_opponent("original")()]
    for _ in range(10):
        game, _ = resolve(game, [player.orders(game.view(side)) for side, player in enumerate(players)])
    return game


KINDS: dict[str, Callable[[int], Game]] = {
    "ordinary": lambda seed: fair(seed=seed),
    "short-trips": partial(with_trips, lambda trip: 1),
    "long-trips": partial(with_trips, lambda trip: 3 * trip),
    "4-systems": lambda seed: fair(4, seed=seed),
    "6-systems": lambda seed: fair(6, seed=seed),
    "20-systems": lambda seed: fair(20, seed=seed),
    "flat": lambda seed: fair(depth=1, seed=seed),
    "poor": partial(with_output, lambda built: 1),
    "rich": partial(with_output, lambda built: 10 * built),
    "armies": with_armies,
    "handicap": lambda seed: new_game(seed=seed, extra=(1, 0)),
    "under-way": under_way,
}
