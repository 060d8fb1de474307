"""One side of a game against any opponent, through Gymnasium's API."""

import os
from collections.abc import Sequence
from typing import Any, TypeVar

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.sector import SIDES, SIZE
from ..neural.action_space import orders
from ..neural.observation import Observation, observe
from ..plugins.discovery import locate
from ..plugins.hooks import Opponent
from ..plugins.loading import require_opponent
from ..snapshot.seats import DEFAULT_OPPONENT
from . import spaces
from .enemy import Enemy
from .episode import RENDER_MODES, Episode, Terms, check_render_mode, rendered, running, started

T = TypeVar("T")
AnOpponent = str | os.PathLike[str] | type[Opponent]


class Starclash(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        opponent: AnOpponent | Sequence[AnOpponent] = DEFAULT_OPPONENT,
        systems: int = 12,
        depth: int = SIZE,
        fair: bool = True,
        max_cycles: int = 300,
        render_mode: str | None = None,
        side: int | None = 0,
        extra: Sequence[int] = (0, 0),
    ) -> None:
        self._terms = Terms(systems, depth, fair, max_cycles, extra).checked()
        if side not in (None, *SIDES):
            raise StarclashError(f"side is 0, 1, or None to draw it for each episode, and not {side!r}")
        self._sides = SIDES if side is None else (int(side),)
        self.side = self._sides[0]  # the learner's, in this episode
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = spaces.observation_space(systems)
        self.action_space = spaces.action_space(systems)
        self._pool = _enemies_from(opponent)
        self._enemy = self._pool[0]
        self._episode: Episode | None = None

    @property
    def game(self) -> Game:
        """The episode so far, with both sides' secrets. `starclash.save` makes a replay of it."""
        return started(self._episode).game

    @property
    def opponent(self) -> str:
        """The name of this episode's."""
        return self._enemy.label

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        side, enemy = _drawn(self._sides, self.np_random), _drawn(self._pool, self.np_random)
        terms = self._terms._replace(extra=self._terms.extra[::-1]) if side == 1 else self._terms
        self._episode = Episode(terms, self.np_random, options)
        self.side, self._enemy = side, enemy
        enemy.forget()
        return self._shown(self._episode)

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = running(self._episode)
        ours, theirs = orders(episode.views[self.side], action), self._enemy.orders(episode.game, 1 - self.side)
        episode.play([ours, theirs] if self.side == 0 else [theirs, ours])
        observation, info = self._shown(episode)
        return observation, episode.reward(self.side), episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask as one flat array, which is how sb3-contrib asks for it."""
        return started(self._episode).mask(self.side).ravel()

    def render(self) -> Any:
        return rendered(started(self._episode).views[self.side], self.render_mode)

    def close(self) -> None:
        for enemy in self._pool:
            enemy.close()

    def _shown(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return observe(episode.views[self.side]), spaces.info_of(episode.mask(self.side))


def _enemies_from(given: AnOpponent | Sequence[AnOpponent]) -> list[Enemy]:
    pool = list(given) if isinstance(given, list | tuple) else [given]
    if not pool:
        raise StarclashError("a pool of opponents needs at least one")
    return [
        Enemy(locate(os.fspath(each)) if isinstance(each, str | os.PathLike) else require_opponent(each))
        for each in pool
    ]


def _drawn(choices: Sequence[T], rng: np.random.Generator) -> T:
    """Without a choice no dice are thrown, and a seed's sectors stay as they are."""
    return choices[int(rng.integers(len(choices)))] if len(choices) > 1 else choices[0]
