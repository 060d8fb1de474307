"""What the net is told: the comparisons that a player would make, worked out from a batch of observations.

The same code runs on numpy arrays in play and on JAX arrays in training. Only exact values are ever summed, and all
else is a single correctly rounded operation, so in double precision the results are alike on every platform. Stored
nets depend on every feature and its place.
"""

from typing import Any, NamedTuple

import numpy as np

from ..engine.ending import Aim
from .observation import AIMS, Column
from .traffic import HORIZON, appeal

Array = Any  # of numpy or of JAX

SYSTEM_FEATURES, ROUTE_FEATURES = 64, 16
PAYBACK = 10  # cycles of output that count toward a side's strength

_TIMES = np.arange(HORIZON + 1, dtype=np.float32)
_SO_FAR = (_TIMES[1:, None] <= _TIMES).astype(np.float32)  # turns landings at each time into landings by each time
_APPEALS = np.array([0, *(appeal(trip, 1) for trip in range(1, HORIZON + 1))], np.float32)


class Features(NamedTuple):
    """Every array's first axis is the batch."""

    systems: Array  # [system, feature]
    routes: Array  # [source, destination, feature]
    nearness: Array  # [system, neighbour]: each row adds up to 1
    garrisoned: Array  # [system]
    unexplored: Array  # [system]
    lead: Array  # from -1 to 1: our strength against the enemy's


def features(observations: Array, with_routes: bool = True) -> Features:
    """A judgement of the position needs no routes."""
    board = _Board(observations)
    xp = board.xp
    appeals = xp.take(xp.asarray(_APPEALS, dtype=observations.dtype), board.trip_slots)
    return Features(
        systems=xp.stack(xp.broadcast_arrays(*_local(board), *_prospects(board), *_overall(board), *_goal(board)), -1),
        routes=xp.stack(_routes(board), -1) if with_routes else None,
        nearness=appeals / appeals.sum(-1, keepdims=True),
        garrisoned=board.my_units > 0,
        unexplored=board.column(Column.UNEXPLORED) > 0,
        lead=board.lead[:, 0],
    )


class _Board:
    """The observations taken apart. A timeline has an entry for each time from now (0) to the horizon."""

    def __init__(self, observations: Array) -> None:
        self.xp = xp = observations.__array_namespace__()
        self._rows = observations
        self.count = observations.shape[1]
        self.pace = self.common(Column.PACE)
        self.mine, self.enemys = self.column(Column.MINE), self.column(Column.ENEMYS)
        self.my_units, self.enemy_units = self.column(Column.MY_UNITS), self.column(Column.ENEMY_UNITS)
        self.output = self.column(Column.PRODUCTIVITY) * self.pace
        self.trips = xp.minimum(xp.ceil(observations[..., Column.TRAVEL :] / self.pace[..., None]), HORIZON)
        self.trip_slots = self.trips.astype(np.int32)

        self.my_landings = self._timeline(Column.MY_LANDINGS)
        self.likely = self._timeline(Column.LIKELY_LANDINGS)
        self.most = self._timeline(Column.MOST_LANDINGS)
        self.my_reach, self.enemy_reach = self._reach(self.my_units), self._reach(self.enemy_units)
        built = self.output[..., None] * _TIMES
        self.my_force = self.my_units[..., None] + self.mine[..., None] * built + self.my_landings
        self.enemy_force = self.enemy_units[..., None] + self.enemys[..., None] * built

        self.my_flying = _total(self.my_landings[..., -1])
        self.enemy_flying = self.common(Column.ENEMY_IN_HYPERSPACE)
        self.my_total = _total(self.my_units) + self.my_flying
        self.enemy_total = _total(self.enemy_units) + self.enemy_flying
        self.my_output, self.enemy_output = _total(self.output * self.mine), _total(self.output * self.enemys)
        self.lead = _odds(self.my_total + PAYBACK * self.my_output, self.enemy_total + PAYBACK * self.enemy_output)
        self.usual_force = (self.my_total + self.enemy_total + _total(self.output)) / self.count + 1
        self.to_ours, self.to_theirs = self.trip_to(self.mine), self.trip_to(self.enemys)

    def column(self, column: Column) -> Array:
        return self._rows[..., column.value]

    def common(self, column: Column) -> Array:
        return self._rows[:, :1, column.value]

    def size(self, units: Array) -> Array:
        """Units on a scale that means the same early and late in a game."""
        usual = self.usual_force.reshape((-1,) + (1,) * (units.ndim - 1))
        return self.xp.sqrt(self.xp.maximum(units, 0) / usual)

    def trip_to(self, marked: Array) -> Array:
        """From each system to the nearest other one that is marked."""
        return self.xp.where((marked[:, None, :] > 0) & (self.trips > 0), self.trips, HORIZON).min(-1)

    def on_landing(self, timeline: Array, earlier: int = 0) -> Array:
        """By source and destination: the destination's timeline at the end of that trip."""
        slots = self.xp.maximum(self.trip_slots - earlier, 0) + np.arange(self.count) * (HORIZON + 1)
        flat = self.xp.take_along_axis(timeline.reshape(len(slots), -1), slots.reshape(len(slots), -1), axis=1)
        return flat.reshape(slots.shape)

    def _timeline(self, first: Column) -> Array:
        return self._rows[..., first.value : first.value + HORIZON] @ _SO_FAR

    def _reach(self, garrisons: Array) -> Array:
        """The units at other systems that could land here by each time."""
        trips = self.trips[..., None]
        return (garrisons[..., None, None] * ((trips > 0) & (trips <= _TIMES))).sum(1)


def _total(by_system: Array) -> Array:
    return by_system.sum(1, keepdims=True)


def _odds(ours: Array, theirs: Array) -> Array:
    return (ours - theirs) / (ours + theirs + 1)


