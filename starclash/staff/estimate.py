"""The chance of winning: a logistic model, fitted to recorded games by tools/fit_estimate.py."""

import math
import random

from ..engine.view import Owner, View, outcome_of
from .estimate_weights import WEIGHTS
from .situation import situation

_MOLES = 0.35  # the spread of their error, in log-odds
_HOPELESS = 0.1


def features(view: View) -> list[float]:
    """Each changes its sign with the point of view, so the two sides' chances add up to 1."""
    mine, theirs = situation(view)
    units = math.log((mine.total + 3) / (theirs.total + 3))
    output = math.log((mine.productivity + 1) / (theirs.productivity + 1))
    deployed = (mine.deployable - theirs.deployable) / (mine.total + theirs.total + 1)
    claims = sum(_nearer(view, system.id) for system in view.systems if system.owner is Owner.NOBODY)
    reach = claims / (mine.productivity + theirs.productivity + 1)
    homes = (view.systems[view.my_home].owner is Owner.ME) - (view.systems[view.enemy_home].owner is Owner.ENEMY)
    leads = [units, output, deployed, reach, homes, (mine.systems - theirs.systems) / len(view.systems)]
    # The same lead counts for more once the sector is settled and the forces are large.
    settled = (mine.systems + theirs.systems) / len(view.systems)
    size = math.log(mine.total + theirs.total + 1) / 5
    return [lead * scale for lead in leads for scale in (1, settled, size)]


def _nearer(view: View, system: int) -> int:
    """1 if we hold the nearest system to this one, -1 if they do."""
    mine, theirs = (
        min((view.travel[s.id][system] for s in view.systems if s.owner is owner), default=99)
        for owner in (Owner.ME, Owner.ENEMY)
    )
    return (mine < theirs) - (theirs < mine)


def win_chance(view: View) -> float:
    """The chance of total victory between players of like skill. It takes no account of a scenario's goal."""
    if outcome := outcome_of(view):
        return outcome.score_for(view.side)
    return _chance(_log_odds(view))


def with_moles(view: View) -> float:
    """The same chance as Intelligence reports it. The error stays the same within a cycle."""
    return _chance(_log_odds(view) + random.Random(f"moles {view._dice}").gauss(0, _MOLES))


def beyond_doubt(view: View) -> bool:
    """Whether only mopping up is left."""
    mine, theirs = situation(view)
    return mine.total > 5 * theirs.total and mine.productivity > 4 * theirs.productivity and win_chance(view) > 0.995


def clearly_lost(view: View) -> bool:
    """It rests on one side's view alone, so to say it gives no secret away."""
    return win_chance(view) < _HOPELESS


def _log_odds(view: View) -> float:
    return sum(weight * feature for weight, feature in zip(WEIGHTS, features(view), strict=True))


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
