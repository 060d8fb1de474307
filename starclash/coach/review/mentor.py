"""The mentor: `sovereign`'s net, judging positions and giving orders in many futures at once."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from ...engine.view import View, outcome_of
from ...neural.architecture import forward
from ...neural.exact import Net, net_of
from ...neural.features import Array, features
from ...neural.observation import Column, observe
from ...neural.opinion import Opinion, Orders, favourite
from ...neural.search.foresight import Heat, drawn_up, winner
from ...neural.search.rollouts import Guesser, RolloutRunner
from ...neural.stored_weights import weights_of
from ...neural.trained import Trained
from ...plugins.discovery import built_in_class
from ...storage.nets import read_net

MENTOR = "sovereign"

_PLANS = 10
_HEATS = Heat(futures=2, kept=3), Heat(futures=5, kept=1)
_FORESIGHT = 4  # cycles


class Mentor:
    """It works in single precision, which is quicker than play's exact sums, and near enough for an estimate."""

    def __init__(self, opponent: type[Trained]) -> None:
        self.opponent = opponent
        self._stored = read_net(Path(opponent.net))
        self._weights = {name: array.astype(np.float32) for name, array in weights_of(self._stored, MENTOR).items()}

    @property
    def exact(self) -> Net:
        """For whatever must come out alike on every platform."""
        return net_of(self._stored, MENTOR)

    def consider(self, observations: Array) -> Opinion:
        seen = features(observations)
        seen = seen._replace(systems=seen.systems.astype(np.float32), routes=seen.routes.astype(np.float32))
        outputs = forward(self._weights, seen)
        garrisons = observations[..., Column.MY_UNITS].astype(int)
        chance = (1 + np.tanh(outputs.chance / 2)) / 2
        return Opinion(garrisons, outputs.moves, outputs.scouts, chance, seen.lead + outputs.promise)

    def chance(self, view: View) -> float:
        """As far as that side can tell."""
        if outcome := outcome_of(view):
            return outcome.score_for(view.side)
        return float(self.consider(observe(view)[None]).chance[0])

    def orders(self, view: View) -> Orders:
        return favourite(self.exact.consider(observe(view)[None]), np.array(view.travel))

    def considered_orders(self, view: View, guesser: Guesser, attempt: int = 0) -> Orders:
        """Its first thought is often not its best, and would let a bad cycle off lightly."""
        rng = Random(f"search {view.cycle} {attempt}")  # other futures than those that will judge the winner
        plans = drawn_up(view, self.consider(observe(view)[None]), _PLANS, rng)
        return winner(plans, RolloutRunner(view, self.consider, guesser, rng), _HEATS, _FORESIGHT)


@cache
def mentor() -> Mentor:
    opponent = built_in_class(MENTOR)
    assert issubclass(opponent, Trained)
    return Mentor(opponent)