def _few(count: Array, half: float) -> Array:
    """From 0 toward 1, telling small counts apart."""
    return count / (count + half)


def _local(board: _Board) -> list[Array]:
    """Each system as it stands, and where it lies."""
    unexplored = board.column(Column.UNEXPLORED)
    bound_here = board.my_landings[..., -1]
    return [
        board.mine,
        board.enemys,
        unexplored,
        board.column(Column.MY_HOME),
        board.column(Column.ENEMY_HOME),
        2 * _few(board.output, 5),
        2 * board.size(board.output),
        2 * _few(board.my_units, 4),
        2 * _few(board.enemy_units, 4),
        board.size(board.my_units),
        board.size(board.enemy_units),
        board.xp.minimum(board.xp.minimum(board.my_units, board.enemy_units), 1),
        board.xp.minimum(bound_here, 1),
        board.size(bound_here),
        board.size(board.likely[..., -1]),
        board.to_ours / 3 - 1,
        board.to_theirs / 3 - 1,
        board.trip_to(unexplored * (bound_here == 0)) / 5 - 1,
        board.trip_to(board.column(Column.MY_HOME)) / 3 - 1,
        board.trip_to(board.column(Column.ENEMY_HOME)) / 3 - 1,
        board.trips.sum(-1) / (2 * board.count) - 2,
    ]


def _prospects(board: _Board) -> list[Array]:
    """How each system may stand a few cycles on."""
    expected = _odds(board.my_force, board.enemy_force + board.likely)
    at_worst = _odds(board.my_force, board.enemy_force + board.most + board.enemy_reach)
    at_best = _odds(board.my_force + board.my_reach, board.enemy_force + board.likely)
    watched = [
        (2 * expected, (1, 2, 3, 5)),
        (2 * at_worst, (1, 2, 3)),
        (2 * at_best, (2, 3)),
        (board.size(board.my_landings), (1, 2, 3)),
        (board.size(board.likely), (1, 2, 3)),
        (board.size(board.most), (1, 2, 4)),
        (board.size(board.my_reach), (2, 4)),
        (board.size(board.enemy_reach), (1, 2, 3, 4)),
    ]
    return [timeline[..., time] for timeline, times in watched for time in times]


def _overall(board: _Board) -> list[Array]:
    """The state of the whole war."""
    return [
        3 * board.lead,
        3 * _odds(board.my_total, board.enemy_total),
        3 * _odds(board.my_output, board.enemy_output),
        2 * board.my_flying / (board.my_total + 1),
        2 * board.enemy_flying / (board.enemy_total + 1),
        2 * _few(board.usual_force, 15),
        2 * _total(board.column(Column.UNEXPLORED)) / board.count,
        board.xp.full_like(board.lead, 6 / board.count),
        1 - _total(board.mine * board.column(Column.MY_HOME)),
        1 - _total(board.enemys * board.column(Column.ENEMY_HOME)),
    ]


def _goal(board: _Board) -> list[Array]:
    """A scenario's goal. All of these are 0 without one."""
    xp = board.xp
    ours, theirs = board.common(Column.MY_GOAL), board.common(Column.ENEMY_GOAL)
    prize = board.column(Column.GOAL_SYSTEM)
    left = board.common(Column.CYCLES_LEFT) / board.pace
    timed = xp.sign(left)

    def whose(*aims: Aim) -> Array:
        """1 if we have one of these aims, and -1 if the enemy has."""
        return sum(xp.where(ours == AIMS[aim], 1, 0) - xp.where(theirs == AIMS[aim], 1, 0) for aim in aims)

    must_act = whose(Aim.WIN, Aim.TAKE) - whose(Aim.HOLD, Aim.KEEP)
    has_prize = _total(prize)
    return [
        xp.maximum(must_act, 0) * xp.ones_like(left),
        xp.maximum(-must_act, 0) * xp.ones_like(left),
        has_prize,
        2 * prize,
        2 * prize * must_act,
        has_prize * (1 - prize) * (2 - board.trip_to(prize) / 3),
        2 * timed * must_act * (1 - _few(left, 15)),
        2 * timed * (1 - _few(left, 15)),
        3 * timed * (1 - _few(left, 3)),
    ]


def _routes(board: _Board) -> list[Array]:
    """What a garrison would meet at the end of each trip."""
    xp = board.xp
    garrison = board.my_units[..., None]
    friends = board.on_landing(board.my_force)
    defenders = board.on_landing(board.enemy_force)
    likely = board.on_landing(board.likely)
    relief = board.on_landing(board.enemy_reach, earlier=1)  # what could answer, having seen us leave
    landed = board.on_landing(board.my_landings)
    together = landed - board.on_landing(board.my_landings, earlier=1)
    nearer = board.on_landing(board.my_reach, earlier=1)
    as_near = board.on_landing(board.my_reach) - nearer - garrison
    left = board.common(Column.CYCLES_LEFT)[..., None]
    too_late = (left > 0) & (board.trips * board.pace[..., None] > left)
    return [
        board.trips / 2 - 2,
        3 / (board.trips + 1),
        xp.clip(board.trips - board.to_theirs[:, None], -4, 4) / 2,
        2 * _odds(garrison + together, defenders),
        2 * _odds(friends, defenders + likely),
        2 * _odds(friends + garrison / 2, defenders + likely),
        2 * _odds(friends + garrison, defenders + likely),
        2 * _odds(friends + garrison + nearer + as_near, defenders + likely + relief),
        board.size(together),
        board.size(board.my_landings[:, None, :, -1] - landed),
        board.size(likely),
        board.size(board.on_landing(board.most)),
        board.size(relief),
        board.size(nearer),
        board.size(as_near),
        2 * too_late.astype(garrison.dtype),
    ]
