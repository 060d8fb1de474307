"""Whether a snapshot makes sense, whichever format it came from.

Each flaw is a place, named as in the text form, and what is wrong there.
"""

import json
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..engine.ending import Aim, Goal, Reason, judge
from ..engine.errors import StarclashError
from ..engine.events import Ended, Event, Taken
from ..engine.game import Game
from ..engine.orders import Order, sift
from ..engine.position import MAX_PRODUCTIVITY, MAX_UNITS, Fleet, Position
from ..engine.sector import LETTERS, MAX_SYSTEMS, MIN_SYSTEMS, SIDES, SIZE, Sector, eclipses
from ..engine.setup import check_names
from ..snapshot.scenario import HINT_SYSTEMS
from ..snapshot.seats import MAX_MEMORY, OPPONENT_NAME_RULE, OpponentSeat, RemoteSeat, Seat, is_opponent_label
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk, firm_orders

MAX_SYSTEM_NAME = 10
MAX_TRAVEL = 99
MAX_CYCLE = 999_999

Flaws = Iterator[tuple[str, str]]


def flaws(snapshot: Snapshot) -> Flaws:
    game = snapshot.game
    count = len(game.sector.names)
    if not MIN_SYSTEMS <= count <= MAX_SYSTEMS:
        yield "systems", f"there must be from {MIN_SYSTEMS} to {MAX_SYSTEMS} systems, not {count}"
        return
    rows: list[tuple[object, ...]] = [game.sector.points, game.sector.travel, *game.sector.travel]
    for position in (game.start, game.position):
        rows += [position.owners, position.productivity, *position.units]
    if any(len(row) != count for row in rows):
        yield "travel", f"every table needs one entry for each of the {count} systems"
        return
    try:
        check_names(game.names)
    except StarclashError as error:
        yield "sides", str(error)
    found = [*_sector(game.sector), *_position(game.position, game.sector, ""), *_record(game)]
    if game.goal:
        found += _goal(game.goal, game)
    yield from found
    if not game.outcome and not game.turns and judge(game.position, None):
        yield "systems", "each side needs at least one unit, at a system or in a fleet"
    for side, seat in enumerate(snapshot.seats):
        yield from _seat(seat, side)
        if not found:  # a desk is judged through its side's eyes, which takes a sound game
            yield from desk_flaws(seat.desk, game, side)
    yield from _scenario(snapshot)


class Eclipse(NamedTuple):
    """No flaw, since the game can be played, but worth a warning."""

    systems: tuple[int, int]
    text: str


def eclipses_in(sector: Sector) -> Iterator[Eclipse]:
    for a, b in combinations(range(len(sector.names)), 2):
        if eclipses(sector.points[a], sector.points[b]):
            pair = f"{sector.names[a]} and {sector.names[b]}"
            yield Eclipse((a, b), f"{pair} may eclipse in the tank: part them by 8 in x or 4 in y")


def _range(place: str, value: int, low: int, high: int) -> Flaws:
    if not low <= value <= high:
        yield place, f"must be from {low} to {high}, not {value}"


def _sector(sector: Sector) -> Flaws:
    letters = [sector.letter(system) for system in range(len(sector.names))]
    for system, (name, letter) in enumerate(zip(sector.names, letters)):
        place = f"systems[{system + 1}]"
        if letter not in list(LETTERS):
            yield f"{place}.name", f"{name[:30]!r} must begin with a letter from A to T, which becomes its key"
        elif (first := letters.index(letter)) != system:
            yield f"{place}.name", f"{sector.names[first][:30]} has the initial {letter} too: rename one of them"
        if len(name) > MAX_SYSTEM_NAME:
            yield f"{place}.name", f"{name[:30]!r} is too long: use at most {MAX_SYSTEM_NAME} characters"
        for coordinate in sector.points[system]:
            yield from _range(f"{place}.position", coordinate, 0, SIZE - 1)
        for other, cycles in enumerate(sector.travel[system]):
            low, high = (0, 0) if other == system else (1, MAX_TRAVEL)
            yield from _range(f"travel[{system + 1}][{other + 1}]", cycles, low, high)
    if sector.homes[0] == sector.homes[1] or not all(0 <= home < len(letters) for home in sector.homes):
        yield "sides[2].home", "the two homes must be two different systems"


def _position(position: Position, sector: Sector, prefix: str) -> Flaws:
    for system, owner in enumerate(position.owners):
        place = f"{prefix}systems[{system + 1}]"
        if owner not in (*SIDES, None):
            yield f"{place}.owner", "must be one of the two sides"
        yield from _range(f"{place}.productivity", position.productivity[system], 1, MAX_PRODUCTIVITY)
        for side in SIDES:
            yield from _range(f"{place}.units", position.units[side][system], 0, MAX_UNITS)
    fleets = [*position.fleets[0], *position.fleets[1]]
    for number, fleet in enumerate(fleets, 1):
        yield from fleet_flaws(fleet, position.cycle, sector, f"{prefix}fleets[{number}]")


