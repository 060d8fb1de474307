"""The ordinary and awkward positions that an opponent is checked in."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...engine.game import Game, begin, opening
from ...engine.position import MAX_UNITS, Fleet
from ...engine.sector import SIDES
from ...engine.setup import new_game
from ...match.rewind import before_any_concession
from ...snapshot.seats import memory_in, name_in, opponent_in
from ...snapshot.snapshot import Snapshot


class Case(NamedTuple):
    """The opponent takes up `side` of the game. If that has a history, `retraces` has it shown each earlier cycle."""

    name: str
    game: Game
    side: int
    memory: str | None = None
    retraces: bool = False


def cases() -> Iterator[Case]:
    yield Case("ordinary", new_game(12, seed=1, fair=True), 0)
    yield Case("second-seat", new_game(7, depth=1, seed=2), 1)
    yield Case("2-systems", new_game(2, seed=3), 0)
    yield Case("20-systems", new_game(20, seed=4, extra=(3, 3)), 1)

    game = new_game(8, seed=5, extra=(2, 2))
    start, home = game.start, game.sector.homes[0]
    ours, theirs = start.units

    def variant(name: str, **changes: Any) -> Case:
        return Case(name, begin(game.names, game.seed, game.sector, start._replace(**changes)), 0)

    everywhere = tuple(30 for _ in ours)
    yield variant("contact", units=(everywhere, everywhere))

    elsewhere = tuple(0 if system == home else units for system, units in enumerate(ours))
    occupied = tuple(9 if system == home else units for system, units in enumerate(theirs))
    taken = tuple(1 if system == home else owner for system, owner in enumerate(start.owners))
    yield variant("home-lost", owners=taken, units=(elsewhere, occupied))

    trips = game.sector.travel[home]
    far = trips.index(max(trips))
    last_fleet, nothing = Fleet(home, far, 40, 0, trips[far]), tuple(0 for _ in ours)
    yield variant("no-systems-left", owners=tuple(1 for _ in ours), units=(nothing, theirs), fleets=((last_fleet,), ()))

    full = tuple(tuple(MAX_UNITS if units else 0 for units in side) for side in start.units)
    yield variant("999-units", units=full)


def cases_from(saved: Snapshot, name: str) -> Iterator[Case]:
    """The file's position, its history and its start, in each seat that the opponent had, or else in both."""
    game = before_any_concession(saved.game)
    own_seats = [side for side in SIDES if name_in(opponent_in(saved.seats[side]) or "") == name]
    sides = own_seats or SIDES
    for side in sides:
        seat = f"-{side}" if len(sides) > 1 else ""
        if not game.outcome:
            yield Case(f"given-position{seat}", game, side, memory_in(saved.seats[side]) if own_seats else None)
        if game.turns:
            yield Case(f"given-history{seat}", game, side, retraces=True)
            yield Case(f"given-start{seat}", opening(game), side)
