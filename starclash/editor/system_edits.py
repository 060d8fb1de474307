"""Adding, moving, renaming and removing systems, along with all that refers to them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.sector import LETTERS, MAX_SYSTEMS, SIDES, SIZE, Point, eclipses, initial, travel_time
from ..engine.star_names import STAR_NAMES
from ..snapshot.scenario import HINT_SYSTEMS
from ..text import plural
from .document import GOAL, SOLUTION, TOP, Document, Place
from .sketch import Sketch, Star

_NEW_PRODUCTIVITY = 2
_ACTION = re.compile(r"(?<=\{)([A-Za-z]+ )([^{}\n]+)(?=\})")  # in a hint


class Reference(NamedTuple):
    place: Place
    key: str


def added(sketch: Sketch, point: Point | None = None) -> Document:
    """A new unexplored system, by default wherever there is most room."""
    if len(sketch.stars) >= MAX_SYSTEMS:
        raise StarclashError(f"a sector has at most {MAX_SYSTEMS} systems")
    point = point or _roomiest(sketch)
    taken = {star.letter for star in sketch.stars}
    name = next(names[0] for letter, names in zip(LETTERS, STAR_NAMES) if letter not in taken)
    values = {"name": name, "position": list(point), "productivity": _NEW_PRODUCTIVITY}
    document = sketch.document.with_another("systems", values)
    if not sketch.has_own_trips:
        return document
    trips = [travel_time(star.point, point) for star in sketch.stars]
    rows = [[*row, trip] for row, trip in zip(sketch.travel, trips)]
    return document.with_values(TOP, {"travel": [*rows, [*trips, 0]]})


def moved(sketch: Sketch, star: Star, point: Point) -> Document:
    """It stops at the sector's edge."""
    return sketch.document.with_values(star.place, {"position": [max(0, min(part, SIZE - 1)) for part in point]})


def removed(sketch: Sketch, star: Star) -> Document:
    if star.home_of is not None:
        raise StarclashError(f"{star.name} is the home of {sketch.names[star.home_of]}: give that side another first")
    document = sketch.document.without_all({star.place, *_dependents(sketch, star)})
    if not sketch.has_own_trips:
        return document
    document = _without_trips_of(document, star)
    others = [other.id for other in sketch.stars if other != star]
    return document.with_values(TOP, {"travel": [[sketch.travel[a][b] for b in others] for a in others]})


def lost_with(sketch: Sketch, star: Star) -> list[str]:
    """What else its removal takes away, in words."""
    names = [place.name for place in _dependents(sketch, star)]
    counted = [plural(names.count(name), name.removesuffix("s")) for name in ("fleets", "hints") if name in names]
    return [*counted, *(f"the {name}" for name in ("goal", "solution") if name in names)]


def renamed(sketch: Sketch, star: Star, name: str) -> Document:
    """A name that will not do is refused, since what refers to the system could not follow it."""
    name = name[:1].upper() + name[1:]
    document = sketch.document.with_values(star.place, {"name": name})
    _refuse_new_mistake(sketch, document, ".name")

    def reworded(words: str) -> str:
        if not star.is_called(words):
            return words
        new = initial(name) if len(words.strip()) == 1 else name
        return new.lower() if words.islower() else new

    for place, key in _references(sketch, star):
        document = document.with_values(place, {key: reworded(document.table(place)[key])})
    for place in document.places("hints"):
        if isinstance(text := document.table(place).get("text"), str):
            text = _ACTION.sub(lambda found: found[1] + " ".join(map(reworded, found[2].split(" "))), text)
            document = document.with_values(place, {"text": text})
    for cycle, orders in _solution(document).items():
        document = document.with_values(SOLUTION, {cycle: re.sub("[A-Za-z]", lambda found: reworded(found[0]), orders)})
    return document


def side_renamed(sketch: Sketch, side: int, name: str) -> Document:
    document = sketch.document.with_values(Place("sides", side), {"name": name})
    _refuse_new_mistake(sketch, document, "sides")
    owners = [Reference(star.place, "owner") for star in sketch.stars]
    others = [Reference(place, "side") for place in (TOP, GOAL, *document.places("fleets"))]
    for place, key in (*owners, *others):
        if key in document.table(place) and sketch.side_called(document.table(place)[key]) == side:
            document = document.with_values(place, {key: name})
    return document


def owned(sketch: Sketch, star: Star, side: int | None) -> Document:
    """A garrison that is alone there changes sides with it."""
    units = list(star.units)
    if not all(units):
        units = [sum(units) if each == side else 0 for each in SIDES]
    owner = None if side is None else sketch.names[side]
    return with_units(sketch.document.with_values(star.place, {"owner": owner}), star, units)


def with_units(document: Document, star: Star, units: Sequence[int]) -> Document:
    """No key is added for none, and none is taken out, since it may have a comment."""
    if any(units) or "units" in document.table(star.place):
        return document.with_values(star.place, {"units": list(units)})
    return document


def made_home(sketch: Sketch, star: Star, side: int) -> Document:
    """If it was the other side's, the two change homes."""
    document = sketch.document.with_values(Place("sides", side), {"home": star.letter})
    former = next((other for other in sketch.stars if other.home_of == side), None)
    if former and star.home_of == 1 - side:
        return document.with_values(Place("sides", 1 - side), {"home": former.letter})
    return document


def _without_trips_of(document: Document, star: Star) -> Document:
    """Its column and its row, so that the others keep their comments. A table with mistakes may lack either."""
    rows = document.get("travel")
    if not isinstance(rows, list):
        return document
    for number, row in enumerate(rows):
        if isinstance(row, list) and star.id < len(row):
            document = document.without_item("travel", number, star.id)
    return document.without_item("travel", star.id) if star.id < len(rows) else document


def _roomiest(sketch: Sketch) -> Point:
    depth = sum(star.point[2] for star in sketch.stars) // len(sketch.stars)

    def room(point: Point) -> tuple[bool, int]:
        nearest = min((point[0] - x) ** 2 + (point[1] - y) ** 2 for x, y, _ in points)
        return not any(eclipses(point, other) for other in points), nearest

    points = [star.point for star in sketch.stars]
    return max(((x, y, depth) for x, y in product(range(12, 45, 8), range(10, 47, 6))), key=room)


def _references(sketch: Sketch, star: Star) -> Iterator[Reference]:
    document = sketch.document
    keys = {"sides": ("home",), "fleets": ("from", "to"), "hints": HINT_SYSTEMS}
    candidates = [Reference(place, key) for name in keys for place in document.places(name) for key in keys[name]]
    for place, key in (Reference(GOAL, "system"), *candidates):
        words = document.table(place).get(key)
        if isinstance(words, str) and sketch.star_called(words) == star:
            yield Reference(place, key)


def _dependents(sketch: Sketch, star: Star) -> set[Place]:
    places = {reference.place for reference in _references(sketch, star)}
    is_in_solution = any(star.letter in orders.upper() for orders in _solution(sketch.document).values())
    return places | {SOLUTION} if is_in_solution else places


def _solution(document: Document) -> dict[str, str]:
    return {key: text for key, text in document.table(SOLUTION).items() if key.isdecimal() and isinstance(text, str)}


def _refuse_new_mistake(before: Sketch, document: Document, place_ending: str) -> None:
    for mistake in Sketch(document).mistakes:
        if mistake.place.endswith(place_ending) and mistake not in before.mistakes:
            raise StarclashError(mistake.text)
