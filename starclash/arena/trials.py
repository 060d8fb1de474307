"""The ordinary and awkward positions that an opponent is checked in."""

from collections.abc import Iterator

from ..engine.game import Game, begin
from ..engine.position import MAX_UNITS, Fleet
from ..engine.setup import new_game


def trials() -> Iterator[tuple[str, Game, int]]:
    """Each with its name, and the side to be played."""
    yield "ordinary", new_game(12, seed=1, fair=True), 0
    yield "second-seat", new_game(7, depth=1, seed=2), 1
    yield "2-systems", new_game(2, seed=3), 0
    yield "20-systems", new_game(20, seed=4, extra=(3, 3)), 1

    game = new_game(8, seed=5, extra=(2, 2))
    start, home = game.start, game.sector.homes[0]
    ours, theirs = start.units
    elsewhere = [0 if system == home else units for system, units in enumerate(ours)]

    def variant(**changes: object) -> Game:
        return begin(game.names, game.seed, game.sector, start._replace(**changes))  # type: ignore[arg-type]

    everywhere = tuple(30 for _ in ours)
    yield "contact", variant(units=(everywhere, everywhere)), 0
    occupied = tuple(9 if system == home else units for system, units in enumerate(theirs))
    taken = tuple(1 if system == home else owner for system, owner in enumerate(start.owners))
    yield "home-lost", variant(owners=taken, units=(tuple(elsewhere), occupied)), 0
    trips = game.sector.travel[home]
    far = trips.index(max(trips))
    last_fleet = Fleet(home, far, 40, 0, trips[far])
    nothing = tuple(0 for _ in ours)
    yield (
        "no-systems-left",
        variant(owners=tuple(1 for _ in ours), units=(nothing, theirs), fleets=((last_fleet,), ())),
        0,
    )
    full = tuple(tuple(MAX_UNITS * bool(units) for units in side) for side in start.units)
    yield "999-units", variant(units=full), 0
