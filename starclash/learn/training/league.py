"""Whom the net trains against, round by round: itself, its past selves, hunters, and the built-in ladder."""

from collections.abc import Sequence
from concurrent.futures import Executor

import numpy as np

from ...neural.network import Weights
from ...storage.nets import Tally
from .fields import BatchField, Field, RivalPlay, SelfPlay
from .ladder import LadderPlay
from .learner import Learner
from .recipe import Recipe


class Drill:
    """A learner, and the fields that it plays in every round."""

    def __init__(
        self, learner: Learner, fields: Sequence[BatchField], recipe: Recipe, rng: np.random.Generator
    ) -> None:
        self.learner = learner
        self._fields, self._recipe, self._rng = fields, recipe, rng
        self._rounds = 0

    def round(self, progress: float, pool: Executor, guests: Sequence[Field] = ()) -> None:
        lessons = list(pool.map(lambda field: field.play(self.learner.weights), [*self._fields, *guests]))
        self.learner.learn(lessons, progress, self._rng, pool)
        self._rounds += 1
        if self._rounds % self._recipe.restock_every == 0:
            for field in self._fields:
                field.restock()


def hunt(hunter: Learner, quarry: Weights, recipe: Recipe, rng: np.random.Generator) -> Drill:
    """Training to beat one net, and nothing else."""
    fields = [RivalPlay(systems, quarry, recipe, rng.spawn(1)[0]) for systems in recipe.hunting]
    return Drill(hunter, fields, recipe, rng)


class League:
    """With a `quarry`, the learner is a hunter, and meets the ladder only to be measured."""

    def __init__(
        self, learner: Learner, members: list[Weights], quarry: Weights | None, recipe: Recipe, rng: np.random.Generator
    ) -> None:
        self.members = members  # oldest first
        self._learner, self._recipe, self._rng = learner, recipe, rng
        self._hunting = quarry is not None
        self._ladder = LadderPlay(recipe, rng.spawn(1)[0])
        self._hunt: Drill | None = None
        self._rivalries: list[RivalPlay] = []
        if quarry is not None:
            self._drill = hunt(learner, quarry, recipe, rng)
            return
        mirrors = [SelfPlay(systems, recipe, rng.spawn(1)[0]) for systems in recipe.self_play]
        self._rivalries = [RivalPlay(systems, members[-1], recipe, rng.spawn(1)[0]) for systems in recipe.league_play]
        self._drill = Drill(learner, [*mirrors, *self._rivalries], recipe, rng)

    def round(self, number: int, progress: float, pool: Executor) -> tuple[Tally, ...]:
        """Plays the round of this number, from 1. Returns the results of any games against the ladder that ended."""
        if self._hunting:
            self._drill.round(progress, pool)
            if self._meets_ladder(number):
                self._ladder.play(self._learner.weights)
        elif -number % self._recipe.hunt_every < self._recipe.hunt_for:
            self._train_hunter(number, progress, pool)
        else:
            self._train_learner(number, progress, pool)
        return self._ladder.take_tallies()

    def _train_learner(self, number: int, progress: float, pool: Executor) -> None:
        seniority = np.arange(1, len(self.members) + 1)  # the newer, the oftener
        for field in self._rivalries:
            field.rival = self.members[self._rng.choice(len(seniority), p=seniority / seniority.sum())]
        self._drill.round(progress, pool, [self._ladder] if self._meets_ladder(number) else [])
        if number % self._recipe.enrol_every == 0:
            self._enrol(self._learner.average)

    def _train_hunter(self, number: int, progress: float, pool: Executor) -> None:
        """A copy of the net looks for its weaknesses, and then joins the league to press on them."""
        if self._hunt is None:
            quarry = self._learner.average
            self._hunt = hunt(Learner(quarry, self._recipe), quarry, self._recipe, self._rng)
        self._hunt.round(progress, pool)
        if number % self._recipe.hunt_every == 0:
            self._enrol(self._hunt.learner.average)
            self._hunt = None

    def _meets_ladder(self, number: int) -> bool:
        young = number <= self._recipe.young_for
        return number % self._recipe.ladder_every[0 if young else 1] == 0

    def _enrol(self, weights: Weights) -> None:
        if len(self.members) >= self._recipe.league_size:
            del self.members[self._rng.integers(len(self.members))]
        self.members.append(weights)
