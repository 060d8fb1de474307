"""A table is a set of games of one size, in which the net has some seats for one round."""

import copy
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from ...engine.game import Game
from ...engine.resolve import resolve
from ...neural.action_space import orders
from ...neural.architecture import Weights
from ...neural.features import Array
from ...neural.observation import Column, observe, observe_truth, with_secrets
from ...neural.traffic import HORIZON
from ...plugins.sources import Entry
from ..batch import Batch
from ..enemy import Enemy
from ..episode import reward
from .curriculum import next_door_start, varied_start
from .policy import Choice, choose
from .recipe import Recipe

_USUAL_SYSTEMS = 12
_LONG_TRIP = 24  # cycles. A round would not see the end of a longer one


class Sight(NamedTuple):
    """By seat."""

    observations: Array
    truths: Array


class Sequel(NamedTuple):
    """What a cycle led to, by seat."""

    truths: Array
    ended: Array
    result: Array  # 1, 0 or -1, where it ended


class Cycle(NamedTuple):
    """Most of a cycle's fortunes come of the dice and the enemy. Its two sequels share both, so those cancel out."""

    counted: Array  # whether the choice was carried out. The cycle after a game's last is not
    actual: Sequel
    otherwise: Sequel  # had that seat alone made its second draw


class Table(Protocol):
    def sight(self) -> Sight: ...
    def play(self, choice: Choice, lead: Array) -> Cycle: ...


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

    def sight(self) -> Sight:
        """By game and side."""
        observations = self.observe()
        productivity = self._slots["productivity"][:, None, : self.systems]
        return Sight(observations, with_secrets(observations, observations[:, ::-1], productivity))


class BatchTable:
    """The net's seats are the first side of every game, and then the second if it plays itself."""

    def __init__(
        self, systems: int, recipe: Recipe, rng: np.random.Generator, sides: int, rival: Weights | None
    ) -> None:
        """With one side and no rival, the enemy gives no orders."""
        self._recipe, self._rng, self._sides, self._rival = recipe, rng, sides, rival
        seats = recipe.seats * _USUAL_SYSTEMS // max(systems, _USUAL_SYSTEMS)  # a large sector's seats cost more
        games, dice = max(1, seats // 2) * 2 // sides, Random(rng.bytes(16))
        starts = [varied_start(systems, HORIZON, recipe.unusual_share, dice) for _ in range(games)]
        self._games = _Games(games, systems, dice.getrandbits(128), starts=starts)
        self._both_sides = self._games.sight()

    def sight(self) -> Sight:
        return Sight(*map(self._by_seat, self._both_sides))

    def play(self, choice: Choice, lead: Array) -> Cycle:
        self._drop_decided(lead[: self._games.games])
        counted = np.tile(~self._games.over, self._sides)
        actions = np.stack([*np.split(choice.action, self._sides), *self._answers(choice)], axis=1)
        others = np.split(choice.other_action, self._sides)
        otherwise = [self._otherwise(actions, side, other) for side, other in enumerate(others)]
        step = self._games.step(actions)
        self._both_sides = self._games.sight()
        actual = Sequel(self.sight().truths, np.tile(step.terminated, self._sides), self._by_seat(step.rewards))
        return Cycle(counted, actual, Sequel(*map(np.concatenate, zip(*otherwise))))

    def _answers(self, choice: Choice) -> list[Array]:
        if self._sides == 2:
            return []
        if self._rival is None:
            return [np.zeros_like(choice.action)]
        return [choose(self._rival, self._both_sides.observations[:, 1], self._rng).action]

    def _otherwise(self, actions: Array, side: int, other: Array) -> Sequel:
        twin, changed = self._games.twin(), actions.copy()
        changed[:, side] = other
        step = twin.step(changed)
        return Sequel(twin.sight().truths[:, side], step.terminated, step.rewards[:, side])

    def _drop_decided(self, lead: Array) -> None:
        """Against an idle enemy, finishing is all that there is to learn."""
        if self._sides == 1 and self._rival is None:
            return
        goals = self._both_sides.observations[:, 0, 0, [Column.MY_GOAL, Column.ENEMY_GOAL]]
        decided = (abs(lead) > self._recipe.decided) & ~goals.any(-1)
        self._games.over[decided & (self._rng.random(len(lead)) < self._recipe.dropped)] = True

    def _by_seat(self, by_game_and_side: Array) -> Array:
        return np.concatenate([by_game_and_side[:, side] for side in range(self._sides)])


class EngineTable:
    """Against any opponents, in the real engine, which also takes trips that are too long for a batch."""

    def __init__(self, systems: int, recipe: Recipe, rng: np.random.Generator, opponents: Sequence[Entry]) -> None:
        self._systems, self._recipe, self._dice = systems, recipe, Random(rng.bytes(16))
        self._enemies = [Enemy(self._dice.choice(opponents)) for _ in range(recipe.scripted_seats)]
        self._games = [self._start() for _ in self._enemies]

    def sight(self) -> Sight:
        return Sight(np.stack([observe(game.view(0)) for game in self._games]), _sequel(self._games).truths)

    def play(self, choice: Choice, lead: Array) -> Cycle:
        counted = np.array([not game.outcome for game in self._games])
        pairs = [
            self._both_sequels(*seat) for seat in zip(self._games, self._enemies, choice.action, choice.other_action)
        ]
        self._games = [actual for actual, _ in pairs]
        return Cycle(counted, _sequel(self._games), _sequel([otherwise for _, otherwise in pairs]))

    def close(self) -> None:
        for enemy in self._enemies:
            enemy.close()

    def _both_sequels(self, game: Game, enemy: Enemy, action: Array, other_action: Array) -> tuple[Game, Game]:
        if game.outcome:
            enemy.forget()
            start = self._start()
            return start, start
        view, theirs = game.view(0), enemy.orders(game, side=1)
        return resolve(game, [orders(view, action), theirs])[0], resolve(game, [orders(view, other_action), theirs])[0]

    def _start(self) -> Game:
        if self._dice.random() < self._recipe.next_door_share:
            return next_door_start(self._systems, self._dice)
        return varied_start(self._systems, _LONG_TRIP, self._recipe.unusual_share, self._dice)


def _sequel(games: Sequence[Game]) -> Sequel:
    truths = np.stack([observe_truth(game, 0) for game in games])
    ended = np.array([bool(game.outcome) for game in games])
    return Sequel(truths, ended, np.array([reward(game.outcome, 0) for game in games], np.float32))
