"""The mentor: `sovereign`'s net, judging positions and giving orders in many futures at once."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..engine.orders import Order
from ..engine.view import View, outcome_of
from ..neural.exact import TEMPERATURE
from ..neural.features import Array, features
from ..neural.network import PORTIONS, forward
from ..neural.observation import Column, observe
from ..neural.trained import Trained
from ..neural.weights import weights_of
from ..plugins.discovery import built_in
from ..plugins.loading import load_class
from ..storage.nets import read_net

MENTOR = "sovereign"

_AT_ONCE = 48  # observations. Many more would spill out of a processor's cache
_TINY = 1e-30


class Opinion(NamedTuple):
    """Every array's first axis is that of the observations."""

    garrisons: Array
    moves: Array
    scouts: Array
    chance: Array
    prospect: Array  # its lead in units and output, and what it expects to add: from about -1.5 to 1.5


class Whims(NamedTuple):
    """The noise that turns an opinion into a choice. The same whims make like choices in like positions."""

    moves: Array
    scouts: Array

    @classmethod
    def drawn(cls, seats: int, systems: int, rng: np.random.Generator) -> "Whims":
        def gumbel(options: int) -> Array:
            return -TEMPERATURE * np.log(rng.standard_exponential((seats, systems, options), np.float32) + _TINY)

        return cls(gumbel(systems * PORTIONS), gumbel(systems) - gumbel(systems))


class Mentor:
    """It works in single precision, which is quicker than play's exact sums, and near enough for an estimate."""

    def __init__(self, opponent: type[Trained]) -> None:
        self.opponent = opponent
        weights = weights_of(read_net(Path(opponent.net)), MENTOR)
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def consider(self, observations: Array) -> Opinion:
        parts = [self._consider(observations[at : at + _AT_ONCE]) for at in range(0, len(observations), _AT_ONCE)]
        return Opinion(*map(np.concatenate, zip(*parts)))

    def _consider(self, observations: Array) -> Opinion:
        seen = features(observations)
        seen = seen._replace(systems=seen.systems.astype(np.float32), routes=seen.routes.astype(np.float32))
        verdict = forward(self._weights, seen)
        garrisons = observations[..., Column.MY_UNITS].astype(int)
        chance = (1 + np.tanh(verdict.chance / 2)) / 2
        return Opinion(garrisons, verdict.moves, verdict.scouts, chance, seen.lead + verdict.promise)

    def chance(self, view: View) -> float:
        if outcome := outcome_of(view):
            return 0.5 if outcome.winner is None else float(outcome.winner == view.side)
        return float(self.consider(observe(view)[None]).chance[0])

    def orders(self, view: View, rng: np.random.Generator | None = None) -> tuple[Order, ...]:
        """Its favourite orders; or with `rng`, some that it might give."""
        whims = Whims.drawn(1, len(view.systems), rng) if rng else Whims(0, 0)
        (sent,) = chosen(self.consider(observe(view)[None]), whims, np.array(view.travel))
        return tuple(Order(source, target, int(sent[source, target])) for source, target in np.argwhere(sent).tolist())


@cache
def mentor() -> Mentor:
    """The built-in net, even where a user's own opponent has its name."""
    entry = built_in().named(MENTOR)
    assert entry
    opponent = load_class(entry)
    assert issubclass(opponent, Trained)
    return Mentor(opponent)


def chosen(opinion: Opinion, whims: Whims, travel: Array) -> Array:
    """The units that are sent, by seat, source and destination, just as `neural.action` would divide them."""
    systems = np.arange(len(travel))
    destination, portion = np.divmod((opinion.moves + whims.moves).argmax(-1), PORTIONS)
    main = (destination[..., None] == systems) & (travel > 0)
    wanted = (opinion.scouts + whims.scouts > 0) & ~main

    rank = np.argsort(np.argsort(travel, kind="stable"))
    is_nearer = (rank[:, :, None] < rank[:, None, :]).astype(np.float32)
    served_first = np.matmul(wanted.swapaxes(0, 1).astype(np.float32), is_nearer).swapaxes(0, 1)
    scouts = wanted & (served_first < opinion.garrisons[..., None])
    left = opinion.garrisons - scouts.sum(-1)
    return scouts + main * ((left * (portion + 1) + PORTIONS - 1) // PORTIONS)[..., None]
