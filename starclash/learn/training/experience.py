"""Playing a table's round, and working out what each choice in it was worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...neural.features import Array
from .policy import Appraisal, Choice, Nets, appraise, choose
from .recipe import Recipe
from .tables import Sequel, Sight, Table


class Experience(NamedTuple):
    """One cycle in every seat of a table, with the targets to learn from it."""

    observations: Array
    truths: Array
    moves: Array
    scouts: Array
    log_chance: Array
    counted: Array
    advantage: Array
    promise: Array
    chance: Array
    chance_counted: Array


class Decision(NamedTuple):
    """One cycle as it was played."""

    sight: Sight
    choice: Choice
    counted: Array
    before: Appraisal
    reached: Array  # the prospect that the choice led to
    passed_up: Array  # and that of the second draw
    chance_after: Array


def gather(table: Table, nets: Nets, recipe: Recipe, rng: np.random.Generator, is_even: bool) -> list[Experience]:
    """Only an even match teaches the chance of winning."""
    decisions = []
    now = appraise(nets.critic, table.sight().truths)
    for _ in range(recipe.cycles):
        sight = table.sight()
        choice = choose(nets.policy, sight.observations, rng)
        counted, actual, otherwise = table.play(choice, now.lead)
        after = appraise(nets.critic, actual.truths)
        reached = _prospect(after, actual, recipe)
        passed_up = _prospect(appraise(nets.critic, otherwise.truths), otherwise, recipe)
        chance_after = np.where(actual.ended, (actual.result + 1) / 2, after.chance)
        decisions.append(Decision(sight, choice, counted, now, reached, passed_up, chance_after))
        now = after
    return _standardised(in_hindsight(decisions, recipe, is_even))


def in_hindsight(decisions: Sequence[Decision], recipe: Recipe, is_even: bool) -> list[Experience]:
    """A cycle that is not counted passes nothing back, which keeps one game's fortunes out of another's."""
    experiences = []
    # By how much the critic's two estimates fell short, from the next cycle on.
    promise_error = chance_error = np.zeros_like(decisions[-1].reached)
    for sight, choice, counted, before, reached, passed_up, chance_after in reversed(decisions):
        to_come = recipe.discount * promise_error
        advantage = counted * (reached - passed_up + recipe.hindsight * to_come)
        promise_error = counted * (reached - before.lead - before.promise + recipe.trace * to_come)
        chance_error = counted * (chance_after - before.chance + recipe.chance_trace * chance_error)
        experiences.append(
            Experience(
                *sight,
                choice.moves,
                choice.scouts,
                choice.log_chance,
                counted,
                advantage,
                promise=before.promise + promise_error,
                chance=before.chance + chance_error,
                chance_counted=counted & is_even,
            )
        )
    return experiences[::-1]


def _prospect(appraisal: Appraisal, sequel: Sequel, recipe: Recipe) -> Array:
    """What the position after a cycle is worth."""
    return np.where(sequel.ended, recipe.victory * sequel.result, appraisal.lead + recipe.discount * appraisal.promise)


def _standardised(experiences: Sequence[Experience]) -> list[Experience]:
    advantages = np.stack([each.advantage for each in experiences])
    mean, deviation = advantages.mean(), advantages.std() + np.float32(1e-3)
    return [each._replace(advantage=(each.advantage - mean) / deviation) for each in experiences]
