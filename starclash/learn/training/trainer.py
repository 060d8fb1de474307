"""A run of training: from a checkpoint, round after round, to the next."""

import time
from collections.abc import Generator
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import NamedTuple

import jax
import numpy as np
from msgspec import structs

from ...neural.architecture import Weights
from ...neural.stored_weights import record_of, shape_of
from ...plugins.sources import Entry
from ...storage.nets import Checkpoint, Measurement, StoredNet
from ...workers import cores
from .checkpoints import learner_in, restored, single_precision, stored
from .league import Booking, hunting_round, league_round, play_booking
from .learner import Figures, Learner, learn, new_learner
from .measuring import measure
from .processors import keep_calls_to_one_thread, players
from .recipe import recipe_with

keep_calls_to_one_thread()


class TrainingState(NamedTuple):
    """All that the next round depends on. It is replaced whole, so a stop at any moment leaves a true one."""

    rounds: int
    learner: Learner
    hunter: Learner | None  # a copy of the net that is looking for its weaknesses
    league: tuple[StoredNet, ...]  # oldest first


class Report(NamedTuple):
    """Of one round."""

    figures: Figures
    seconds: float
    is_hunting: bool


class Trainer:
    def __init__(self, start: Checkpoint, source: str, quarry: StoredNet | Entry | None = None) -> None:
        """With a quarry it learns only to beat that. `source` names the checkpoint's file in a refusal."""
        self.seconds, self.curve = start.seconds, list(start.curve)
        self._kept, self._source, self._shape = start, source, shape_of(start.net)
        self._recipe = recipe = recipe_with(start.settings)
        self._quarry = single_precision(quarry, "--against") if isinstance(quarry, StoredNet) else quarry
        hunter = restored(start.hunter, self._shape, recipe, source) if start.hunter else None
        self._now = TrainingState(start.rounds, learner_in(start, recipe, source), hunter, start.league or (start.net,))

    @property
    def rounds(self) -> int:
        return self._now.rounds

    def measure(self) -> None:
        self.curve.append(Measurement(self.seconds, measure(self._net(), int(self._kept.seed) + self.rounds)))

    def run(self) -> Generator[Report, None, None]:
        """Round after round, until it is closed."""
        with players(self._recipe.tables) as processes, ThreadPoolExecutor(cores()) as threads:
            while True:
                began = time.monotonic()
                is_hunting = self._is_hunters_round()
                self._now, figures = self._round(processes, threads)
                if self._is_measured():
                    self.measure()
                seconds = time.monotonic() - began
                self.seconds += seconds
                yield Report(figures, seconds, is_hunting)

    def checkpoint(self) -> Checkpoint:
        rounds, learner, hunter, league = self._now
        kept = stored(learner, self._shape)
        self._kept = structs.replace(
            self._kept,
            rounds=rounds,
            seconds=self.seconds,
            net=self._net(),
            earlier_net=self._kept.net,
            exploring=kept.nets[0],
            league=league,
            curve=tuple(self.curve),
            learner=kept,
            hunter=stored(hunter, self._shape) if hunter else None,
        )
        return self._kept

    def _round(self, processes: Executor, threads: Executor) -> tuple[TrainingState, Figures]:
        """Its luck follows from the seed and its number, and its games all begin in it."""
        done, learner, hunter, league = self._now
        recipe, number = self._recipe, done + 1
        rng = np.random.default_rng([int(self._kept.seed), number])

        def trained(pupil: Learner, bookings: list[Booking]) -> tuple[Learner, Figures]:
            nets = jax.device_get(pupil.nets)
            jobs = [processes.submit(play_booking, nets, recipe, booking) for booking in bookings]
            tables = [job.result() for job in jobs]
            return learn(pupil, tables, recipe, done, rng, threads)

        newcomer = None
        if self._quarry is not None:
            learner, figures = trained(learner, hunting_round(self._quarry, recipe, done, rng))
        elif self._is_hunters_round():
            quarry: Weights = jax.device_get(learner.average.policy)
            hunter, figures = trained(
                hunter or new_learner(learner.average, recipe), hunting_round(quarry, recipe, done, rng)
            )
            if number % recipe.hunt_every == 0:
                newcomer, hunter = hunter, None
        else:
            members = [single_precision(member, self._source) for member in league]
            learner, figures = trained(learner, league_round(members, recipe, done, rng))
            newcomer = learner if number % recipe.enrol_every == 0 else None
        if newcomer:
            league = self._with_member(league, newcomer, rng)
        return TrainingState(number, learner, hunter, league), figures

    def _is_hunters_round(self) -> bool:
        """They are the last of every so many."""
        rounds_left = -(self.rounds + 1) % self._recipe.hunt_every
        return self._quarry is None and rounds_left < self._recipe.hunt_for

    def _is_measured(self) -> bool:
        """Oftener while the net is young, and changes fast."""
        young, older = self._recipe.measure_every
        return self.rounds % (young if self.rounds <= self._recipe.settling else older) == 0

    def _with_member(
        self, league: tuple[StoredNet, ...], newcomer: Learner, rng: np.random.Generator
    ) -> tuple[StoredNet, ...]:
        staying = list(league)
        while len(staying) >= self._recipe.league_size:
            del staying[rng.integers(len(staying))]
        return (*staying, record_of(newcomer.average.policy, self._shape))

    def _net(self) -> StoredNet:
        return record_of(self._now.learner.average.policy, self._shape)
