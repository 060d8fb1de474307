"""Games between opponents in which one bad cycle is planted, for checking the review.

What makes a cycle bad is told from the staff's sums, and owes nothing to the net that the review relies on.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from starclash import Game, Order, Owner, System, View, find_opponent, new_game, resolve
from starclash.coach.review.mentor import mentor
from starclash.engine.replaying import replayed
from starclash.neural.critic import true_chance
from starclash.staff.enemy.threats import ThreatBoard
from starclash.staff.forecast import forecast, launched, timeline_of
from starclash.staff.situation import situation

CYCLES = 30
_STAKE = 0.2  # the least share of a side's units that a planted cycle misuses
_SOON = 3  # cycles
_OPEN = (0.3, 0.8)  # chances between which a game counts as open
_DECIDED = 0.1  # a game this near its end seldom opens again

Spoiler = Callable[[View, Sequence[Order]], list[Order] | None]


class Planted(NamedTuple):
    game: Game
    cycle: int | None
    unspoiled: Sequence[Order] = ()  # the orders that were meant


def _at_stake(view: View, units: int) -> bool:
    return units >= _STAKE * situation(view)[0].total


def _sent_far(view: View, source: int, among: Iterable[System]) -> Order:
    farthest = max(among, key=lambda system: view.travel[source][system.id])
    return Order(source, farthest.id, view.systems[source].my_units)


def _is_home_exposed(view: View, orders: Sequence[Order]) -> bool:
    """Whether the enemy could soon land more there than will be left to meet it."""
    board, fleets = ThreatBoard(view), [launched(view, order, view.cycle) for order in orders]
    soon = islice(timeline_of(view, view.my_home, fleets), _SOON)
    return any(board.most(view.my_home, coming.cycle, launching=True) > coming.mine for coming in soon)


def _odds(view: View, attack: Order) -> float:
    fleet = launched(view, attack, view.cycle)
    return forecast(view, attack.destination, fleet.arrives, [fleet]).odds


def home_emptied(view: View, orders: Sequence[Order]) -> list[Order] | None:
    """While it is in danger, and not for an attack, which is often worth the risk."""
    away = _sent_far(view, view.my_home, (system for system in view.systems if system.owner is not Owner.ENEMY))
    if not _at_stake(view, away.units) or away.destination == view.my_home:
        return None
    spoiled = [*(order for order in orders if order.source != view.my_home), away]
    return spoiled if _is_home_exposed(view, spoiled) else None


def fleet_sent_far(view: View, orders: Sequence[Order]) -> list[Order] | None:
    """Every garrison makes the longest trip that it can, though not to the enemy's home, since that can be sound."""
    others = [system for system in view.systems if system.id != view.enemy_home]
    away = [_sent_far(view, system.id, others) for system in view.systems if system.my_units]
    return away if _at_stake(view, sum(order.units for order in away) // 2) else None


def strike_split(view: View, orders: Sequence[Order]) -> list[Order] | None:
    """The largest attack, which should win, is shared among the three best-held systems, and should win none."""
    theirs = sorted((s for s in view.systems if s.owner is Owner.ENEMY), key=lambda system: -system.enemy_units)
    attacks = [order for order in orders if view.systems[order.destination].owner is Owner.ENEMY]
    strike = max(attacks, key=lambda order: order.units, default=None)
    if not strike or not _at_stake(view, strike.units) or strike.units < 3:
        return None
    targets = [system.id for system in theirs if system.id != strike.source][:3]
    parts = [Order(strike.source, target, strike.units // 3) for target in targets]
    if _odds(view, strike) < 0.5 or any(_odds(view, part) >= 0.5 for part in parts):
        return None
    return [*(order for order in orders if order != strike), *parts]


SPOILERS = (home_emptied, strike_split, fleet_sent_far)


def play(names: Sequence[str], seed: int, spoiler: Spoiler | None = None) -> Planted:
    """The first side's orders are spoiled once, at the first chance after a cycle drawn from 6 to 15.

    A game that is decided before then is broken off.
    """
    game, players = new_game(12, seed=seed, fair=True), [find_opponent(name)() for name in names]
    earliest, planted, meant = Random(seed).randint(6, 15), None, []
    while not game.outcome and game.cycle <= CYCLES:
        view = game.view(0)
        orders = [list(player.orders(game.view(side))) for side, player in enumerate(players)]
        if spoiler and not planted:
            chance = true_chance(game, 0)
            if not _DECIDED < chance < 1 - _DECIDED:
                break
            is_due = game.cycle >= earliest and _OPEN[0] < chance < _OPEN[1]
            if is_due and (spoiled := spoiler(view, orders[0])):
                meant, orders[0], planted = orders[0], spoiled, game.cycle
        game, _ = resolve(game, orders)
    return Planted(game, planted, meant)


def while_open(game: Game) -> Game:
    """Without the cycles that follow the last in which either side could well have won."""
    chances = {then.cycle: mentor().chance(then.view(0)) for then in replayed(game)}
    last = max((cycle for cycle, chance in chances.items() if _DECIDED < chance < 1 - _DECIDED), default=1)
    return game.at(min(last + 1, game.cycle))
