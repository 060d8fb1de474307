"""An Episode: one game in the real engine, as the PettingZoo and Gymnasium environments play it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.ending import Outcome
from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..engine.resolve import resolve
from ..engine.sector import SIDES
from ..engine.setup import check_number, new_game
from ..engine.view import Owner, View, garrisons
from ..neural.action_space import masks

MAX_CYCLES = 100_000
RENDER_MODES = ["ansi", "human"]
_SEED_BYTES = 16


class Terms(NamedTuple):
    """The arguments that every environment takes."""

    systems: int
    depth: int
    fair: bool
    max_cycles: int

    def checked(self) -> "Terms":
        new_game(self.systems, self.depth, 0, fair=self.fair)
        check_number("max_cycles", self.max_cycles, 1, MAX_CYCLES)
        return self


class Episode:
    def __init__(self, terms: Terms, rng: np.random.Generator) -> None:
        self.game = new_game(terms.systems, terms.depth, int.from_bytes(rng.bytes(_SEED_BYTES)), fair=terms.fair)
        self.views = [self.game.view(side) for side in SIDES]
        self._max_cycles = terms.max_cycles

    @property
    def terminated(self) -> bool:
        return self.game.outcome is not None

    @property
    def truncated(self) -> bool:
        return not self.terminated and len(self.game.turns) >= self._max_cycles

    def play(self, orders: Sequence[Iterable[Order]]) -> None:
        self.game, _ = resolve(self.game, orders)
        self.views = [self.game.view(side) for side in SIDES]

    def reward(self, side: int) -> float:
        return reward(self.game.outcome, side)

    def mask(self, side: int) -> NDArray[np.bool_]:
        """By route and size."""
        allowed = masks(garrisons(self.views[side]))
        return allowed.reshape(-1, allowed.shape[-1])


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise StarclashError("no episode has begun: call reset()")
    return episode


def running(episode: Episode | None) -> Episode:
    episode = started(episode)
    if episode.terminated or episode.truncated:
        raise StarclashError("the episode is over: call reset()")
    return episode


def reward(outcome: Outcome | None, side: int) -> float:
    if outcome is None or outcome.winner is None:
        return 0.0
    return 1.0 if outcome.winner == side else -1.0


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise StarclashError(f"render_mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode


def rendered(view: View, mode: str | None) -> str | None:
    if mode != "human":
        return _picture(view)
    print(_picture(view))
    return None


def _picture(view: View) -> str:
    """What both sides can see, as a table."""
    ours, theirs = view.names[view.side], view.names[1 - view.side]
    owners = {Owner.ME: ours, Owner.ENEMY: theirs, Owner.NOBODY: "-"}
    rows: list[tuple[object, ...]] = [(f"Cycle {view.cycle}", "Owner", "Builds", ours, theirs)]
    rows += [(s.name, owners[s.owner], s.productivity or "?", s.my_units, s.enemy_units) for s in view.systems]
    rows += [("In hyperspace", "", "", sum(fleet.units for fleet in view.my_fleets), view.enemy_in_hyperspace)]
    return "".join("{:14}{:8}{:>7}{:>8}{:>8}\n".format(*row) for row in rows)
