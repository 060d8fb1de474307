"""The Resolution Phase and the observation once more, compiled, on the records of `slots`.

Property tests hold the first to the engine, roll for roll, and the second to `observe`.
"""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import register_jitable

from ..engine.battle import losses
from ..engine.ending import Aim
from ..engine.luck import FACES
from ..engine.position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS, doubled, halved
from ..engine.sector import MAX_SYSTEMS
from ..neural.action_space import allot
from ..neural.observation import AIMS, Column
from ..neural.traffic import HORIZON, PARTS, appeal, beats, charge, spread
from .slots import NONE

Slot = Any  # one record of `slots`
Array = Any
Function = TypeVar("Function", bound=Callable[..., Any])

_GROWS = math.ceil(FACES / GROWTH_ODDS)
_HOLD, _TAKE, _KEEP = AIMS[Aim.HOLD], AIMS[Aim.TAKE], AIMS[Aim.KEEP]
_signed: Callable[[Any], Any] = np.int64  # numba makes a float of a signed number times an unsigned one

for _shared in (allot, appeal, beats, charge, doubled, halved, losses, spread):
    register_jitable(_shared)

# Not cached on disk: numba's cache would miss a change to anything imported above, and needs a folder to write in.
_compiled: Callable[[Function], Function] = numba.njit(  # type: ignore[call-overload]
    nogil=True,
    forceinline=True,
    error_model="numpy",  # no divisor here is ever zero
    _nrt=False,  # nothing here keeps an array, and counting references to them would take most of the time
)


@_compiled
def step(slots: Array, actions: Array, dice: Array, room: Array, rewards: Array, ended: Array) -> None:
    """Plays a cycle of each game that is not over. `room` has two rows to work in."""
    systems = actions.shape[-1]
    for index in range(len(slots)):
        game = slots[index]
        if game.over:
            continue
        for side in range(2):
            _depart(game, side, actions[index, side], room[0], room[1])
        game.cycle += 1
        game.played += 1
        _produce(game, dice[index])
        for side in range(2):
            _arrive(game, side, systems)
        home_owners = game.owners[game.homes[0]], game.owners[game.homes[1]]
        _fight_and_change_hands(game, dice[index])
        for side in range(2):
            _check_home(game, side, home_owners[side], systems)

        ended[index], winner = _judge(game)
        if winner != NONE:
            rewards[index, winner], rewards[index, 1 - winner] = 1, -1


@_compiled
def _depart(game: Slot, side: int, action: Array, chosen: Array, sent: Array) -> None:
    systems = len(action)
    unseen = game.unseen[side]
    for age in range(HORIZON, 0, -1):
        for source in range(MAX_SYSTEMS):
            unseen[age, source] = unseen[age - 1, source]

    for source in range(systems):
        if not game.units[side, source] or not _any(action[source]):
            continue
        destinations = chosen[: _choose(action[source], game.nearest[source, : systems - 1], chosen)]
        allot(game.units[side, source], action[source], destinations, sent)
        for destination in destinations:
            units = sent[destination]
            game.due[side, (game.cycle + game.travel[source, destination]) % HORIZON, destination] += units
            game.units[side, source] -= units
            game.in_hyperspace[side] += units
            unseen[1, source] += units * PARTS


@_compiled
def _choose(sizes: Array, destinations: Array, chosen: Array) -> int:
    """Lists the few destinations that have a size, and counts them. A branch here would often be guessed wrong."""
    count = 0
    for index in range(len(destinations)):
        chosen[count] = destinations[index]
        count += sizes[destinations[index]] != 0
    return count


@_compiled
def _produce(game: Slot, dice: Array) -> None:
    for system in range(len(dice)):
        owner = game.owners[system]
        if owner != NONE:
            game.units[owner, system] = min(game.units[owner, system] + game.productivity[system], MAX_UNITS)
            grown = game.productivity[system] + (dice[system, 0] < _GROWS)
            game.productivity[system] = min(grown, MAX_PRODUCTIVITY)


@_compiled
def _arrive(game: Slot, side: int, systems: int) -> None:
    due = game.due[side, game.cycle % HORIZON]
    for system in range(systems):
        units = due[system]
        if units:
            due[system] = 0
            game.in_hyperspace[side] -= units
            game.units[side, system] = min(game.units[side, system] + units, MAX_UNITS)
            charge(game.unseen[side], game.travel, systems, system, units)


