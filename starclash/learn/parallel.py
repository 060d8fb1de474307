"""Both sides of a game, through PettingZoo's parallel API."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..engine.sector import SIZE
from ..neural.action_space import orders
from ..neural.observation import Observation, observe, observe_truth
from . import spaces
from .episode import RENDER_MODES, Episode, Terms, check_render_mode, rendered, running, started

AGENTS = ("player_0", "player_1")  # by side

Observations = dict[str, Observation]
Infos = dict[str, dict[str, Any]]


class ParallelStarclash(ParallelEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "starclash_v0", "render_modes": RENDER_MODES, "is_parallelizable": True}

    def __init__(
        self,
        systems: int = 12,
        depth: int = SIZE,
        fair: bool = True,
        max_cycles: int = 300,
        render_mode: str | None = None,
    ) -> None:
        self._terms = Terms(systems, depth, fair, max_cycles).checked()
        self.max_cycles = max_cycles  # PettingZoo's own tools set this between episodes
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.observation_spaces = {agent: spaces.observation_space(systems) for agent in AGENTS}
        self.state_space = spaces.observation_space(systems)
        self.action_spaces = {agent: spaces.action_space(systems) for agent in AGENTS}
        self._rng = np.random.default_rng()
        self._episode: Episode | None = None

    @property
    def game(self) -> Game:
        """The episode so far, with both sides' secrets. `starclash.save` makes a replay of it."""
        return started(self._episode).game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Observations, Infos]:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        # PettingZoo's own checks give the option "options", and expect no complaint.
        options = {key: value for key, value in (options or {}).items() if key != "options"}
        self._episode = Episode(self._terms._replace(max_cycles=self.max_cycles), self._rng, options)
        self.agents = list(AGENTS)
        return self._shown(self._episode)

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        episode = running(self._episode)
        if set(actions) != set(AGENTS):
            raise StarclashError(f"a step takes one action for each of {list(AGENTS)}, not for {list(actions)}")
        episode.play([orders(view, actions[agent]) for agent, view in zip(AGENTS, episode.views)])
        if episode.terminated or episode.truncated:
            self.agents = []
        observations, infos = self._shown(episode)
        rewards = {agent: episode.reward(side) for side, agent in enumerate(AGENTS)}
        terminated, truncated = dict.fromkeys(AGENTS, episode.terminated), dict.fromkeys(AGENTS, episode.truncated)
        return observations, rewards, terminated, truncated, infos

    def state(self) -> Observation:
        """For a central critic: the first side's observation, with the secrets filled in."""
        return observe_truth(self.game, 0)

    def render(self) -> str | None:
        return rendered(started(self._episode).views[0], self.render_mode)

    def _shown(self, episode: Episode) -> tuple[Observations, Infos]:
        if self.render_mode == "human":
            self.render()
        observations = {agent: observe(view) for agent, view in zip(AGENTS, episode.views)}
        return observations, {agent: spaces.info_of(episode.mask(side)) for side, agent in enumerate(AGENTS)}
