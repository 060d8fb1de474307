"""Mirroring one half of a sector into a fair whole."""

from enum import Enum

from ..engine.errors import StarclashError
from ..engine.sector import MAX_SYSTEMS, SIZE, Point, twin
from . import system_edits
from .document import TOP, Document, Place
from .sketch import Sketch, Star

_LAST = SIZE - 2  # the largest x or y that has a twin


class Half(Enum):
    LEFT = "left"
    RIGHT = "right"
    UPPER = "upper"
    LOWER = "lower"

    def holds(self, point: Point) -> bool:
        """The very middle is in neither half. Any other point is in just one, and its twin in the other."""
        here, there = point[:2], twin(point)[:2]
        if self in (Half.UPPER, Half.LOWER):
            here, there = here[::-1], there[::-1]
        return here < there if self in (Half.LEFT, Half.UPPER) else here > there


def mirrored(sketch: Sketch, half: Half) -> Document:
    """The other half's systems become the twins as far as they go, and so keep their names."""
    kept = [star for star in sketch.stars if half.holds(star.point)]
    middle = [star for star in sketch.stars if twin(star.point) == star.point and star.home_of is None]
    spare = [star for star in sketch.stars if star not in kept + middle]
    home = min((star for star in kept if star.home_of is not None), key=lambda star: star.home_of or 0, default=None)
    if not home or home.home_of is None:
        raise StarclashError(f"the {half.value} half has no home in it")
    if 2 * len(kept) + len(middle) > MAX_SYSTEMS:
        raise StarclashError(f"the {half.value} half has {len(kept)} systems, and a sector at most {MAX_SYSTEMS}")

    document = sketch.document.with_values(TOP, {"travel": None})
    twins: dict[int, Star] = {star.id: star for star in middle}
    for star in sorted(kept, key=lambda star: star != home):
        if not spare:
            document = system_edits.added(Sketch(document), star.point)
            spare.append(Sketch(document).stars[-1])
        twins[star.id] = _likest(spare, star, is_home=star == home)
        spare.remove(twins[star.id])
        document = _with_twin(document, sketch, star, twins[star.id])
    for star in middle:
        document = system_edits.with_units(document.with_values(star.place, {"owner": None}), star, (0, 0))
    document = document.with_values(Place("sides", 1 - home.home_of), {"home": twins[home.id].letter})
    document = _with_twin_fleets(document, sketch, twins)
    for star in reversed(spare):
        now = Sketch(document)
        document = system_edits.removed(now, now.stars[star.id])
    return document


def _likest(spare: list[Star], star: Star, is_home: bool) -> Star:
    """The other home for a home, and otherwise the one that has least far to move."""

    def unlikeness(other: Star) -> tuple[bool, int]:
        distance = sum(abs(a - b) for a, b in zip(other.point, twin(star.point)))
        return (other.home_of is not None) != is_home, distance

    return min(spare, key=unlikeness)


def _with_twin(document: Document, sketch: Sketch, star: Star, other: Star) -> Document:
    x, y, z = star.point
    point = min(x, _LAST), min(y, _LAST), z
    image = {
        "position": list(twin(point)),
        "owner": None if star.owner is None else sketch.names[1 - star.owner],
        "productivity": star.productivity,
    }
    document = document.with_values(star.place, {"position": list(point)}).with_values(other.place, image)
    return system_edits.with_units(document, other, star.units[::-1])


def _with_twin_fleets(document: Document, sketch: Sketch, twins: dict[int, Star]) -> Document:
    """Fleets between the systems that were kept get twins. The others have lost their routes."""
    lost = []
    for place in sketch.document.places("fleets"):
        fleet = sketch.document.table(place)
        side = sketch.side_called(fleet.get("side"))
        source, destination = sketch.star_called(fleet.get("from")), sketch.star_called(fleet.get("to"))
        if side is None or not source or not destination or not {source.id, destination.id} <= twins.keys():
            lost.append(place)
            continue
        route = {"from": twins[source.id].letter, "to": twins[destination.id].letter}
        document = document.with_another("fleets", {**fleet, **route, "side": sketch.names[1 - side]})
    return document.without_all(lost)