@_compiled
def _fight_and_change_hands(game: Slot, dice: Array) -> None:
    for system in range(len(dice)):
        first, second = game.units[0, system], game.units[1, system]
        if first and second:
            game.units[0, system] -= losses(first, second, _signed(dice[system, 1]), _signed(dice[system, 2]))
            game.units[1, system] -= losses(second, first, _signed(dice[system, 3]), _signed(dice[system, 4]))
        alone = _alone(game.units[0, system] > 0, game.units[1, system] > 0)
        if alone != NONE and alone != game.owners[system]:
            if game.owners[system] != NONE:
                game.productivity[system] = halved(game.productivity[system])
            game.owners[system] = alone


@_compiled
def _check_home(game: Slot, side: int, before: int, systems: int) -> None:
    home = game.homes[side]
    if before == NONE or before == game.owners[home]:
        return
    for system in range(systems):
        if game.owners[system] == side and system != home:
            built = game.productivity[system]
            game.productivity[system] = doubled(built) if game.owners[home] == side else halved(built)


@_compiled
def _judge(game: Slot) -> tuple[bool, int]:
    """Whether the game has ended, and who has won it."""
    first = game.in_hyperspace[0] > 0 or _any(game.units[0])
    second = game.in_hyperspace[1] > 0 or _any(game.units[1])
    if not (first and second):
        return True, _alone(first, second)
    side = game.goal_side
    if game.aim == _TAKE and game.owners[game.goal_system] == side:
        return True, side
    if game.aim == _KEEP and game.owners[game.goal_system] != side:
        return True, 1 - side
    if 0 < game.goal_cycle <= game.cycle:
        return True, side if game.aim in (_HOLD, _KEEP) else 1 - side
    return False, NONE


@_compiled
def _alone(first: bool, second: bool) -> int:
    return NONE if first == second else int(second)


@_compiled
def _any(values: Array) -> bool:
    """Without a branch, so that the processor can look at them all at once."""
    merged = 0
    for index in range(len(values)):
        merged |= values[index]
    return merged != 0


@_compiled
def observe(slots: Array, observations: Array) -> None:
    """Fills in an array of zeros, by game and side."""
    systems = observations.shape[2]
    for index in range(len(slots)):
        game = slots[index]
        for side in range(2):
            rows = observations[index, side]
            for system in range(systems):
                _describe(game, side, system, systems, rows[system])
            likely = rows[:, Column.LIKELY_LANDINGS.value : Column.MOST_LANDINGS.value]
            most = rows[:, Column.MOST_LANDINGS.value : Column.TRAVEL.value]
            spread(game.unseen[1 - side], game.travel, systems, game.in_hyperspace[1 - side], 1, likely, most)


@_compiled
def _describe(game: Slot, side: int, system: int, systems: int, row: Array) -> None:
    enemy, owner = 1 - side, game.owners[system]
    row[Column.MINE.value] = owner == side
    row[Column.ENEMYS.value] = owner == enemy
    row[Column.UNEXPLORED.value] = owner == NONE
    row[Column.PRODUCTIVITY.value] = 0 if owner == NONE else game.productivity[system]
    row[Column.MY_UNITS.value] = game.units[side, system]
    row[Column.ENEMY_UNITS.value] = game.units[enemy, system]
    row[Column.MY_HOME.value] = system == game.homes[side]
    row[Column.ENEMY_HOME.value] = system == game.homes[enemy]
    row[Column.CYCLE.value] = game.cycle
    row[Column.ENEMY_IN_HYPERSPACE.value] = game.in_hyperspace[enemy]
    row[Column.PACE.value] = 1
    if game.aim:
        row[Column.MY_GOAL.value if game.goal_side == side else Column.ENEMY_GOAL.value] = game.aim
        row[Column.GOAL_SYSTEM.value] = system == game.goal_system
        row[Column.CYCLES_LEFT.value] = max(game.goal_cycle - game.cycle, 0)
    for wait in range(HORIZON):
        row[Column.MY_LANDINGS.value + wait] = game.due[side, (game.cycle + 1 + wait) % HORIZON, system]
    for destination in range(systems):
        row[Column.TRAVEL.value + destination] = game.travel[system, destination]
