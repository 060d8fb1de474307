"""The games that can follow from one that has been played."""

from dataclasses import replace
from itertools import pairwise

from ..engine.errors import StarclashError
from ..engine.game import opening
from ..engine.sector import SIDES, SIZE, twin
from ..engine.setup import new_game
from ..snapshot.scenario import Scenario
from ..snapshot.seats import RETRY, PersonSeat
from ..snapshot.snapshot import Snapshot
from ..storage import best_results
from ..storage.library import Place, place_of
from .access import Sequel


def sequel_to(played: Snapshot, sequel: Sequel, depth: int | None = None) -> Snapshot:
    """`depth` is the one that the sector was made with, if that is known."""
    start = replace(played, game=opening(played.game)).with_fresh_seats()
    identity = played.scenario.identity
    if sequel is Sequel.OTHER_SIDE:  # the briefing, the hints and the record are for the first side
        return as_a_retry(replace(start, seats=(start.seats[1], start.seats[0]), scenario=Scenario()))
    if sequel is Sequel.NEXT:
        return _next_scenario(identity)
    if identity and (place := place_of({identity})):  # which may draw a new seed for each try
        return replace(best_results.attempt(place.pack.open(place.entry)), seats=start.seats)
    if identity or played.game.goal:
        return start
    if sequel is Sequel.RESTART:
        return as_a_retry(start)
    return _in_a_new_sector(start, depth)


def as_a_retry(start: Snapshot) -> Snapshot:
    """Its players know the sector already, so it is not rated."""
    for side in start.humans:
        start = start.with_seat(side, PersonSeat(aids=(RETRY,)))
    return start


def following(identity: str | None) -> Place | None:
    """The scenario after that one, in its pack."""
    place = place_of({identity}) if identity else None
    entry = dict(pairwise(place.pack.entries)).get(place.entry) if place else None
    return Place(place.pack, entry) if place and entry else None


def _next_scenario(identity: str | None) -> Snapshot:
    if not (place := following(identity)):
        raise StarclashError("no scenario follows this one")
    return best_results.attempt(place.pack.open(place.entry))


def _in_a_new_sector(start: Snapshot, depth: int | None) -> Snapshot:
    """With the same set-up, as far as the sector shows it."""
    game, points = start.game, start.game.sector.points
    is_flat = all(z == 0 for _, _, z in points)
    is_fair = all(twin(point) in points for point in points)
    extra = [max(0, min(game.start.owners.count(side), len(points) - 1) - 1) for side in SIDES]
    depth = depth or (1 if is_flat else SIZE)
    return Snapshot(new_game(len(points), depth, None, extra, is_fair, game.names), seats=start.seats)
