"""The parts of a scenario of which there may be any number: its fleets and its hints."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..text import one_line
from . import forms
from .document import Document, Place, Values
from .field import Field
from .sketch import Sketch, Star

_NEW_FLEET = 5  # units


class TableKind(NamedTuple):
    name: str  # of its tables
    noun: str
    about: str
    summary: Callable[[Sketch, Place], str]
    form: Callable[[Sketch, int], Sequence[Field]]
    first_values: Callable[[Sketch, Star], Values]  # given the selected system

    def with_another(self, sketch: Sketch, selected: Star) -> Document:
        return sketch.document.with_another(self.name, self.first_values(sketch, selected))


def _fleet_in_words(sketch: Sketch, place: Place) -> str:
    side, units, source, destination, arrives, *_ = (each.text for each in forms.of_a_fleet(sketch, place.number or 0))
    return f"{side}: {units} from {source} to {destination}, arriving in cycle {arrives}"


def _new_fleet(sketch: Sketch, source: Star) -> Values:
    """It has just left, for wherever is farthest."""
    trips = sketch.travel[source.id]
    farthest = max((star for star in sketch.stars if star != source), key=lambda star: trips[star.id])
    side = 1 - sketch.player if source.owner is None else source.owner
    return {
        "side": sketch.names[side],
        "from": source.letter,
        "to": farthest.letter,
        "units": _NEW_FLEET,
        "arrives": sketch.cycle + trips[farthest.id] - 1,
    }


def _hint_in_words(sketch: Sketch, place: Place) -> str:
    return one_line(str(sketch.document.table(place).get("text", ""))).strip() or "(no text)"


FLEETS = TableKind(
    "fleets",
    "fleet",
    "These fleets are under way as the scenario begins. A new one leaves from the selected system.",
    _fleet_in_words,
    forms.of_a_fleet,
    _new_fleet,
)
HINTS = TableKind(
    "hints",
    "hint",
    "A hint stands under the display while its conditions hold. Of several such hints, the last is shown.",
    _hint_in_words,
    forms.of_a_hint,
    lambda sketch, selected: {"text": ""},
)
