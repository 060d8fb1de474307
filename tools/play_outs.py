"""What a cycle's orders truly come to: the game is played on many times over.

It uses the engine and the true position, and so owes nothing to the guesses and futures of the review that it checks.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean

import numpy as np

from starclash import Game, Order, find_opponent, resolve
from starclash.coach.review.comparison import Estimate
from starclash.coach.review.mentor import mentor
from starclash.engine.sector import SIDES
from starclash.engine.view import View
from starclash.neural.critic import true_chance
from starclash.neural.features import PAYBACK
from starclash.neural.observation import observe
from starclash.neural.opinion import Orders, Whims, as_orders, chosen
from starclash.staff.situation import situation

_PLAY_OUTS, _CYCLES = 120, 12  # by the mentor
_MIDDLING_PLAY_OUTS, _LAST_CYCLE = 30, 100
_WINNING_LEAD = 2  # times the other side's strength


def true_cost(game: Game, cycle: int, instead: Sequence[Order]) -> float:
    """The chance that the first side's orders throw away, against what it could have ordered instead.

    The mentor plays both sides for some cycles, and the critic judges what comes of it. The enemy's orders of the
    first cycle are drawn afresh each time, since what they happened to be is luck.
    """
    then, given = game.at(cycle), game.orders(cycle)[0]
    replies = _mentors_orders([then.view(1)] * _PLAY_OUTS, Random(cycle))

    def score(ours: Sequence[Order]) -> float:
        games = [resolve(replace(then, seed=seed), [ours, theirs])[0] for seed, theirs in enumerate(replies)]
        rng = Random(0)
        for _ in range(_CYCLES):
            games = _stepped(games, rng)
        return mean(true_chance(game, 0) for game in games)

    return score(instead) - score(given)


def middling_gain(game: Game, cycle: int, better: Sequence[Order], follower: str) -> Estimate:
    """What the better orders gain for the first side, when the follower gives all other orders from that cycle on."""
    then = game.at(cycle)

    def score(ours: Sequence[Order], seed: int) -> float:
        players = [find_opponent(follower)() for _ in SIDES]
        game, _ = resolve(replace(then, seed=seed), [ours, players[1].orders(then.view(1))])
        while not game.outcome and game.cycle < _LAST_CYCLE:
            views = [game.view(side) for side in SIDES]
            mine, theirs = (side.total + PAYBACK * side.productivity for side in situation(views[0]))
            if max(mine, theirs) > _WINNING_LEAD * min(mine, theirs):
                return float(mine > theirs)
            game, _ = resolve(game, [player.orders(view) for player, view in zip(players, views)])
        return true_chance(game, 0) if game.outcome else 0.5

    given = game.orders(cycle)[0]
    return Estimate.of(np.array([score(better, seed) - score(given, seed) for seed in range(_MIDDLING_PLAY_OUTS)]))


def _stepped(games: Sequence[Game], rng: Random) -> list[Game]:
    """The games go in step, since the net is far quicker on many at once."""
    by_side = [_mentors_orders([game.view(side) for game in games], rng) for side in SIDES]
    return [game if game.outcome else resolve(game, orders)[0] for game, *orders in zip(games, *by_side)]


def _mentors_orders(views: Sequence[View], rng: Random) -> list[Orders]:
    """The views are all of one sector."""
    travel = np.array(views[0].travel)
    opinion = mentor().consider(np.stack([observe(view) for view in views]))
    return [as_orders(sent) for sent in chosen(opinion, Whims.drawn(len(views), len(travel), rng), travel)]
