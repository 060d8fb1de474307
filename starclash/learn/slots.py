"""A game as one fixed-size record, which compiled code can step and an assignment can copy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.sector import MAX_SYSTEMS, SIDES
from ..neural.action_space import nearest_first
from ..neural.observation import AIMS
from ..neural.traffic import HORIZON, unseen_of

NONE = -1  # no owner, no winner, or no system in the goal
ROLLS = 5  # for each system and cycle: growth, then each side's aim and rounding

SLOT = np.dtype(
    [
        ("cycle", np.int32),
        ("played", np.int32),  # cycles since the slot was filled
        ("over", np.bool_),
        ("aim", np.int8),  # 0 without a goal
        ("goal_side", np.int8),
        ("goal_system", np.int8),
        ("goal_cycle", np.int32),  # 0 without a deadline
        ("homes", np.int8, 2),
        ("in_hyperspace", np.int32, 2),
        ("owners", np.int8, MAX_SYSTEMS),
        ("productivity", np.int16, MAX_SYSTEMS),
        ("units", np.int32, (2, MAX_SYSTEMS)),
        ("due", np.int32, (2, HORIZON, MAX_SYSTEMS)),  # by side, cycle of landing modulo the horizon, and destination
        ("unseen", np.int32, (2, HORIZON + 1, MAX_SYSTEMS)),  # each side's fleets, as the other reckons them
        ("travel", np.int8, (MAX_SYSTEMS, MAX_SYSTEMS)),
        ("nearest", np.int8, (MAX_SYSTEMS, MAX_SYSTEMS - 1)),
    ],
    align=True,
)

Slots = NDArray[np.void]


def slots_of(games: Sequence[Game], systems: int) -> Slots:
    slots = np.zeros(len(games), SLOT)
    for slot, game in zip(slots, games):
        _check(game, systems)
        _fill_sector(slot, game, systems)
        _fill_position(slot, game, systems)
    return slots


def _check(game: Game, systems: int) -> None:
    if len(game.sector.names) != systems:
        raise StarclashError(f"every start of this batch needs {systems} systems, and one has {len(game.sector.names)}")
    if (longest := max(map(max, game.sector.travel))) > HORIZON:
        raise StarclashError(f"a batch takes trips of up to {HORIZON} cycles, and a start has one of {longest}")
    if game.outcome is not None:
        raise StarclashError("a batch cannot start from a game that is over")


def _fill_sector(slot: np.void, game: Game, systems: int) -> None:
    slot["homes"] = game.sector.homes
    slot["travel"][:systems, :systems] = game.sector.travel
    slot["nearest"][:systems, : systems - 1] = [nearest_first(trips) for trips in game.sector.travel]
    if goal := game.goal:
        slot["aim"] = AIMS[goal.kind]
        slot["goal_side"] = goal.side
        slot["goal_system"] = NONE if goal.system is None else goal.system
        slot["goal_cycle"] = goal.cycle or 0


def _fill_position(slot: np.void, game: Game, systems: int) -> None:
    position = game.position
    slot["cycle"] = position.cycle
    slot["owners"][:systems] = [NONE if owner is None else owner for owner in position.owners]
    slot["productivity"][:systems] = position.productivity
    slot["units"][:, :systems] = position.units
    for side in SIDES:
        slot["in_hyperspace"][side] = position.in_hyperspace(side)
        for fleet in position.fleets[side]:
            slot["due"][side, fleet.arrives % HORIZON, fleet.destination] += fleet.units
        unseen = unseen_of(game.view(1 - side))
        slot["unseen"][side, : len(unseen), :systems] = unseen
