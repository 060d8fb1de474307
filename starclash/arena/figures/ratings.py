"""Elo ratings by the Bradley-Terry model, with intervals from a Bayesian bootstrap over sectors."""

import math
import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...plugins.rating_scale import PER_LOG_ODDS
from .standings import Pairing

_DRAWS = 1000
# Half an imagined sector for each pairing, spread over the five scores, keeps even 100% finite.
PRIOR = {0: 0.15, 0.25: 0.05, 0.5: 0.1, 0.75: 0.05, 1: 0.15}

Pairings = Mapping[tuple[int, int], Pairing]


class Rating(NamedTuple):
    elo: float
    low: float
    high: float


def rate(pairings: Pairings, entrants: int) -> list[Rating]:
    """Ratings that average 0, each with its 95% interval."""
    best = _fit(_scores(pairings, lambda count: count), [0.0] * entrants)
    dice = random.Random(0)
    draws = [_fit(_scores(pairings, lambda count: dice.gammavariate(count, 1) + 1e-3), best) for _ in range(_DRAWS)]
    ratings = []
    for strength, others in zip(best, zip(*draws)):
        spread = sorted(others)
        low, high = min(spread[_DRAWS // 40], strength), max(spread[-_DRAWS // 40], strength)
        ratings.append(Rating(*(round(PER_LOG_ODDS * value, 1) for value in (strength, low, high))))
    return ratings


def best_fit(pairings: Pairings, entrants: int) -> list[float]:
    """The ratings alone, which cost a thousandth as much."""
    strengths = _fit(_scores(pairings, lambda count: count), [0.0] * entrants)
    return [round(PER_LOG_ODDS * strength, 1) for strength in strengths]


def bound_of(pairings: Pairings, entrant: int) -> str | None:
    """After a shutout the games show only one end of an interval, and the other comes of the prior."""
    results = [(each.wins, each.losses) for (a, _), each in pairings.items() if a == entrant]
    results += [(each.losses, each.wins) for (_, b), each in pairings.items() if b == entrant]
    wins, losses = map(sum, zip(*results))
    if wins and not losses:
        return "low"
    return "high" if losses and not wins else None


def _scores(pairings: Pairings, weigh: Callable[[float], float]) -> list[tuple[int, int, float, float]]:
    """For each pairing: its entrants, its weight and the first one's points."""
    rows = []
    for (a, b), pairing in pairings.items():
        weights = {score: weigh(count + PRIOR[score]) for score, count in pairing.sectors.items()}
        rows.append((a, b, sum(weights.values()), sum(score * weight for score, weight in weights.items())))
    return rows


def _fit(rows: list[tuple[int, int, float, float]], start: list[float]) -> list[float]:
    """Newton's method on one entrant at a time, with bounded steps."""
    strengths = list(start)
    games = [
        [(b, w, p) for a, b, w, p in rows if a == i] + [(a, w, w - p) for a, b, w, p in rows if b == i]
        for i in range(len(start))
    ]
    for _ in range(500):
        moved = 0.0
        for entrant, played in enumerate(games):
            surplus = curvature = 0.0
            for other, weight, points in played:
                expected = 1 / (1 + math.exp(strengths[other] - strengths[entrant]))
                surplus += points - weight * expected
                curvature += weight * expected * (1 - expected)
            step = max(-1, min(surplus / curvature, 1))
            strengths[entrant] += step
            moved = max(moved, abs(step))
        if moved < 1e-3:
            break
    mean = sum(strengths) / len(strengths)
    return [strength - mean for strength in strengths]
