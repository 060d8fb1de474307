"""Why the better orders are better, in a sentence: the plainest way in which their futures differ."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...engine.view import Owner, System, View
from ...neural.features import Array
from ...neural.search.futures import THEM, US
from ...neural.search.rollouts import Rollout

_TELLING = 0.2  # the least difference, as a share of the futures, that is worth a sentence
_HOME = 2.5  # a home counts for so many ordinary systems
_USUAL_OUTPUT = 4


class Reason(NamedTuple):
    text: str
    system: int | None  # that it turns on


class _Difference(NamedTuple):
    weight: float
    system: System
    ahead: int  # cycles after the next


def reason(view: View, given: Rollout, better: Rollout) -> Reason:
    difference = max(_differences(view, given, better), key=lambda each: each.weight, default=None)
    ending = _of_the_ending(view, given, better)
    if difference:
        return Reason(f"{_of_a_system(view, given, better, difference)} {ending}".strip(), difference.system.id)
    return Reason(ending or _of_units(view, given, better), None)


def _differences(view: View, given: Rollout, better: Rollout) -> Iterator[_Difference]:
    """The systems that are ours more often after the better orders. The sooner it shows, the more it counts."""
    gaps = (better.owners == US).mean(0) - (given.owners == US).mean(0)
    for system in view.systems:
        gap = gaps[:, system.id]
        if gap.max() < _TELLING:
            continue
        ahead = int(np.argmax(gap >= max(_TELLING, 0.75 * gap.max())))
        is_key = system.id in (view.my_home, view.enemy_home, view.goal and view.goal.system)
        worth = (_USUAL_OUTPUT + (system.productivity or _USUAL_OUTPUT)) * (_HOME if is_key else 1)
        yield _Difference(worth * gap[ahead:].clip(0).sum(), system, ahead)


def _of_a_system(view: View, given: Rollout, better: Rollout, difference: _Difference) -> str:
    _, system, ahead = difference
    cycle = view.cycle + ahead + 1
    ours_as_given, ours_at_best = (rollout.owners[:, ahead, system.id] == US for rollout in (given, better))
    name = f"{system.name}, your home," if system.id == view.my_home else system.name
    if system.owner is Owner.ME:
        ours, theirs = _forces(given, ~ours_as_given, difference, THEM)
        return (
            f"{name} falls by cycle {cycle} in {in_ten(~ours_as_given)} futures, "
            f"to about {theirs} against your {ours}. After the better orders it is held in {in_ten(ours_at_best)}."
        )
    ours, theirs = _forces(better, ours_at_best, difference, US)
    deed = (
        f"take {name} by cycle {cycle}, with about {ours} against {theirs},"
        if theirs
        else f"have {name} by cycle {cycle}"
    )
    return f"The better orders {deed} in {in_ten(ours_at_best)} futures. Yours do in {in_ten(ours_as_given)}."


def _forces(rollout: Rollout, among: Array, difference: _Difference, attacker: int) -> tuple[int, int]:
    """Ours and theirs at the system, in the cycle in which the attacker was at its strongest there."""
    strengths = rollout.strengths[among, : difference.ahead + 1, :, difference.system.id]
    at_the_height = strengths[np.arange(len(strengths)), strengths[..., attacker].argmax(-1)]
    usual = np.median(at_the_height, axis=0)
    return round(usual[US]), round(usual[THEM])


def _of_the_ending(view: View, given: Rollout, better: Rollout) -> str:
    cycle = view.cycle + given.result.shape[1]
    for result, words in ((0, "lost"), (1, "won")):
        as_given, at_best = given.result[:, -1] == result, better.result[:, -1] == result
        worse_by = as_given.mean() - at_best.mean() if words == "lost" else at_best.mean() - as_given.mean()
        if worse_by >= _TELLING:
            return (
                f"By cycle {cycle} the game is {words} in {in_ten(as_given)} futures with your orders, "
                f"and in {in_ten(at_best)} with the better ones."
            )
    return ""


def _of_units(view: View, given: Rollout, better: Rollout) -> str:
    """No one system turns on it."""
    as_given, at_best = (np.rint(rollout.totals[:, -1].mean(0)).astype(int) for rollout in (given, better))
    return (
        f"By cycle {view.cycle + given.totals.shape[1]} you have about {as_given[US]} units against {as_given[THEM]}. "
        f"After the better orders it is {at_best[US]} against {at_best[THEM]}."
    )


def in_ten(happens: Array) -> str:
    return f"{round(10 * happens.mean())} of 10"
