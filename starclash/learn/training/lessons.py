"""From cycles played to what the net should learn from each: advantages, and targets for its two estimates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...neural.features import Array, Features
from .policy import Choice
from .recipe import Recipe


class Played(NamedTuple):
    """One cycle in every seat of a field."""

    choice: Choice
    counted: Array  # whether the choice was carried out, and may be learned from
    ended: Array
    result: Array  # 1, 0 or -1, where it ended
    baseline: Array  # the prospect that the choice is measured against


class Lesson(NamedTuple):
    seen: Features
    moves: Array
    scouts: Array
    log_chance: Array
    counted: Array
    advantage: Array
    promise: Array
    chance: Array
    chance_counted: Array


def prospect(lead: Array, promise: Array, ended: Array, result: Array, recipe: Recipe) -> Array:
    """What the position after a cycle is worth."""
    return np.where(ended, recipe.victory * result, lead + recipe.discount * promise)


def lessons_from(cycles: Sequence[Played], last: Choice, recipe: Recipe, even_match: bool) -> list[Lesson]:
    """`last` is the net's opinion after the cycles. Only an even match teaches the chance of winning."""
    lessons = []
    after = last
    # By how much the two estimates fell short, from the next cycle on. The cycle after a game's last is never
    # counted, which keeps one game's fortunes out of another's.
    promise_error = chance_error = np.zeros_like(last.lead)
    for choice, counted, ended, result, baseline in reversed(cycles):
        reached = prospect(after.lead, after.promise, ended, result, recipe)
        to_come = recipe.discount * promise_error
        advantage = counted * (reached - baseline + recipe.hindsight * to_come)
        promise_error = counted * (reached - choice.lead - choice.promise + recipe.trace * to_come)
        next_chance = np.where(ended, (result + 1) / 2, after.chance)
        chance_error = counted * (next_chance - choice.chance + recipe.chance_trace * chance_error)
        lessons.append(
            Lesson(
                choice.seen,
                choice.moves,
                choice.scouts,
                choice.log_chance,
                counted,
                advantage,
                promise=choice.promise + promise_error,
                chance=choice.chance + chance_error,
                chance_counted=counted & even_match,
            )
        )
        after = choice

    advantages = np.stack([lesson.advantage for lesson in lessons])
    mean, deviation = advantages.mean(), advantages.std() + np.float32(1e-3)
    return [lesson._replace(advantage=(lesson.advantage - mean) / deviation) for lesson in lessons]
