"""The scene of what one side knows."""

from collections.abc import Iterable

from ...engine.orders import Order
from ...engine.view import Owner, View, garrisons
from ...phrasing.events import marks_of
from ...phrasing.forecasts import percent
from ...phrasing.ink import Ink, Span
from ...phrasing.systems import INKS, home_sign
from ...play.orders.movement import OrderDraft
from ...play.state import PlayState
from ...staff.desk import all_orders, unspent
from ...staff.enemy.sightings import Sighting
from ...staff.forecast import launched
from ...staff.ledger import ALARMS, AttackVerdict, Row, attack_verdict
from .scene import Badge, Flight, Scene, Way, flights_of

_VERDICT_INKS = {AttackVerdict.WINS: Ink.OURS, AttackVerdict.CLOSE: Ink.ALERT, AttackVerdict.FAILS: Ink.ENEMY}


def scene_of(view: View) -> Scene:
    """The bare position, without the staff."""
    return _scene(view, _badges(view, garrisons(view)), flights_of(view.my_fleets, Owner.ME))


def scene_in_play(state: PlayState) -> Scene:
    """With this cycle's orders, the staff's alarms and guesses, and the trips from a selected system."""
    view, selected = state.view, state.selected
    orders = all_orders(view, state.desk)
    left = unspent(view, orders)
    badges = []
    for badge, row, mine in zip(_badges(view, left), state.ledger.rows, left):
        caption = badge.caption if selected is None else _trip(state, selected, row, mine)
        badges.append(badge._replace(caption=caption, in_danger=row.verdict in ALARMS))
    theirs = flights_of(state.unveiled, Owner.ENEMY) or list(map(_guessed, state.sightings))
    ours = flights_of([*view.my_fleets, *(launched(view, order, view.cycle) for order in orders)], Owner.ME)
    flights = sorted([*ours, *theirs], key=lambda flight: (not _is_newest_order(flight, state), -flight.units))
    scene = _scene(view, badges, [*_being_typed(state), *flights])
    return scene if state.dialogue else scene._replace(focus=selected)  # it holds still while an order is typed


def caption_of(owner: Owner, builds: int | None, ours: int, theirs: int) -> list[Span]:
    """What a system builds, and any units there that are not its owner's."""
    phrases = [] if builds is None else [Span(f"+{builds}", INKS[owner])]
    if ours and owner is not Owner.ME:
        phrases.append(Span(f"×{ours}", Ink.OURS))
    if theirs and owner is not Owner.ENEMY:
        phrases.append(Span(f"×{theirs}", Ink.THEIRS))
    return phrases


def trip_phrase(cycles: int) -> Span:
    return Span(f"in {cycles}", Ink.PLAIN) if cycles else Span("► from ◄", Ink.KEY)


def _scene(view: View, badges: list[Badge], flights: list[Flight]) -> Scene:
    points = tuple(system.position for system in view.systems)
    return Scene(points, view.travel, view.cycle, tuple(badges), tuple(flights))


def _badges(view: View, ours: list[int]) -> list[Badge]:
    marks = marks_of(view)
    badges = []
    for system, mine in zip(view.systems, ours):
        caption = caption_of(system.owner, system.productivity, mine, system.enemy_units)
        if system.id in marks and not (mine and system.enemy_units):
            caption.append(marks[system.id])
        units = mine if system.owner is Owner.ME else system.enemy_units
        badges.append(Badge(system.name, system.owner, units, home_sign(view, system), tuple(caption)))
    return badges


def _trip(state: PlayState, source: int, row: Row, mine: int) -> tuple[Span, ...]:
    """While an order is typed, each enemy system also says how it would fare there."""
    system, timeline, draft = row.system, row.timeline, state.dialogue
    trip = state.view.travel[source][system.id]
    if isinstance(draft, OrderDraft) and draft.source and 0 < trip <= len(timeline):
        coming = timeline[trip - 1]._replace(mine=timeline[trip - 1].mine + draft.units)
        if verdict := attack_verdict(coming):
            words = percent(coming.odds) if system == draft.candidate else verdict.value
            return trip_phrase(trip), Span(words, _VERDICT_INKS[verdict])
    return trip_phrase(trip), *caption_of(system.owner, None, mine, system.enemy_units)


def _is_newest_order(flight: Flight, state: PlayState) -> bool:
    if not state.desk.orders or flight.owner is not Owner.ME or flight.departed != state.view.cycle:
        return False
    newest = state.desk.orders[-1]
    return (flight.source, flight.ways[0].destination) == (newest.source, newest.destination)


def _being_typed(state: PlayState) -> list[Flight]:
    draft = state.dialogue
    if isinstance(draft, OrderDraft) and draft.source and draft.candidate:
        return _stressed(state.view, [Order(draft.source.id, draft.candidate.id, draft.units)])
    return []


def _stressed(view: View, orders: Iterable[Order]) -> list[Flight]:
    return flights_of((launched(view, order, view.cycle) for order in orders), Owner.ME, is_stressed=True)


def _guessed(sighting: Sighting) -> Flight:
    ways = tuple(Way(landing.system, landing.cycle) for landing in sighting.alternatives)
    return Flight(Owner.ENEMY, sighting.source, sighting.departed, sighting.units, ways, is_guess=True)
