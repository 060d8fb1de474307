"""A costly cycle as a problem: judging another try at it, a nudge, and its solution played out."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.resolve import resolve
from ...engine.sector import SIDES
from ...engine.view import View
from ...match.replay import Replay
from ...match.rewind import rewound
from ...neural.opinion import Orders
from ...snapshot.seats import OpponentSeat
from .comparison import DEPTH, Comparison
from .game_review import Judged
from .mentor import MENTOR, mentor
from .reasons import reason

_SITTINGS = 5
_PASS = 1 / 3  # of the weight of the fault, that a try may still have


class Mark(NamedTuple):
    """How a try compares with the better orders."""

    passed: bool
    cost: float
    reason: str  # if it failed


def marked(view: View, problem: Judged, orders: Orders) -> Mark:
    if sorted(orders) == sorted(problem.given):
        assert problem.reason
        return Mark(False, problem.cost, problem.reason.text)
    comparison = Comparison(view, orders, problem.better)
    for _ in range(_SITTINGS):
        comparison.deepen()
    if comparison.weight <= _PASS * problem.weight:
        return Mark(True, comparison.cost, "")
    return Mark(False, comparison.cost, reason(view, *comparison.rollouts).text)


def nudge(view: View, problem: Judged) -> str:
    """Points at the garrison that should have done most differently, and at the system that it all turns on."""

    def sent(orders: Orders, source: int, destination: int) -> int:
        return sum(order.units for order in orders if order[:2] == (source, destination))

    def change(source: int) -> int:
        return sum(abs(sent(problem.given, source, s.id) - sent(problem.better, source, s.id)) for s in view.systems)

    garrison = max(view.systems, key=lambda system: change(system.id))
    advice = f"Think again about the {garrison.my_units} at {garrison.name}"
    key = problem.reason.system if problem.reason else None
    return f"{advice}." if key in (None, garrison.id) else f"{advice}, and about {view.systems[key].name}."


def played_out(replay: Replay, side: int, problem: Judged) -> Replay:
    """The better orders meet the enemy's real ones and the real dice. After that, the mentor plays both sides."""
    start = rewound(replay.whole, problem.cycle)
    orders = list(replay.whole.game.orders(problem.cycle))
    orders[side] = problem.better
    game, _ = resolve(start.game, orders)
    while not game.outcome and game.cycle < problem.cycle + DEPTH:
        game, _ = resolve(game, [mentor().orders(game.view(each)) for each in SIDES])
    return Replay(replace(start, game=game, seats=(OpponentSeat(MENTOR), OpponentSeat(MENTOR))))
