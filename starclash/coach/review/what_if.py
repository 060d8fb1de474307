"""What the critic would have made of one cycle of a finished game, with other orders and with ordinary luck."""

from collections.abc import Container, Sequence

import numpy as np

from ...engine.game import Game
from ...engine.setup import PRODUCTIVITY
from ...neural.critic import true_chances
from ...neural.observation import with_secrets
from ...neural.opinion import as_table
from ...neural.search.future_views import FutureViews
from ...neural.search.futures import THEM, US, Dice, Futures
from ...staff.enemy.guessing import Secrets
from .report import Orders

USUAL_OUTPUT = sum(PRODUCTIVITY) // 2  # of an unexplored system


class WhatIf:
    """With ordinary luck every shot is average, nothing grows, and the `hidden` systems build the usual."""

    def __init__(self, game: Game, side: int, hidden: Container[int]) -> None:
        position = game.position
        outputs = [USUAL_OUTPUT if system in hidden else built for system, built in enumerate(position.productivity)]
        self._view, self._truth = game.view(side), Secrets(list(position.fleets[1 - side]), outputs)
        self._sight = FutureViews(self._view)

    def chance_before(self) -> float:
        return self._chances(Futures(self._view, [self._truth]))[0]

    def chances_after(self, cases: Sequence[tuple[Orders, Orders]]) -> list[float]:
        """Each case has our orders, and theirs."""
        count, systems = len(cases), len(self._view.systems)
        futures = Futures(self._view, [self._truth] * count)
        middling = np.full((count, 2, systems), 0.5)
        sent = np.array([[as_table(orders, systems) for orders in case] for case in cases])
        futures.step(sent, Dice(growth=np.ones((count, systems)), aim=middling, rounding=middling))
        return self._chances(futures)

    def _chances(self, futures: Futures) -> list[float]:
        seen, outputs = self._sight.observe(futures), futures.productivity
        ours, theirs = seen[:, US], seen[:, THEM]
        if_open = true_chances(with_secrets(ours, theirs, outputs), with_secrets(theirs, ours, outputs))
        return [float(chance) for chance in np.where(np.isnan(futures.result), if_open, futures.result)]
