"""Naming a system. On the screen its ink says whose it is, and in the plain mode a word must."""

from ..engine.view import Owner, System, View
from ..keys import SYSTEM_CLICKS, system_click
from .ink import Ink, Line, Span, width

HEART, HOUSE = "♥", "⌂"
OWNED = {Owner.ME: Ink.OURS, Owner.ENEMY: Ink.THEIRS, Owner.NOBODY: Ink.PLAIN}
INKS = {Owner.ME: Ink.FLEET, Owner.ENEMY: Ink.ENEMY, Owner.NOBODY: Ink.FAINT}
OWNERS = {Owner.ME: "ours", Owner.ENEMY: "theirs", Owner.NOBODY: "unexplored"}

_OWNER_BY_INK = {ink: OWNERS[owner] for owner, ink in OWNED.items()}


def click_on(system: System) -> str:
    return system_click(system.letter)


def named(system: System) -> Span:
    return Span(system.name, OWNED[system.owner], click_on(system))


def lettered(system: System) -> Span:
    return Span(system.letter, OWNED[system.owner], click_on(system))


def named_in(system: System, room: int = 11) -> list[Span | str]:
    """A system's name as a column. The padding is plain, so that reverse video ends with the name."""
    return [named(system), " " * (room - width(system.name))]


def home_sign(view: View, system: System) -> str:
    return {view.my_home: HEART, view.enemy_home: HOUSE}.get(system.id, "")


def map_label(system: System, mine: int) -> list[Span]:
    """Its label on a map: our units, its initial, and theirs. Only an owner's nought is shown."""
    ours = str(mine) if mine or system.owner is Owner.ME else ""
    theirs = str(system.enemy_units) if system.enemy_units or system.owner is Owner.ENEMY else ""
    return [Span(ours, Ink.OURS, click_on(system)), lettered(system), Span(theirs, Ink.ENEMY, click_on(system))]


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
