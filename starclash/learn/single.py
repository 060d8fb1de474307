"""One side of a game against any opponent, through Gymnasium's API."""

import os
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.game import Game
from ..engine.sector import SIZE
from ..neural.action_space import orders
from ..neural.observation import Observation, observe
from ..plugins.discovery import locate
from ..snapshot.seats import DEFAULT_OPPONENT
from . import spaces
from .enemy import Enemy
from .episode import RENDER_MODES, Episode, Terms, check_render_mode, rendered, running, started

_OURS, _THEIRS = 0, 1


class Starclash(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        opponent: str | os.PathLike[str] = DEFAULT_OPPONENT,
        systems: int = 12,
        depth: int = SIZE,
        fair: bool = True,
        max_cycles: int = 300,
        render_mode: str | None = None,
    ) -> None:
        self._terms = Terms(systems, depth, fair, max_cycles).checked()
        self.render_mode = check_render_mode(render_mode)
        self.observation_space = spaces.observation_space(systems)
        self.action_space = spaces.action_space(systems)
        self._enemy = Enemy(locate(os.fspath(opponent)), _THEIRS)
        self._episode: Episode | None = None

    @property
    def game(self) -> Game:
        """The episode so far, with both sides' secrets. `starclash.save` makes a replay of it."""
        return started(self._episode).game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._enemy.forget()
        self._episode = Episode(self._terms, self.np_random)
        return self._shown(self._episode)

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = running(self._episode)
        episode.play([orders(episode.views[_OURS], action), self._enemy.orders(episode.game)])
        observation, info = self._shown(episode)
        return observation, episode.reward(_OURS), episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask as one flat array, which is how sb3-contrib asks for it."""
        return started(self._episode).mask(_OURS).ravel()

    def render(self) -> Any:
        return rendered(started(self._episode).views[_OURS], self.render_mode)

    def close(self) -> None:
        self._enemy.close()

    def _shown(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return observe(episode.views[_OURS]), spaces.info_of(episode.mask(_OURS))
