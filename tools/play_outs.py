"""What a cycle's orders truly cost: the game is played on to the end, many times over.

It uses the engine and the true position, and so owes nothing to the guesses and futures of the review that it checks.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import mean

import numpy as np

from starclash import Game, Order, find_opponent, resolve
from starclash.arena.games.adjudication import Adjudicator
from starclash.coach.review.comparison import Estimate
from starclash.coach.review.mentor import mentor
from starclash.engine.sector import SIDES
from starclash.engine.view import View
from starclash.neural.observation import observe
from starclash.neural.opinion import Orders, Whims, as_orders, chosen

_PLAY_OUTS, _MIDDLING_PLAY_OUTS = 100, 30
_LAST_CYCLE = 100


def true_cost(game: Game, cycle: int, instead: Sequence[Order]) -> float:
    """The share of games that the first side's orders throw away, against what it could have ordered instead.

    The enemy's orders of that cycle are drawn afresh each time, since what they happened to be is luck.
    """
    then, given = game.at(cycle), game.orders(cycle)[0]
    replies = _mentors_orders([then.view(1)] * _PLAY_OUTS, Random(cycle))

    def score(ours: Sequence[Order]) -> float:
        starts = [resolve(replace(then, seed=seed), [ours, theirs])[0] for seed, theirs in enumerate(replies)]
        return _played_out(starts)

    return score(instead) - score(given)


def middling_gain(game: Game, cycle: int, better: Sequence[Order]) -> Estimate:
    """What the better orders gain for the first side, when `original` gives all other orders from that cycle on."""
    then, original = game.at(cycle), find_opponent("original")()

    def score(ours: Sequence[Order], seed: int) -> float:
        game, adjudicator = replace(then, seed=seed), Adjudicator()
        while True:
            game, _ = resolve(game, [ours, original.orders(game.view(1))])
            if (result := _score(game, adjudicator)) is not None:
                return result
            ours = list(original.orders(game.view(0)))

    given = game.orders(cycle)[0]
    return Estimate.of(np.array([score(better, seed) - score(given, seed) for seed in range(_MIDDLING_PLAY_OUTS)]))


def _played_out(games: list[Game]) -> float:
    """The first side's mean score. The games go in step, since the net is far quicker on many at once."""
    still_open, scores, rng = [(game, Adjudicator()) for game in games], [], Random(0)
    while True:
        judged = [(game, adjudicator, _score(game, adjudicator)) for game, adjudicator in still_open]
        scores += [score for _, _, score in judged if score is not None]
        still_open = [(game, adjudicator) for game, adjudicator, score in judged if score is None]
        if not still_open:
            return mean(scores)
        games, adjudicators = zip(*still_open)
        still_open = list(zip(_stepped(games, rng), adjudicators))


def _score(game: Game, adjudicator: Adjudicator) -> float | None:
    """None while the game is open."""
    winner = game.outcome.winner if game.outcome else adjudicator.winner(game)
    if winner is not None:
        return float(winner == 0)
    return 0.5 if game.outcome or game.cycle >= _LAST_CYCLE else None


def _stepped(games: Sequence[Game], rng: Random) -> list[Game]:
    by_side = [_mentors_orders([game.view(side) for game in games], rng) for side in SIDES]
    return [resolve(game, orders)[0] for game, *orders in zip(games, *by_side)]


def _mentors_orders(views: Sequence[View], rng: Random) -> list[Orders]:
    """The views are all of one sector."""
    travel = np.array(views[0].travel)
    opinion = mentor().consider(np.stack([observe(view) for view in views]))
    return [as_orders(sent) for sent in chosen(opinion, Whims.drawn(len(views), len(travel), rng), travel)]