def fleet_flaws(fleet: Fleet, cycle: int, sector: Sector, place: str) -> Flaws:
    if not _is_route(fleet, sector):
        yield place, "must go from one system to another"
        return
    yield from _range(f"{place}.units", fleet.units, 1, MAX_UNITS)
    trip = sector.travel[fleet.source][fleet.destination]
    if not fleet.departed == fleet.arrives - trip < cycle < fleet.arrives:
        fix = f"must be from {cycle + 1} to {cycle + trip - 1}" if trip > 1 else "use a longer route"
        yield f"{place}.arrives", f"the trip takes {trip}, and the fleet must have left before cycle {cycle}: {fix}"


def _is_route(move: Order | Fleet, sector: Sector) -> bool:
    systems = range(len(sector.names))
    return move.source in systems and move.destination in systems and move.source != move.destination


def _record(game: Game) -> Flaws:
    if game.outcome and game.outcome.reason is Reason.AGREEMENT and game.outcome.winner is not None:
        yield "conceded", "an agreed draw has no winner"
    yield from _range("history.cycle" if game.turns else "cycle", game.start.cycle, 1, MAX_CYCLE)
    if game.turns:
        yield from _position(game.start, game.sector, "history.")
    if game.start.cycle + len(game.turns) != game.cycle:
        yield "history", "does not lead from its start to the present cycle"
    for turn in game.turns:
        if not all(_is_route(order, game.sector) for orders in turn.orders for order in orders):
            yield "history", "holds an order that does not go from one system to another"
            return


def is_possible(event: Event, systems: int) -> bool:
    """Whether all that the event refers to exists."""
    other = event.outcome.winner if isinstance(event, Ended) else event.previous if isinstance(event, Taken) else None
    return getattr(event, "side", 0) in SIDES and 0 <= getattr(event, "system", 0) < systems and other in (*SIDES, None)


def _goal(goal: Goal, game: Game) -> Flaws:
    if goal.side not in SIDES:
        yield "goal.side", "must be one of the two sides"
    if goal.kind in (Aim.TAKE, Aim.KEEP):
        if goal.system is None or not 0 <= goal.system < len(game.sector.names):
            yield "goal.system", f"a goal to {goal.kind} needs a system"
        elif not game.turns and (game.start.owners[goal.system] == goal.side) == (goal.kind is Aim.TAKE):
            state = "already holds" if goal.kind is Aim.TAKE else "does not hold"
            yield "goal.system", f"the side {state} the system that it is to {goal.kind}"
    elif goal.system is not None:
        yield "goal.system", f"a goal to {goal.kind} takes no system: remove it"
    if goal.cycle is not None:
        yield from _range("goal.cycle", goal.cycle, game.start.cycle + 1, MAX_CYCLE)
    elif goal.kind is not Aim.TAKE:
        yield "goal.cycle", f"a goal to {goal.kind} needs a cycle"


def _seat(seat: Seat, side: int) -> Flaws:
    place = f"sides[{side + 1}]"
    if isinstance(seat, OpponentSeat) and not is_opponent_label(seat.name):
        yield "opponent", f"must be an opponent's name, never a path or a command: {OPPONENT_NAME_RULE}"
    if isinstance(seat, RemoteSeat) and not (seat.invitation.isascii() and seat.invitation.isalnum()):
        yield f"{place}.remote", "must be letters and digits"
    if isinstance(seat, OpponentSeat) and seat.memory is not None and not is_memory(seat.memory):
        yield f"{place}.memory", f"must be JSON of at most {MAX_MEMORY // 1024} KB"


def desk_flaws(desk: Desk, game: Game, side: int) -> Flaws:
    place = f"sides[{side + 1}]"
    legs = [(strike.target, leg) for strike in desk.strikes for leg in strike.legs]
    standing = [*desk.standing, *desk.set_aside]
    if not all(_is_route(leg, game.sector) and leg.destination == to and leg.units > 0 for to, leg in legs):
        yield f"{place}.strikes", "each order must send units from another system to the strike's target"
    elif not all(strike.legs for strike in desk.strikes):
        yield f"{place}.strikes", "a strike needs at least one order"
    elif not all(_is_route(Order(a, b, 1), game.sector) and (keep or 0) >= 0 for a, b, keep in standing):
        yield f"{place}.standing", "each must go from one system to another, and keep no fewer than 0"
    else:
        _, reasons = sift(firm_orders(game.view(side), desk), game.position.units[side], game.sector.names)
        yield from ((f"{place}.orders", reason) for reason in reasons)


def is_memory(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return len(text.encode()) <= MAX_MEMORY


def _scenario(snapshot: Snapshot) -> Flaws:
    scenario, sector = snapshot.scenario, snapshot.game.sector
    if scenario.par is not None:
        yield from _range("par", scenario.par, 1, MAX_CYCLE)
    if scenario.identity is not None and not (scenario.identity.isascii() and scenario.identity.isalnum()):
        yield "identity", "must be letters and digits"
    if not scenario.seeded and snapshot.game.turns:
        yield "seed", "a game with a history needs its seed"
    for number, hint in enumerate(scenario.hints, 1):
        if any(getattr(hint, key) not in (None, *range(len(sector.names))) for key in HINT_SYSTEMS):
            yield f"hints[{number}]", "names a system that is not in the game"
    for cycle, orders in scenario.solution:
        if not all(_is_route(order, sector) for order in orders):
            yield f"solution.{cycle}", "each order must go from one system to another"
