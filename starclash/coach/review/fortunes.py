"""Fortunes: what was rolled or revealed in one cycle of a finished game, in phrases."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.battle import MEAN_SHARE
from ...engine.events import Fought, Produced, Taken
from ...engine.game import Game
from ...engine.luck import luck_of
from ...engine.phase import grows
from ...engine.position import MAX_PRODUCTIVITY
from ...engine.sector import SIDES
from ...engine.view import View
from ...neural.features import PAYBACK
from .what_if import USUAL_OUTPUT
from .wording import place

_LONGEST = 100  # characters, of a phrase with two fortunes


class Fortune(NamedTuple):
    worth: float  # roughly, in units of ours
    phrase: str


def revealed(after: Game) -> list[int]:
    return [event.system for event in after.turns[-1].events if isinstance(event, Taken) and event.previous is None]


def fortunes_between(before: Game, after: Game, side: int) -> list[Fortune]:
    """A system that does not grow has had no luck to speak of."""
    view, events, outputs = before.view(side), after.turns[-1].events, after.position.productivity
    found = []
    for event in events:
        match event:
            case Fought():
                found.append(_of_a_battle(view, event, outputs[event.system]))
            case Taken(previous=None):
                whom, sign = ("you", 1) if event.side == side else ("them", -1)
                phrase = f"{view.systems[event.system].name} turned out to build {outputs[event.system]} for {whom}"
                found.append(Fortune(sign * PAYBACK * (outputs[event.system] - USUAL_OUTPUT), phrase))
            case Produced() if _has_grown(before, event.system):
                whom, sign = ("you", 1) if event.side == side else ("them", -1)
                name = view.systems[event.system].name
                found.append(Fortune(sign * PAYBACK, f"{name} grew to build {event.units + 1} for {whom}"))
    return found


def of_the_dice(fortunes: Sequence[Fortune], change: float) -> str:
    """The two that did most."""
    weightiest = sorted(fortunes, key=lambda fortune: -fortune.worth * change)
    telling = [fortune for fortune in weightiest[:2] if fortune.worth * change > 0]
    if not telling:
        return f"{weightiest[0].phrase}, which as things stood {'helped' if change > 0 else 'hurt'} you"
    both = ", and ".join(fortune.phrase for fortune in telling)
    return both if len(both) <= _LONGEST else telling[0].phrase


def _of_a_battle(view: View, battle: Fought, output: int) -> Fortune:
    """A unit more or less counts for most where it decides who holds the system."""
    us, them = view.side, 1 - view.side
    strengths, losses = battle.strengths, battle.losses
    usual = [min(strengths[side], math.floor(MEAN_SHARE * strengths[1 - side] + 0.5)) for side in SIDES]

    def worth(lost: Sequence[int]) -> int:
        hold = (lost[us] < strengths[us]) - (lost[them] < strengths[them])
        return lost[them] - lost[us] + PAYBACK * output * hold

    phrase = (
        f"at {place(view, battle.system)} you lost {losses[us]} and they lost {losses[them]}, "
        f"where {usual[us]} and {usual[them]} were to be expected"
    )
    return Fortune(worth(losses) - worth(usual), phrase)


def _has_grown(before: Game, system: int) -> bool:
    """By its roll, since a capture or a lost home may halve it in the same cycle."""
    roll = luck_of(before.seed, before.cycle + 1, len(before.sector.names)).growth[system]
    return grows(roll) and before.position.productivity[system] < MAX_PRODUCTIVITY
