"""From a snapshot to the text form."""

from collections.abc import Iterable
from typing import Any

import tomlrt

from ..engine.game import CONCESSIONS, Game
from ..engine.orders import Order, shorthand
from ..engine.position import Position
from ..engine.replaying import replayed
from ..engine.sector import Sector, travel_table
from ..snapshot.scenario import HINT_SYSTEMS, Hint
from ..snapshot.seats import OpponentSeat, Seat, invitation_of, memory_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Standing, Strike
from .toml_text import toml_text

Fields = dict[str, Any]

_LARGEST = 2**63 - 1  # that every TOML reader takes as a number


def to_toml(snapshot: Snapshot) -> str:
    """Raises Diverged for a record that does not reproduce, since the text keeps only its orders."""
    game, scenario, sector = snapshot.game, snapshot.scenario, snapshot.game.sector
    for _ in replayed(game):
        pass
    people = [side for side, seat in enumerate(snapshot.seats) if not isinstance(seat, OpponentSeat)]
    player = people[0] if people else 0
    position = _position(game, game.position)
    fields = {
        "title": snapshot.title,
        "briefing": scenario.briefing,
        "side": game.names[player] if player else None,
        "opponent": opponent_in(snapshot.seats[1 - player]),
        "hotseat": len(people) == 2,
        "seed": None if not scenario.seeded else game.seed if game.seed <= _LARGEST else str(game.seed),
        "cycle": game.cycle,
        "par": scenario.par,
        "identity": scenario.identity,
        "travel": _travel(sector),
        "goal": _goal(game, player),
        "conceded": _concession(game),
        "sides": [_side(game, side, seat, named=not people and not side) for side, seat in enumerate(snapshot.seats)],
        "systems": [
            {"name": name, "position": point, **state}
            for name, point, state in zip(sector.names, sector.points, position["systems"])
        ],
        "fleets": position["fleets"],
        "hints": [_hint(game, hint) for hint in scenario.hints],
        "solution": {str(cycle): _orders(game, orders) or " " for cycle, orders in scenario.solution},
        "history": _history(game) if game.turns else None,
    }
    return toml_text(_pruned(fields))


def _pruned(value: Any) -> Any:
    """Without the fields that are empty, and with lists for tuples."""
    if isinstance(value, dict):
        return {key: _pruned(each) for key, each in value.items() if each or type(each) is int}
    if isinstance(value, list | tuple) and not isinstance(value, tomlrt.Array):
        return list(map(_pruned, value))
    return value


def _travel(sector: Sector) -> tomlrt.Array | None:
    if sector.travel == travel_table(sector.points):
        return None
    return tomlrt.Array(map(list, sector.travel), multiline=True)


def _orders(game: Game, orders: Iterable[Order]) -> str:
    return ", ".join(shorthand(order, game.sector.names) for order in orders)


def _letter(game: Game, system: int | None) -> str | None:
    return None if system is None else game.sector.letter(system)


def _position(game: Game, position: Position) -> Fields:
    systems = [
        {
            "owner": None if owner is None else game.names[owner],
            "productivity": output,
            "units": units if any(units) else None,
        }
        for owner, output, units in zip(position.owners, position.productivity, zip(*position.units))
    ]
    fleets = [
        {
            "side": name,
            "from": _letter(game, f.source),
            "to": _letter(game, f.destination),
            "units": f.units,
            "arrives": f.arrives,
        }
        for name, fleets in zip(game.names, position.fleets)
        for f in fleets
    ]
    return {"cycle": position.cycle, "systems": systems, "fleets": fleets}


def _history(game: Game) -> Fields:
    turns = [
        {"cycle": cycle, "first": _orders(game, turn.orders[0]), "second": _orders(game, turn.orders[1])}
        for cycle, turn in enumerate(game.turns, game.start.cycle)
    ]
    return {**_position(game, game.start), "turns": turns}


def _goal(game: Game, player: int) -> Fields | None:
    if not (goal := game.goal):
        return None
    side = None if goal.side == player else game.names[goal.side]
    return {"kind": goal.kind.value, "system": _letter(game, goal.system), "cycle": goal.cycle, "side": side}


def _concession(game: Game) -> Fields | None:
    outcome = game.outcome
    if not outcome or outcome.reason not in CONCESSIONS:
        return None
    side = None if outcome.winner is None else game.names[1 - outcome.winner]
    return {"side": side, "reason": outcome.reason.value}


def _hint(game: Game, hint: Hint) -> Fields:
    return {
        "text": hint.text or " ",
        "first": hint.first,
        "last": hint.last,
        "screen": hint.screen,
        **{key: _letter(game, getattr(hint, key)) for key in HINT_SYSTEMS},
    }


def _strike(game: Game, strike: Strike) -> Fields:
    return {
        "target": _letter(game, strike.target),
        "lands": strike.lands,
        "orders": _orders(game, strike.legs),
        "all_from": [_letter(game, source) for source in strike.all_from],
    }


def _standing(game: Game, order: Standing) -> Fields:
    return {"from": _letter(game, order.source), "to": _letter(game, order.destination), "keep": order.keep}


def _side(game: Game, side: int, seat: Seat, named: bool) -> Fields:
    desk = seat.desk
    return {
        "name": game.names[side],
        "home": _letter(game, game.sector.homes[side]),
        "opponent": opponent_in(seat) if named else None,
        "orders": _orders(game, desk.orders),
        "done": desk.done,
        "notices": desk.notices,
        "aids": seat.aids,
        "told": seat.told,
        "memory": memory_in(seat),
        "remote": invitation_of(seat),
        "revision": seat.revision if isinstance(seat, OpponentSeat) else None,
        "origin": seat.origin if isinstance(seat, OpponentSeat) else None,
        "strikes": [_strike(game, strike) for strike in desk.strikes],
        "standing": [_standing(game, order) for order in desk.standing],
        "set_aside": [_standing(game, order) for order in desk.set_aside],
        "log": [{"cycle": cycle, "text": text} for cycle, text in seat.log],
    }
