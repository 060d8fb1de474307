"""The net. It treats every system alike, so one set of weights plays sectors of any size.

Each system's features pass through blocks in which it hears from its neighbours and from the whole sector. Each route
is then scored from its two ends and its own features. The same code runs in numpy and in JAX.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from .action_space import COUNTS, SHARES
from .features import ROUTE_FEATURES, SYSTEM_FEATURES, Array, Features

Weights = Mapping[str, Array]
Settle = Callable[[Array], Array]

PORTIONS = 3  # a garrison's main order takes one, two or all three of these
_RELUCTANCE = 2.5  # makes an untrained garrison stay put about as often as it moves
_NEVER = -100.0


class Shape(NamedTuple):
    width: int = 64
    blocks: int = 2
    route_width: int = 32


class Outputs(NamedTuple):
    """The net's output. Every array's first axis is the batch."""

    moves: Array  # [source, destination and portion]: logits of a garrison's main order. To itself means to stay
    scouts: Array  # [source, destination]: the logit of sending one unit as well
    promise: Array  # the reward that training expects from here on
    chance: Array  # the logit of winning


class Judgement(NamedTuple):
    """The last two of the outputs."""

    promise: Array
    chance: Array


def layout(shape: Shape) -> dict[str, tuple[int, ...]]:
    """The name and the dimensions of every array of weights."""
    width, blocks, route_width = shape
    arrays: dict[str, tuple[int, ...]] = {"enter": (SYSTEM_FEATURES, width), "enter.bias": (width,)}
    for block in range(blocks):
        arrays |= {f"{block}.{part}": (width, width) for part in ("own", "near", "all", "out")}
        arrays[f"{block}.bias"] = (width,)
    arrays |= {"source": (width, route_width), "destination": (width, route_width)}
    arrays |= {"route": (ROUTE_FEATURES, route_width), "route.bias": (route_width,)}
    arrays |= {"choice.head": (route_width, PORTIONS + 1), "stay.head": (width, 1)}
    arrays |= {"judge": (width, width), "judge.bias": (width,), "judge.head": (width, 2)}
    return arrays


def forward(weights: Weights, seen: Features, settle: Settle = lambda values: values) -> Outputs:
    """`settle` is applied to whatever enters a sum. Play rounds to a grid there, which makes the sums exact."""
    layers = Layers(weights, settle)
    state = layers.state(seen)
    return Outputs(*layers.choices(state, seen), *layers.judgement(state))


def judge(weights: Weights, seen: Features, settle: Settle = lambda values: values) -> Judgement:
    """All that a critic needs. It leaves out the routes, which are much of the work."""
    layers = Layers(weights, settle)
    return layers.judgement(layers.state(seen))


class Layers(NamedTuple):
    weights: Weights
    settle: Settle

    def state(self, seen: Features) -> Array:
        """[system, width]"""
        weights, settle, through = self.weights, self.settle, self.through
        state = _rectified(through("enter", seen.systems) + weights["enter.bias"])
        for block in range(sum(name.endswith(".own") for name in weights)):
            heard = through(f"{block}.own", state)
            heard += through(f"{block}.near", settle(seen.nearness) @ settle(state))
            heard += through(f"{block}.all", self.average(state)) + weights[f"{block}.bias"]
            state = state + through(f"{block}.out", _rectified(heard))
        return state

    def choices(self, state: Array, seen: Features) -> tuple[Array, Array]:
        """The logits of moves, and of scouts."""
        xp, through = state.__array_namespace__(), self.through
        batch, count = seen.garrisoned.shape
        sources = through("source", state) + self.weights["route.bias"]
        routes = through("route", seen.routes) + sources[:, :, None] + through("destination", state)[:, None]
        choices = through("choice.head", _rectified(routes))
        staying = through("stay.head", state)[..., None] + _RELUCTANCE
        itself = np.eye(count, dtype=bool)
        moves = xp.where(itself[..., None], staying, choices[..., :PORTIONS]).reshape(batch, count, -1)
        scouts = xp.where(seen.unexplored[:, None] & ~itself, choices[..., PORTIONS] - 1, _NEVER)
        return moves, scouts

    def judgement(self, state: Array) -> Judgement:
        summary = _rectified(self.through("judge", self.average(state)) + self.weights["judge.bias"])
        judged = self.through("judge.head", summary)
        return Judgement(promise=judged[:, 0, 0], chance=4 * judged[:, 0, 1])

    def through(self, name: str, values: Array) -> Array:
        rows = self.settle(values).reshape(-1, values.shape[-1])  # one large product is quicker than many small ones
        return (rows @ self.weights[name]).reshape(*values.shape[:-1], -1)

    def average(self, by_system: Array) -> Array:
        return self.settle(by_system).sum(1, keepdims=True) / by_system.shape[1]


def _rectified(values: Array) -> Array:
    xp = values.__array_namespace__()
    return np.maximum(values, 0) if xp is np else xp.where(values > 0, values, 0)  # the quicker in each


def draw(odds: Array, dice: Array) -> Array:
    """An index along the last axis, in proportion to `odds`, for dice from 0 up to 1."""
    options = odds.shape[-1]
    running = odds @ np.triu(np.ones((options, options), odds.dtype))
    return (running[..., :-1] <= dice[..., None] * running[..., -1:]).sum(-1)


def action_of(moves: Array, scouts: Array) -> Array:
    """The action in which each garrison makes the move of this index, and sends these scouts."""
    xp = moves.__array_namespace__()
    destination, portion = moves // PORTIONS, moves % PORTIONS
    size = COUNTS + (portion + 1) * (SHARES // PORTIONS)
    chosen = destination[..., None] == np.arange(moves.shape[-1])
    return xp.where(chosen, size[..., None], scouts).astype(np.int8)
