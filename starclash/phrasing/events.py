"""What has happened in a cycle, or in several, in sentences."""

from typing import NamedTuple

from ..engine.events import Arrived, Departed, Event, Fought, HomeLost, HomeRetaken, Overflowed, Produced, Taken
from ..engine.position import MAX_UNITS
from ..engine.view import Owner, View, outcome_of
from ..staff.situation import situation
from ..text import in_a_series, plural
from .goals import goal_sentence
from .ink import Ink, Span
from .systems import INKS, OWNERS


class Party(NamedTuple):
    """How a sentence speaks of one side."""

    who: str
    whose: str
    own: str
    has: str
    wins: str

    @classmethod
    def named(cls, name: str) -> "Party":
        """As an onlooker speaks of it."""
        return cls(name, f"{name}'s", "its", "has", f"{name} wins")


class Voice(NamedTuple):
    """Who tells of an event: the view's own side, unless other words are given."""

    ours: Party = Party("We", "our", "our", "have", "we win")
    theirs: Party = Party("They", "their", "their", "have", "they win")


_OUR_VOICE = Voice()


def event_sentence(view: View, event: Event, voice: Voice = _OUR_VOICE) -> str:
    """New units are summed up apart, and the end of the game has its own words."""
    who, whose, own, has, _ = voice.ours if getattr(event, "side", None) == view.side else voice.theirs
    match event:
        case Departed():
            return f"{who} sent {plural(event.units, 'unit')} from {view.systems[event.system].name}."
        case Arrived():
            return f"{event.units} of {whose} units arrived at {view.systems[event.system].name}."
        case Overflowed():
            return f"{who} lost {event.units} at {view.systems[event.system].name} to the limit of {MAX_UNITS}."
        case Fought():
            place = view.systems[event.system].name
            return f"At {place}, {losses_in(view, event, 'lost', voice)}: {result_of(view, event, voice).text}."
        case Taken():
            system = view.systems[event.system]
            verb = "settled" if event.previous is None else "captured"
            return f"{who} {verb} {system.name}, which builds {system.productivity}."
        case HomeLost():
            return f"{who} {has} lost {own} home: all {own} other systems' productivity is halved."
        case HomeRetaken():
            return f"{who} {has} retaken {own} home: all {own} other systems' productivity is doubled."
    return ""


def production_sentences(view: View) -> list[str]:
    built = [event for event in view.events if isinstance(event, Produced)]
    ours = sum(event.units for event in built if event.side == view.side)
    theirs = sum(event.units for event in built) - ours
    return [f"We built {plural(ours, 'unit')}, and they built {theirs}."] if built else []


def losses_in(view: View, battle: Fought, verb: str, voice: Voice = _OUR_VOICE) -> str:
    ours, theirs = (f"{battle.strengths[side]} {verb} {battle.losses[side]}" for side in (view.side, 1 - view.side))
    return f"{voice.ours.whose} {ours}, {voice.theirs.whose} {theirs}"


def result_of(view: View, battle: Fought, voice: Voice = _OUR_VOICE) -> Span:
    we_survive, they_survive = (battle.losses[side] < battle.strengths[side] for side in (view.side, 1 - view.side))
    if we_survive:
        return Span("in contact") if they_survive else Span(voice.ours.wins, Ink.OURS)
    return Span(voice.theirs.wins, Ink.ALERT) if they_survive else Span("none survive")


def marks_of(view: View) -> dict[int, Span]:
    """What the last cycle did to each system. A later stage's mark takes the place of an earlier one's."""
    marks = {}
    for event in view.events:
        if isinstance(event, Fought):
            owner = view.systems[event.system].owner
            marks[event.system] = Span("battle" if owner is Owner.NOBODY else "held", INKS[owner])
        elif isinstance(event, Taken) and event.previous is None:
            marks[event.system] = Span("new", Ink.TITLE)
        elif isinstance(event, Taken):
            marks[event.system] = Span("won", Ink.OURS) if event.side == view.side else Span("lost", Ink.ALERT)
    return marks


def meanwhile(before: View, view: View) -> list[str]:
    """What an advance, a deputy or a jump has passed over."""
    if view.cycle == before.cycle + 1:
        return []
    changed = [now for now, then in zip(view.systems, before.systems) if now.owner is not then.owner]
    lines = [f"{plural(view.cycle - before.cycle, 'cycle')} have passed."]
    for owner in (Owner.ME, Owner.ENEMY):
        if names := [system.name for system in changed if system.owner is owner]:
            lines.append(f"{in_a_series(names)} became {OWNERS[owner]}.")
    return [*lines, "In the last of them:"]


def standing_of_the_war(view: View) -> list[str]:
    mine, theirs = situation(view)
    lines = [
        f"Cycle {view.cycle}.{goal_sentence(view)} We have {plural(mine.total, 'unit')}, and they have {theirs.total}."
    ]
    garrisons = [f"{system.my_units} at {system.name}" for system in view.systems if system.my_units]
    if garrisons and not outcome_of(view):
        lines.append(f"Ready for orders: {in_a_series(garrisons)}.")
    return lines
