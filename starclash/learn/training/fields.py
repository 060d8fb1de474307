"""Fields: sets of games that go on from round to round, in which the net gathers its lessons."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

import numpy as np

from ...engine.game import Game
from ...neural.features import Array
from ...neural.network import Weights
from ...neural.observation import Column
from ..batch import Batch
from ..slots import slots_of
from .lessons import Lesson, Played, lessons_from, prospect
from .policy import Choice, appraise, choose
from .recipe import Recipe
from .starts import varied_start

_STARTS = 256  # in a field's stock
_USUAL_SYSTEMS = 12


class Field(ABC):
    even_match = False

    def __init__(self, recipe: Recipe, rng: np.random.Generator) -> None:
        self._recipe, self._rng = recipe, rng
        self._layout_dice = Random(rng.bytes(16))

    def play(self, weights: Weights) -> list[Lesson]:
        """One round."""
        cycles = [self._play_cycle(weights) for _ in range(self._recipe.cycles)]
        last = choose(weights, self._observe(), self._rng)
        return lessons_from(cycles, last, self._recipe, self.even_match)

    @abstractmethod
    def _observe(self) -> Array:
        """What each of the net's seats sees."""

    @abstractmethod
    def _play_cycle(self, weights: Weights) -> Played: ...


class _Games(Batch):
    @property
    def over(self) -> Array:
        """A flag for each game. Setting it drops the game."""
        return self._slots["over"]

    def twin(self) -> "_Games":
        """A copy that will meet the same dice."""
        twin = copy.copy(self)
        twin._slots, twin._rng = self._slots.copy(), copy.deepcopy(self._rng)
        return twin

    def restock(self, starts: Sequence[Game]) -> None:
        self._stock = slots_of(starts, self.systems)


class BatchField(Field):
    """The net's seats are those of the first side in every game, and then any of the second."""

    sides: int  # that the net plays

    def __init__(self, games: int, systems: int, recipe: Recipe, rng: np.random.Generator) -> None:
        super().__init__(recipe, rng)
        seed = self._layout_dice.getrandbits(128)
        self._games = _Games(games, systems, seed, max_cycles=recipe.max_cycles, starts=self._starts(systems))

    def restock(self) -> None:
        """Fresh sectors, so that the net cannot learn any by heart."""
        self._games.restock(self._starts(self._games.systems))

    @abstractmethod
    def _actions(self, choice: Choice, observations: Array) -> Array:
        """Both sides' actions by game and side, given the net's choice and both sides' observations."""

    def _observe(self) -> Array:
        return self._by_seat(self._games.observe())

    def _play_cycle(self, weights: Weights) -> Played:
        games, observations = self._games, self._games.observe()
        choice = choose(weights, self._by_seat(observations), self._rng)
        actions = self._actions(choice, observations)
        self._drop_decided(observations[:, 0], choice.lead[: games.games])
        counted = np.tile(~games.over, self.sides)
        baseline = self._prospect_otherwise(weights, actions, np.split(choice.other_action, self.sides))
        step = games.step(actions)
        return Played(choice, counted, np.tile(step.terminated, self.sides), self._by_seat(step.rewards), baseline)

    def _prospect_otherwise(self, weights: Weights, actions: Array, others: Sequence[Array]) -> Array:
        """Where each seat would stand had it alone drawn other orders.

        Most of a cycle's fortunes come of the dice and the enemy. Both are the same here, so they cancel out.
        """
        observations, ended, results = [], [], []
        for side, other in enumerate(others):
            twin, changed = self._games.twin(), actions.copy()
            changed[:, side] = other
            step = twin.step(changed)
            observations.append(twin.observe()[:, side])
            ended.append(step.terminated)
            results.append(step.rewards[:, side])
        lead, promise = appraise(weights, np.concatenate(observations))
        return prospect(lead, promise, np.concatenate(ended), np.concatenate(results), self._recipe)

    def _drop_decided(self, observations: Array, lead: Array) -> None:
        """Takes one side's observation and lead for each game."""
        has_goal = observations[:, 0, Column.MY_GOAL] + observations[:, 0, Column.ENEMY_GOAL] > 0
        decided = (abs(lead) > self._recipe.decided) & ~has_goal
        self._games.over[decided & (self._rng.random(len(lead)) < self._recipe.dropped)] = True

    def _by_seat(self, by_game_and_side: Array) -> Array:
        return np.concatenate([by_game_and_side[:, side] for side in range(self.sides)])

    def _starts(self, systems: int) -> list[Game]:
        return [varied_start(systems, self._layout_dice) for _ in range(_STARTS)]


class SelfPlay(BatchField):
    """The net has both seats of each game."""

    sides, even_match = 2, True

    def __init__(self, systems: int, recipe: Recipe, rng: np.random.Generator) -> None:
        seats = recipe.seats * _USUAL_SYSTEMS // max(systems, _USUAL_SYSTEMS)  # a large sector's seats cost more
        super().__init__(seats // 2, systems, recipe, rng)

    def _actions(self, choice: Choice, observations: Array) -> Array:
        return np.stack(np.split(choice.action, 2), axis=1)


class RivalPlay(BatchField):
    """The net has the first seat of each game, and `rival` has the second."""

    sides = 1

    def __init__(self, systems: int, rival: Weights, recipe: Recipe, rng: np.random.Generator) -> None:
        super().__init__(recipe.seats, systems, recipe, rng)
        self.rival = rival

    def _actions(self, choice: Choice, observations: Array) -> Array:
        answer = choose(self.rival, observations[:, 1], self._rng)
        return np.stack([choice.action, answer.action], axis=1)
