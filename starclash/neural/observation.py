"""An observation: a View as a table of numbers, with one row for each system.

Policies that users have trained depend on every column, so none may move or change its meaning.
"""

import statistics
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ..engine.ending import Aim
from ..engine.game import Game
from ..engine.sector import TravelTable
from ..engine.view import Owner, View
from .traffic import HORIZON, beats, spread, unseen_of

Observation = NDArray[np.float32]

AIMS = {Aim.WIN: 1, Aim.HOLD: 2, Aim.TAKE: 3, Aim.KEEP: 4}
_USUAL_HOP = 2  # the trip to a nearest neighbour, in a sector that the game lays out


class Column(IntEnum):
    MINE = 0
    ENEMYS = 1
    UNEXPLORED = 2
    PRODUCTIVITY = 3
    MY_UNITS = 4
    ENEMY_UNITS = 5
    MY_HOME = 6
    ENEMY_HOME = 7
    GOAL_SYSTEM = 8
    # These are the same in every row.
    MY_GOAL = 9
    ENEMY_GOAL = 10
    CYCLES_LEFT = 11
    CYCLE = 12
    ENEMY_IN_HYPERSPACE = 13
    PACE = 14
    # Each of these is the first of several.
    MY_LANDINGS = 15
    LIKELY_LANDINGS = MY_LANDINGS + HORIZON
    MOST_LANDINGS = LIKELY_LANDINGS + HORIZON
    TRAVEL = MOST_LANDINGS + HORIZON


def observe(view: View) -> Observation:
    """What the environments show a side: an array of `systems` rows and `45 + systems` columns."""
    systems, pace = len(view.systems), pace_of(view.travel)
    rows = np.zeros((systems, Column.TRAVEL + systems), np.float32)
    rows[:, : Column.MY_HOME] = [
        (
            s.owner is Owner.ME,
            s.owner is Owner.ENEMY,
            s.owner is Owner.NOBODY,
            s.productivity or 0,
            s.my_units,
            s.enemy_units,
        )
        for s in view.systems
    ]
    rows[view.my_home, Column.MY_HOME] = 1
    rows[view.enemy_home, Column.ENEMY_HOME] = 1
    rows[:, Column.CYCLE] = view.cycle
    rows[:, Column.ENEMY_IN_HYPERSPACE] = view.enemy_in_hyperspace
    rows[:, Column.PACE] = pace
    rows[:, Column.TRAVEL :] = view.travel
    _note_goal(view, rows)

    for fleet in view.my_fleets:
        rows[fleet.destination, Column.MY_LANDINGS + beats(fleet.arrives - view.cycle, pace) - 1] += fleet.units
    likely = rows[:, Column.LIKELY_LANDINGS : Column.MOST_LANDINGS]
    most = rows[:, Column.MOST_LANDINGS : Column.TRAVEL]
    spread(unseen_of(view), view.travel, systems, view.enemy_in_hyperspace, pace, likely, most)
    return rows


def observe_truth(game: Game, side: int) -> Observation:
    """For a critic, never for a player: the side's observation with the secrets filled in."""
    ours, theirs = observe(game.view(side)), observe(game.view(1 - side))
    return with_secrets(ours, theirs, np.array(game.position.productivity))


def with_secrets(ours: Observation, theirs: Observation, productivity: NDArray[np.integer]) -> Observation:
    """The enemy's true landings stand in place of both guesses at them. There may be any axes before the systems'."""
    truth, landings = ours.copy(), theirs[..., Column.MY_LANDINGS : Column.LIKELY_LANDINGS]
    truth[..., Column.LIKELY_LANDINGS : Column.MOST_LANDINGS] = landings
    truth[..., Column.MOST_LANDINGS : Column.TRAVEL] = landings
    truth[..., Column.PRODUCTIVITY] = productivity
    return truth


def pace_of(travel: TravelTable) -> int:
    """The cycles in one step of a timeline. It is above 1 only in a hand-made table where even neighbours are far."""
    if max(map(max, travel)) <= HORIZON:
        return 1
    hop = statistics.median_low(min(filter(None, trips)) for trips in travel)
    return (hop + _USUAL_HOP - 1) // _USUAL_HOP


def _note_goal(view: View, rows: Observation) -> None:
    goal = view.goal
    if goal is None:
        return
    rows[:, Column.MY_GOAL if goal.side == view.side else Column.ENEMY_GOAL] = AIMS[goal.kind]
    if goal.system is not None:
        rows[goal.system, Column.GOAL_SYSTEM] = 1
    if goal.cycle is not None:
        rows[:, Column.CYCLES_LEFT] = max(goal.cycle - view.cycle, 0)
