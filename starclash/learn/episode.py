"""An Episode: one game in the real engine, as the PettingZoo and Gymnasium environments play it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.ending import Outcome
from ..engine.errors import StarclashError
from ..engine.game import Game, begin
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
    extra: Sequence[int] = (0, 0)

    def checked(self) -> "Terms":
        new_game(self.systems, self.depth, 0, self.extra, self.fair)
        check_number("max_cycles", self.max_cycles, 1, MAX_CYCLES)
        return self


class Episode:
    def __init__(self, terms: Terms, rng: np.random.Generator, options: Mapping[str, Any] | None = None) -> None:
        seed = int.from_bytes(rng.bytes(_SEED_BYTES))
        if given := _given_game(options or {}, terms):
            start = begin(given.names, seed, given.sector, given.position, given.goal)
            self.game = replace(start, confidential=given.confidential)
        else:
            self.game = new_game(terms.systems, terms.depth, seed, terms.extra, terms.fair)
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


def _given_game(options: Mapping[str, Any], terms: Terms) -> Game | None:
    for key in options.keys() - {"game"}:
        raise StarclashError(f"reset has no option {key!r}: its only one is 'game'")
    game = options.get("game")
    if game is None:
        return None
    if not isinstance(game, Game):
        raise StarclashError(
            f"the option 'game' takes a Game, as starclash.load gives, and not a {type(game).__name__}"
        )
    if game.outcome:
        raise StarclashError("an episode cannot start from a game that is over: take an earlier cycle, with game.at")
    if (systems := len(game.sector.names)) != terms.systems:
        raise StarclashError(f"this game has {systems} systems, and the environment was made for {terms.systems}")
    return game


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
