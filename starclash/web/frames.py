"""A Frame: one cycle of a game, as the page shows it. Every pair is indexed by side."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ..engine.events import Arrived, Departed, Event, Fought, HomeLost, HomeRetaken, Overflowed, Taken
from ..engine.game import Game
from ..engine.orders import Order
from ..engine.sector import SIDES
from ..engine.view import View
from ..phrasing.events import Party, Voice, event_sentence, marks_of
from ..staff.desk import Desk
from ..staff.enemy.landings import LikelyLandings
from ..staff.enemy.sightings import sightings
from ..staff.enemy.threats import ThreatBoard
from ..staff.forecast import launched
from ..staff.ledger import ALARMS, Ledger
from ..staff.situation import situation


class Shown(Struct, rename="camel"):
    """Data for the script, under names in its own style."""


class SystemState(Shown):
    owner: int | None
    builds: int | None  # once it is explored
    units: Sequence[int]
    marks: Sequence[str]  # each side's word for what the last cycle did there


class Forces(Shown):
    systems: int
    builds: int
    flying: int
    units: int


class Sentence(Shown):
    text: str
    side: int | None


class Way(Shown):
    destination: int
    arrives: int


class Flight(Shown):
    """A fleet. One that is a guess may have several ways, of which the first is the likeliest."""

    source: int
    departed: int
    units: int
    ways: Sequence[Way]


class Staff(Shown):
    guesses: Sequence[Flight]  # at the enemy's fleets
    in_danger: Sequence[int]


class Secrets(Shown):
    """What one side alone knew."""

    fleets: Sequence[Flight]  # with those that this cycle's orders launch
    notes: str
    staff: Staff | None


class Frame(Shown):
    """The position in which orders were given, and the events that led to it."""

    cycle: int
    systems: Sequence[SystemState]
    forces: Sequence[Forces]
    departures: Sequence[Departed]
    arrivals: Sequence[Arrived]
    battles: Sequence[Fought]
    headlines: Sequence[Sentence]
    traffic: Sequence[Sentence]
    secrets: Sequence[Secrets]  # none, while they are still secret


def frame_of(game: Game, names: Sequence[str], secrets: Sequence[Secrets]) -> Frame:
    views = [game.view(side) for side in SIDES]
    events = game.turns[-1].events if game.turns else ()
    voice = Voice(Party.named(names[0]), Party.named(names[1]))

    def sentences(*kinds: type[Event]) -> list[Sentence]:
        chosen = (event for kind in kinds for event in events if isinstance(event, kind))
        return [Sentence(event_sentence(views[0], event, voice), getattr(event, "side", None)) for event in chosen]

    return Frame(
        cycle=game.cycle,
        systems=list(_systems(game, views)),
        forces=[
            Forces(each.systems, each.productivity, each.in_hyperspace, each.total) for each in situation(views[0])
        ],
        departures=[event for event in events if isinstance(event, Departed)],
        arrivals=[event for event in events if isinstance(event, Arrived)],
        battles=[event for event in events if isinstance(event, Fought)],
        headlines=sentences(HomeLost, HomeRetaken, Fought, Taken),
        traffic=sentences(Departed, Arrived, Overflowed) if secrets else sentences(Departed, Arrived),
        secrets=secrets,
    )


def fleets_of(view: View, orders: Sequence[Order]) -> list[Flight]:
    """Fleets that fly together are one."""
    flights: dict[tuple[int, int, int], Flight] = {}
    for fleet in (*view.my_fleets, *(launched(view, order, view.cycle) for order in orders)):
        empty = Flight(fleet.source, fleet.departed, 0, [Way(fleet.destination, fleet.arrives)])
        flights.setdefault((fleet.source, fleet.departed, fleet.destination), empty).units += fleet.units
    return list(flights.values())


def staff_of(view: View) -> Staff:
    board = ThreatBoard(view)
    likely = LikelyLandings(view, board)
    guesses = [
        Flight(seen.source, seen.departed, seen.units, [Way(way.system, way.cycle) for way in seen.alternatives])
        for seen in sightings(view, likely)
    ]
    ledger = Ledger(view, Desk(), board, likely)
    return Staff(guesses, [row.system.id for row in ledger.rows if row.verdict in ALARMS])


def _systems(game: Game, views: Sequence[View]) -> Iterator[SystemState]:
    marks = [marks_of(view) for view in views]
    for system, owner in zip(views[0].systems, game.position.owners):
        words = [each[system.id].text if system.id in each else "" for each in marks]
        yield SystemState(owner, system.productivity, (system.my_units, system.enemy_units), words)
