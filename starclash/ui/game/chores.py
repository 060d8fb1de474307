"""The staff's slow sums in small pieces, to be done ahead of the key that will ask for them."""

from collections.abc import Iterator
from functools import partial

from ...engine.orders import Order
from ...play.orders.movement import OrderDraft
from ...play.turn import PlayerTurn
from ...staff.desk import with_order
from ...staff.forecast import forecast, intended, launched
from ...staff.odds import battle_odds
from ..displays.threat_board import exposed
from ..term.screen import Chore


def chores_of_a_cycle(turn: PlayerTurn) -> Iterator[Chore]:
    view, board = turn.view, turn.board
    yield lambda: board.threats
    yield partial(battle_odds, 2, 2)
    for system in exposed(view):
        yield partial(board.most, system.id, view.cycle)


def chores_of_an_order(turn: PlayerTurn) -> Iterator[Chore]:
    """Once it lacks only its destination: its odds wherever it would have to fight, the nearest first."""
    draft, view = turn.dialogue, turn.view
    if not (turn.aids and isinstance(draft, OrderDraft) and draft.source and 0 < draft.units <= draft.free):
        return
    source = draft.source.id
    targets = [system.id for system in view.systems if system.enemy_units and system.id != source]
    for target in sorted(targets, key=view.travel[source].__getitem__):
        yield partial(_odds_of, draft, Order(source, target, draft.units))


def _odds_of(draft: OrderDraft, order: Order) -> float:
    view = draft.turn.view
    planned = intended(view, with_order(view, draft.desk, order))
    return forecast(view, order.destination, launched(view, order, view.cycle).arrives, planned).odds
