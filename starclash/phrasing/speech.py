"""Phrases for the plain mode, where words must say what ink says on the screen."""

from collections.abc import Iterable

from ..engine.view import Owner, System, View
from ..keys import SYSTEM_CLICKS
from .ink import Line, Span
from .systems import OWNED

OWNERS = {Owner.ME: "ours", Owner.ENEMY: "theirs", Owner.NOBODY: "unexplored"}

_OWNER_BY_INK = {ink: OWNERS[owner] for owner, ink in OWNED.items()}


def spoken(line: Line) -> str:
    """A styled line as a sentence."""
    return " ".join("".join(map(_in_words, line)).replace("→", "to").split()) + "."


def _in_words(part: Span | str) -> str:
    if isinstance(part, str):
        return part
    if part.key not in SYSTEM_CLICKS:
        return part.text
    is_initial = len(part.text) == 1
    return f" {part.text}" if is_initial else f"{part.text} ({_OWNER_BY_INK[part.ink]})"


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def with_owner(system: System) -> str:
    return f"{system.name} ({OWNERS[system.owner]})"


def system_sentence(view: View, system: System) -> str:
    facts = [OWNERS[system.owner]]
    if system.id in (view.my_home, view.enemy_home):
        facts.append("our home" if system.id == view.my_home else "their home")
    if system.productivity is not None:
        facts.append(f"builds {system.productivity}")
    garrisons = {"ours": system.my_units, "theirs": system.enemy_units}
    if present := [f"{units} of {whose}" for whose, units in garrisons.items() if units]:
        facts.append(f"units: {' in contact with '.join(present)}")
    return f"{system.letter} {system.name}: {', '.join(facts)}."
