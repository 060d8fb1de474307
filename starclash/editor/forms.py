"""The fields of each part of a scenario."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..engine.ending import Aim
from ..engine.sector import SIDES, SIZE
from ..plugins import discovery
from ..snapshot.scenario import HINT_SCREENS
from ..snapshot.seats import DEFAULT_OPPONENT
from . import system_edits
from .document import GOAL, SOLUTION, TOP, Document, Place
from .field import Field, FieldMaker, Kind, whole_number
from .sketch import Sketch, Star

Form = Callable[[Sketch], Sequence[Field]]

_HOT_SEAT = "a second player"
_FIRST_LIMIT = 12  # cycles that a new goal allows
_HAVE_FORMS = {"sides", "systems", "travel"}
_MOST_CYCLES = 200  # that the solution's form lists without orders
_HINT_CONDITIONS = {
    "ordered": ("While ordered to", "This cycle's orders send units to that system."),
    "leaving": ("While leaving", "This cycle's orders take units from that system."),
    "sent": ("While sent to", "Units are ordered or under way to that system."),
    "owned": ("While owning", "The player owns that system."),
    "contact": ("While fighting at", "The player is fighting at that system."),
}


def of_the_scenario(sketch: Sketch) -> list[Field]:
    top = FieldMaker(sketch.document, TOP)
    fields = [
        top.line("title", "Title", "As the browser lists it."),
        top.paragraphs("briefing", "Briefing", "What the player reads first."),
        *_of_the_goal(sketch),
        _opponent(sketch),
        top.choice("side", "The player is", "The other side is the opponent's.", sketch.names, sketch.names[0]),
        *(field for side in SIDES for field in _of_a_side(sketch, side)),
        top.number("seed", "Seed", "It fixes the luck. A solution needs one.", "new each time"),
        top.number("cycle", "First cycle", "The cycle in which play begins.", "1"),
        top.number("par", "Par", "The cycle in which a good player wins.", "none"),
    ]
    return _with_strays(sketch, fields, TOP, GOAL, *sketch.document.places("sides"))


def of_a_system(sketch: Sketch, system: int) -> list[Field]:
    star = sketch.stars[system]
    table = FieldMaker(sketch.document, star.place)
    name = table.line("name", "Name", "Up to 10 characters. Its initial, from A to T, is its key.")
    owner = table.choice("owner", "Owner", "A lone garrison changes sides with it.", sketch.names, "unexplored")
    fields = [
        replace(name, take=partial(system_edits.renamed, sketch, star)),
        replace(owner, take=lambda text: system_edits.owned(sketch, star, sketch.side_called(text))),
        table.number("productivity", "Productivity", "The units that it builds in each cycle, once it is owned."),
        *(_part_of(table, "units", star.units, side, f"Units of {sketch.names[side]}", "Up to 999.") for side in SIDES),
        _home_of(sketch, star),
        *(_part_of(table, "position", star.point, i, axis, f"From 0 to {SIZE - 1}.") for i, axis in enumerate("xyz")),
    ]
    return _with_strays(sketch, fields, star.place)


def of_a_fleet(sketch: Sketch, number: int) -> list[Field]:
    table, names = FieldMaker(sketch.document, Place("fleets", number)), _system_names(sketch)
    fields = [
        table.choice("side", "Side", "Whose it is.", sketch.names),
        table.number("units", "Units", "From 1 to 999."),
        table.choice("from", "From", "Both sides have seen it leave.", names),
        replace(table.choice("to", "To", "Only its own side knows this.", names), place=table.place.of()),
        table.number("arrives", "Arrives in cycle", "It must have left before the first cycle."),
    ]
    return _with_strays(sketch, fields, table.place)


def of_a_hint(sketch: Sketch, number: int) -> list[Field]:
    table, names = FieldMaker(sketch.document, Place("hints", number)), _system_names(sketch)
    fields = [
        table.paragraphs("text", "Text", "An action in braces, such as {Move 6 b a}, becomes the keys to press."),
        table.number("first", "From cycle", "Of the hints whose conditions all hold, the last is shown.", "any"),
        table.number("last", "To cycle", "Of the hints whose conditions all hold, the last is shown.", "any"),
        table.choice("screen", "On the display", "The player is looking at that display.", HINT_SCREENS, "any"),
        *(table.choice(key, label, about, names, "any") for key, (label, about) in _HINT_CONDITIONS.items()),
    ]
    return _with_strays(sketch, fields, table.place)


def of_the_solution(sketch: Sketch) -> list[Field]:
    table = FieldMaker(sketch.document, SOLUTION)
    keys = [key for key in sketch.document.table(SOLUTION) if key.isdecimal()]
    last = min(max(map(int, keys), default=0), sketch.cycle + _MOST_CYCLES)
    open_cycles = range(sketch.cycle, max(last + 2, sketch.cycle + _FIRST_LIMIT))
    cycles = sorted({*keys, *map(str, open_cycles)}, key=int)
    fields = [table.line(cycle, f"Cycle {cycle}", "The player's orders, as in 6 B A, 2 B C.") for cycle in cycles]
    return _with_strays(sketch, fields, SOLUTION)


def of_the_trips(sketch: Sketch, system: int) -> list[Field]:
    def with_table(text: str) -> Document:
        return sketch.document.with_values(TOP, {"travel": [list(row) for row in sketch.travel] if text else None})

    def with_trip(other: int, text: str) -> Document:
        rows = [list(row) for row in sketch.travel]
        rows[system][other] = rows[other][system] = whole_number(text)
        return sketch.document.with_values(TOP, {"travel": rows})

    about = "A table can make lanes and barriers. While there is one, moving a system changes no trip."
    source = "a table" if sketch.has_own_trips else ""
    fields = [Field("Trips come from", about, source, with_table, "travel", Kind.CHOICE, ("", "a table"), "the map")]
    for other, trip in zip(sketch.stars, sketch.travel[system]):
        if other.id != system:
            take, place = partial(with_trip, other.id), f"travel[{system + 1}][{other.id + 1}]"
            fields.append(Field(f"To {other.name}", "In cycles, both ways.", str(trip), take, place, Kind.NUMBER))
    return fields


def _of_the_goal(sketch: Sketch) -> list[Field]:
    table = FieldMaker(sketch.document, GOAL)
    about = "Win by a cycle, hold out until one, take a system, or keep one."
    kind = table.choice("kind", "Goal", about, [aim.value for aim in Aim], "total victory")
    fields = [replace(kind, take=partial(_with_aim, sketch))]
    if sketch.document.get("goal") is None:
        return fields
    if kind.text in (Aim.TAKE, Aim.KEEP) or table.written("system"):
        fields.append(table.choice("system", "  of system", "The one to take or keep.", _system_names(sketch), "none"))
    fields.append(table.number("cycle", "  by cycle", "The cycle in which the goal is judged.", "no limit"))
    return [*fields, table.choice("side", "  for", "The side that has the goal.", sketch.names, "the player")]


def _with_aim(sketch: Sketch, aim: str) -> Document:
    """A home is the system to begin with, so that a new goal is no mistake."""
    if not aim:
        return sketch.document.without(GOAL)
    side = sketch.goal.side if sketch.goal else sketch.player
    holder = {Aim.KEEP: side, Aim.TAKE: 1 - side}.get(Aim(aim))
    home = next((star.letter for star in sketch.stars if holder is not None and star.home_of == holder), None)
    cycle = sketch.document.table(GOAL).get("cycle", sketch.cycle - 1 + _FIRST_LIMIT)
    return sketch.document.with_values(GOAL, {"kind": aim, "system": home, "cycle": cycle})


def _opponent(sketch: Sketch) -> Field:
    def take(text: str) -> Document:
        if text == _HOT_SEAT:
            return sketch.document.with_values(TOP, {"opponent": None, "hotseat": True})
        return sketch.document.with_values(TOP, {"opponent": text or None, "hotseat": None})

    about = "A built-in one, or type the name of any that is installed, with its options."
    allowed = [*(entry.name for entry in discovery.built_in().entries), _HOT_SEAT]
    return Field(
        "Opponent", about, sketch.opponent or _HOT_SEAT, take, "opponent", Kind.LINE, allowed, DEFAULT_OPPONENT
    )


def _of_a_side(sketch: Sketch, side: int) -> list[Field]:
    def with_home(name: str) -> Document:
        return system_edits.made_home(sketch, sketch.stars[_system_names(sketch).index(name)], side)

    table = FieldMaker(sketch.document, Place("sides", side))
    name = table.line("name", ("First side", "Second side")[side], "Its name.")
    home = table.choice("home", "  its home", "A side without its home builds less.", _system_names(sketch))
    return [replace(name, take=partial(system_edits.side_renamed, sketch, side)), replace(home, take=with_home)]


def _home_of(sketch: Sketch, star: Star) -> Field:
    def take(text: str) -> Document:
        return system_edits.made_home(sketch, star, sketch.names.index(text))

    text = "" if star.home_of is None else sketch.names[star.home_of]
    return Field("Home of", "It replaces that side's home.", text, take, "", Kind.CHOICE, sketch.names, "nobody")


def _part_of(table: FieldMaker, key: str, numbers: Sequence[int], index: int, label: str, about: str) -> Field:
    def take(text: str) -> Document:
        return table.set(key, [*numbers[:index], whole_number(text or "0"), *numbers[index + 1 :]])

    return Field(label, about, str(numbers[index]), take, table.place.of(key), Kind.NUMBER)


def _system_names(sketch: Sketch) -> list[str]:
    return [star.name for star in sketch.stars]


def _with_strays(sketch: Sketch, fields: list[Field], *places: Place) -> list[Field]:
    """A mistaken key that has no field gets one, in which it can be cleared."""

    def cleared(place: Place, key: str, text: str) -> Document:
        if text:
            return sketch.document.with_values(place, {key: text})
        return sketch.document.without(Place(key)) if place == TOP else sketch.document.with_values(place, {key: None})

    unplaced = {mistake.place for mistake in sketch.mistakes} - {field.place for field in fields} - _HAVE_FORMS
    for place in places:
        for key, value in sketch.document.table(place).items():
            if (where := place.of(key[:40])) in unplaced:
                about = "`Del` takes it out. A key for the top is set with `F1`."
                fields.append(Field(key, about, str(value), partial(cleared, place, key), where))
    return fields
