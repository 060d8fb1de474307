"""Marking a try at a problem."""

from collections.abc import Sequence

from ...engine.view import View
from ...staff.desk import Desk
from ...staff.enemy.guessing import LikelyGuesser
from ...staff.enemy.landings import LikelyLandings
from ...staff.enemy.threats import ThreatBoard
from ...staff.ledger import ALARMS, Ledger, Row, SystemVerdict
from ...text import sentence
from .comparison import Comparison
from .problems import Mark, Problem
from .reasons import error_in
from .report import Orders
from .wording import largest

_SITTINGS = 5
_PASS = 1 / 3  # of the weight of the fault, that a try may still have
_LEEWAY = 1 / 4  # of the units of a daily problem's order


def marked(problem: Problem, orders: Orders) -> Mark:
    mark = _by_the_one_order(problem, orders) if problem.given is None else _by_the_futures(problem, orders)
    return Mark(True, _of_the_ledger(problem.view, orders)) if mark.passed else mark


def _by_the_one_order(problem: Problem, orders: Orders) -> Mark:
    """Without a net, so that every platform marks alike. More will do as well, unless they are needed at home."""
    (wanted,) = problem.fault.better
    sent = sum(order.units for order in orders if order[:2] == wanted[:2])
    if not sent:
        return Mark(False, "There is a far better order.")
    if sent < (1 - _LEEWAY) * wanted.units:
        return Mark(False, "You have the idea, but with too few units.")
    if sent <= (1 + _LEEWAY) * wanted.units:
        return Mark(True)
    source = _ledger_rows(problem.view, orders)[wanted.source]
    if source.verdict in ALARMS:
        return Mark(False, f"You have the idea, but {source.system.name} cannot spare so many.")
    return Mark(True)


def _by_the_futures(problem: Problem, orders: Orders) -> Mark:
    view, fault = problem.view, problem.fault
    if sorted(orders) == sorted(problem.given or ()):
        return Mark(False, f"Those were your orders, and {fault.error}.")
    comparison = Comparison(view, orders, fault.better, LikelyGuesser(view))
    for _ in range(_SITTINGS):
        comparison.deepen()
    if comparison.weight <= _PASS * fault.weight:
        return Mark(True)
    points = round(100 * comparison.cost)
    price = f"That costs about {points} points of your chance" if points > 1 else "That still gives up ground"
    return Mark(False, sentence(f"{price}: {error_in(comparison.contrast()).phrase}"))


def _of_the_ledger(view: View, orders: Orders) -> str:
    """It stands beside the mark, so where the two seem to disagree the mark says why."""
    rows = _ledger_rows(view, orders)
    return _of_too_few(view, orders, rows) or _of_an_alarm(orders, rows)


def _ledger_rows(view: View, orders: Orders) -> Sequence[Row]:
    board = ThreatBoard(view)
    return Ledger(view, Desk(orders), board, LikelyLandings(view, board)).rows


def _of_an_alarm(orders: Orders, rows: Sequence[Row]) -> str:
    exposing = [order for order in orders if rows[order.source].verdict in ALARMS]
    if not exposing:
        return ""
    source = rows[largest(exposing).source]
    return f'The ledger says "{source.verdict}" of {source.system.name}, but there is more to gain than to lose.'


def _of_too_few(view: View, orders: Orders, rows: Sequence[Row]) -> str:
    doubted = [order for order in orders if rows[order.destination].verdict is SystemVerdict.TOO_FEW]
    if not doubted:
        return ""
    order = largest(doubted)
    comparison = Comparison(view, (), orders, LikelyGuesser(view))
    comparison.deepen()
    says = f'The ledger says "too few" of {view.systems[order.destination].name}'
    if comparison.contrast().will_have_left(order):
        return f"{says}, since it counts on a garrison that will likely have left."
    return f"{says}, and is right unless more follow."
