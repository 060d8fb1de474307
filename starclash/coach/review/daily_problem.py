"""The daily problem: a position, worked out from the date alone, in which one order is far better than any other.

The mentor plays careless games against itself until such a position turns up. Every choice is made in the net's exact
arithmetic, with sums that `math.fsum` takes, so each platform comes to the same one.
"""

import math
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ...engine.game import Game
from ...engine.orders import Order
from ...engine.sector import SIDES
from ...engine.setup import new_game
from ...engine.view import Owner, View
from ...neural.architecture import PORTIONS
from ...neural.critic import true_chance
from ...neural.observation import observe
from ...neural.opinion import Opinion, Whims, as_orders, chosen
from ...neural.search.rollouts import Rollout, RolloutRunner
from ...staff.enemy.guessing import guess
from ...staff.forecast import HORIZON, forecast, launched, timeline_of
from ...staff.ledger import AttackVerdict, attack_verdict
from .contrast import Contrast
from .gains import gain
from .lines import lines_from
from .mentor import mentor
from .playing_on import with_lines
from .problems import Problem
from .reasons import explained
from .report import Orders, Verdict


class Trial(NamedTuple):
    futures: int
    cycles: int
    lead: float  # of the chance, that the solution needs over every other order and over doing nothing


_TRIALS = Trial(futures=2, cycles=3, lead=0.08), Trial(futures=10, cycles=6, lead=0.1)
_RIVALS, _FINALISTS = 6, 3  # orders

_SYSTEMS = 6  # few enough to take in at a glance
_CYCLES = range(6, 25)
_CARELESS = 2  # the temperature of the games
_OPEN = 0.15  # the least chance that either side has
_LOST = 0.03  # a chance at which a game is broken off
_LEAST_UNITS = 6
_PLAIN = 0.5  # the share of the futures in which the solution alone wins its system


def problem_of(day: date) -> Problem:
    rng = Random(f"starclash daily problem {day}")
    return next(filter(None, (_problem_at(*position, rng) for position in _positions(rng))))


def _positions(rng: Random) -> Iterator[tuple[Game, View, Opinion]]:
    """Open ones, without end, each with a side's view and the net's opinion of it."""
    while True:
        game = new_game(_SYSTEMS, seed=rng.getrandbits(64), fair=True)
        while not game.outcome and game.cycle < _CYCLES.stop:
            views = [game.view(side) for side in SIDES]
            opinion = mentor().exact.consider(np.stack([observe(view) for view in views]))
            if min(opinion.chance) < _LOST:
                break
            for view in views:
                if game.cycle in _CYCLES and _OPEN < opinion.chance[view.side] < 1 - _OPEN:
                    yield game, view, Opinion(*(field[view.side] for field in opinion))
            whims = Whims.drawn(len(SIDES), _SYSTEMS, rng, _CARELESS)
            first, second = map(as_orders, chosen(opinion, whims, np.array(game.sector.travel)))
            game = game.after((first, second))


def _problem_at(game: Game, view: View, opinion: Opinion, rng: Random) -> Problem | None:
    """The solution has to be an attack that can be worked out on the map, and to win each trial clearly."""
    orders = _likeliest_orders(view, opinion)
    sure = [(order,) for order in orders if _is_sure(view, order)]
    if not sure or not _OPEN < true_chance(game, view.side) < 1 - _OPEN:
        return None
    runner = RolloutRunner(view, mentor().exact.consider, partial(guess, view), rng)
    plans: list[Orders] = [(order,) for order in orders]
    for trial in _TRIALS:
        rollouts = dict(zip([*plans, ()], runner.run([*plans, ()], trial.futures, trial.cycles)))
        (best, *others), lead = _ranked(rollouts)
        if best not in sure or lead < trial.lead:
            return None
        plans = [best, *filter(None, others)][:_FINALISTS]
    return _posed(game, Contrast(view, (), best, [rollouts[()], rollouts[best]]), lead)


def _posed(game: Game, contrast: Contrast, lead: float) -> Problem | None:
    """Unless its point would be hard to see, in words or in the lines that are shown."""
    view, stake = contrast.view, contrast.stake()
    if not stake or stake.at_best - stake.as_given < _PLAIN:
        return None
    fault = structs.replace(explained(contrast, Verdict.MISTAKE, lead), reason=gain(contrast))
    fault = with_lines(fault, game, view.side, (), mentor().orders(game.view(1 - view.side)))
    if fault.better_line[-1].chance - fault.given_line[-1].chance < _TRIALS[-1].lead:
        return None
    return Problem(view, None, fault, lines_from(game, view.side, true_chance(game, view.side), fault))


def _is_sure(view: View, order: Order) -> bool:
    """Whether it wins a system that would not be won without it, by the staff's rule of thumb."""
    fleet = launched(view, order, view.cycle)
    if attack_verdict(forecast(view, order.destination, fleet.arrives, [fleet])) is not AttackVerdict.WINS:
        return False
    without = islice(timeline_of(view, order.destination), HORIZON)
    return not any(coming.owner is Owner.ME for coming in without)


def _likeliest_orders(view: View, opinion: Opinion) -> list[Order]:
    """One for each route at most, with the portion that the net prefers."""
    liked = []
    for source in view.systems:
        moves = opinion.moves[source.id].reshape(-1, PORTIONS)
        for destination, portions in enumerate(moves):
            units = math.ceil(source.my_units * (int(portions.argmax()) + 1) / PORTIONS)
            if destination != source.id and units >= _LEAST_UNITS:
                liked.append((float(portions.max() - moves.max()), Order(source.id, destination, units)))
    return [order for _, order in sorted(liked, reverse=True)[:_RIVALS]]


def _ranked(rollouts: Mapping[Orders, Rollout]) -> tuple[list[Orders], float]:
    """The best first, and its lead over the second."""
    chances = {plan: math.fsum(each.chance[:, 1:].flat) / each.chance[:, 1:].size for plan, each in rollouts.items()}
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    return ranked, chances[ranked[0]] - chances[ranked[1]]
