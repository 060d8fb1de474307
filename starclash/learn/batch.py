"""Many games stepped at once."""

import random
from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.sector import SIZE
from ..engine.setup import check_number, check_seed, fresh_seed, new_game
from ..extras import needing
from ..neural import action_space
from ..neural.observation import Column, Observation
from .episode import MAX_CYCLES
from .slots import ROLLS, Slots, slots_of

MAX_GAMES = 100_000
_SECTORS = 2048  # laying one out takes as long as several hundred steps, so games draw theirs from a stock


class Step(NamedTuple):
    rewards: NDArray[np.float32]  # by game and side: 1 for a win, -1 for a loss, and otherwise 0
    terminated: NDArray[np.bool_]  # by game: the rules have ended it
    truncated: NDArray[np.bool_]  # by game: it has reached the cycle limit


@cache
def _compiled() -> ModuleType:
    with needing("learn", "Batch"):
        from . import compiled

    return compiled


class Batch:
    """A game that has ended is shown once more. The next step ignores its actions, and starts another in its place."""

    def __init__(
        self,
        games: int,
        systems: int = 12,
        seed: int | None = None,
        depth: int = SIZE,
        fair: bool = True,
        max_cycles: int = 300,
        starts: Sequence[Game] | None = None,
    ) -> None:
        _compiled()  # a missing extra is named at once
        check_number("the number of games", games, 1, MAX_GAMES)
        check_number("max_cycles", max_cycles, 1, MAX_CYCLES)
        seed = fresh_seed() if seed is None else check_seed(seed)
        if starts is None:
            seeds = random.Random(seed)
            starts = [new_game(systems, depth, seeds.getrandbits(128), fair=fair) for _ in range(_SECTORS)]
        if not starts:
            raise StarclashError("a batch needs at least one start")
        self.games, self.systems, self.max_cycles = games, systems, max_cycles
        self._rng = np.random.Generator(np.random.SFC64(seed))
        self._stock = slots_of(starts, systems)
        self._slots = self._draw_starts(games)

    def observe(self) -> Observation:
        """Every game's two observations: [game, side, system, column]."""
        observations = np.zeros((self.games, 2, self.systems, Column.TRAVEL + self.systems), np.float32)
        _compiled().observe(self._slots, observations)
        return observations

    def action_masks(self) -> NDArray[np.bool_]:
        """[game, side, source, destination, size]."""
        return action_space.masks(self._slots["units"][..., : self.systems])

    def step(self, actions: ArrayLike) -> Step:
        """Plays one cycle from sizes by [game, side, source, destination]."""
        sizes = action_space.checked(actions, (self.games, 2, self.systems, self.systems))
        rewards, terminated = np.zeros((self.games, 2), np.float32), np.zeros(self.games, bool)
        room = np.empty((2, self.systems), np.int64)
        _compiled().step(self._slots, sizes, self._roll(), room, rewards, terminated)

        finished = np.flatnonzero(self._slots["over"])
        self._slots[finished] = self._draw_starts(len(finished))
        truncated = ~terminated & (self._slots["played"] >= self.max_cycles)
        self._slots["over"] = terminated | truncated
        return Step(rewards, terminated, truncated)

    def _draw_starts(self, count: int) -> Slots:
        return self._stock[self._rng.integers(len(self._stock), size=count)]

    def _roll(self) -> NDArray[np.uint32]:
        count = self.games * self.systems * ROLLS
        rolls = self._rng.bit_generator.random_raw(count // 2 + 1).view(np.uint32)
        return rolls[:count].reshape(self.games, self.systems, ROLLS)
