"""The field in which the net meets the built-in opponents, in the real engine. Its results also measure the net."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from ...engine.game import Game
from ...engine.resolve import resolve
from ...engine.setup import new_game
from ...neural.action_space import orders
from ...neural.features import Array
from ...neural.network import Weights
from ...neural.observation import observe
from ...plugins.discovery import by_name
from ...plugins.hooks import Opponent
from ...plugins.loading import load_class
from ...plugins.sources import Entry
from ...storage.nets import Tally
from ..episode import reward
from .fields import Field
from .lessons import Played
from .policy import choose
from .recipe import Recipe

# Each one's share of the seats. The last three think for far longer than the net does, so they have few.
_RUNGS = {"aggressive": 8, "original": 14, "captain": 4, "commodore": 3, "admiral": 3}
_HELD_OUT = "admiral"  # measured against and never learned from, so that one score shows what carries over


@dataclass
class _Bout:
    entry: Entry
    opponent: Opponent
    game: Game


class LadderPlay(Field):
    def __init__(self, recipe: Recipe, rng: np.random.Generator) -> None:
        super().__init__(recipe, rng)
        shares = Counter({by_name(name): share for name, share in _RUNGS.items()})
        self._kinds = {entry: load_class(entry) for entry in shares}
        self._bouts = [self._begin(entry) for entry in islice(cycle(shares.elements()), recipe.seats)]
        self._scores: dict[Entry, list[float]] = defaultdict(list)

    def take_tallies(self) -> tuple[Tally, ...]:
        """Of the games that have ended since the last call."""
        scores, self._scores = self._scores, defaultdict(list)
        return tuple(Tally(entry.name, entry.rating or 0, len(each), sum(each)) for entry, each in scores.items())

    def _begin(self, entry: Entry) -> _Bout:
        return _Bout(entry, self._kinds[entry](), new_game(seed=self._layout_dice.getrandbits(128), fair=True))

    def _observe(self) -> Array:
        return np.stack([observe(bout.game.view(0)) for bout in self._bouts])

    def _play_cycle(self, weights: Weights) -> Played:
        choice = choose(weights, self._observe(), self._rng)
        seats = len(self._bouts)
        counted, ended, result = np.zeros(seats, bool), np.zeros(seats, bool), np.zeros(seats, np.float32)
        for seat, bout in enumerate(self._bouts):
            score = self._score(bout.game, choice.lead[seat])
            if score is not None:
                self._scores[bout.entry].append(score)
                self._bouts[seat] = self._begin(bout.entry)
                continue
            ours, theirs = orders(bout.game.view(0), choice.action[seat]), bout.opponent.orders(bout.game.view(1))
            bout.game, _ = resolve(bout.game, (ours, theirs or ()))
            counted[seat] = bout.entry.name != _HELD_OUT
            if outcome := bout.game.outcome:
                ended[seat], result[seat] = True, reward(outcome, 0)
        return Played(choice, counted, ended, result, baseline=choice.lead + choice.promise)

    def _score(self, game: Game, lead: float) -> float | None:
        """None while the game is open. A decided game is not played out, since the engine is slow beside a batch."""
        if game.outcome:
            return (reward(game.outcome, 0) + 1) / 2
        if abs(lead) > self._recipe.decided:
            return float(lead > 0)
        return 0.5 if game.cycle > self._recipe.max_cycles else None
