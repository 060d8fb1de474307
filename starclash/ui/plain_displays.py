"""The displays as sentences, with ownership in words, for screen readers and pipes."""

from collections.abc import Iterable

from ..engine.view import Owner, System, View
from ..staff.forecast import HORIZON, forecast, intended
from ..staff.situation import situation
from ..text import plural
from .ink import Ink, Line, Span
from .scene import Scene
from .screens import dispositions, resolution
from .screens.report import FIGURES
from .screens.system import by_distance
from .wording import goal_line

OWNERS = {Owner.ME: "ours", Owner.ENEMY: "theirs", Owner.NOBODY: "unexplored"}
_WIDE = 10_000  # a terminal wraps lines itself, and a screen reader prefers them whole


def spoken(line: Line) -> str:
    """A styled line in words. Where ink showed who owns a system, a word does."""
    owners = {Ink.OURS: " (ours)", Ink.THEIRS: " (theirs)", Ink.PLAIN: " (unexplored)"}
    parts = [
        part.text + (owners[part.ink] if (part.key or "").startswith("SYSTEM_") and len(part.text) > 1 else "")
        if isinstance(part, Span)
        else part
        for part in line
    ]
    return " ".join("".join(parts).replace("→", "to").split())


def system_line(view: View, system: System) -> str:
    home = {view.my_home: ", our home", view.enemy_home: ", their home"}.get(system.id, "")
    output = "" if system.productivity is None else f", builds {system.productivity}"
    units = [
        f"{count} of {whose}" for count, whose in ((system.my_units, "ours"), (system.enemy_units, "theirs")) if count
    ]
    present = f", units: {' in contact with '.join(units)}" if units else ""
    return f"{system.letter} {system.name}: {OWNERS[system.owner]}{home}{output}{present}."


def report(view: View) -> list[str]:
    mine, theirs = situation(view)
    goal = f" Goal: {goal_line(view)}." if view.goal else ""
    lines = [f"Cycle {view.cycle}. {view.names[view.side]} against {view.names[1 - view.side]}.{goal}"]
    lines += [f"{label}: ours {getattr(mine, key)}, theirs {getattr(theirs, key)}." for label, key in FIGURES.items()]
    return lines + [system_line(view, system) for system in view.systems]


def detail(view: View, system: System) -> list[str]:
    ranks = by_distance(view, system.id)
    lines = [f"{plural(cycles, 'cycle')} away: {_listed(others)}." for cycles, others in ranks.items()]
    average = sum(view.travel[system.id]) / (len(view.systems) - 1)
    return [system_line(view, system), *lines, f"Average travel time: {average:.1f} cycles."]


def times(view: View) -> list[str]:
    return [
        f"From {system.letter}: "
        + ", ".join(f"{o.letter} {view.travel[system.id][o.id]}" for o in view.systems if o is not system)
        + "."
        for system in view.systems
    ]


def fleets(view: View) -> list[str]:
    lines = [
        f"{fleet.units} from {view.systems[fleet.source].name} to {_listed([view.systems[fleet.destination]])}, "
        f"arriving in cycle {fleet.arrives}."
        for fleet in sorted(view.my_fleets, key=lambda fleet: fleet.arrives)
    ]
    return [
        *lines,
        f"In hyperspace: ours {sum(fleet.units for fleet in view.my_fleets)}, theirs {view.enemy_in_hyperspace}.",
    ]


def orders(scene: Scene) -> list[str]:
    items = dispositions.items(scene.desk)
    lines = [spoken(dispositions.describe(scene.view, scene.desk, item, scene.aids)) for item in items]
    return [f"{number}. {line}." for number, line in enumerate(lines, 1)] or ["No orders."]


def last_resolution(scene: Scene) -> list[str]:
    return [*map(spoken, resolution.lines(scene.view, _WIDE)), *scene.desk.notices]


def threats(scene: Scene) -> list[str]:
    view, lines = scene.view, []
    for threat in scene.board.threats:
        landings = ", ".join(f"{view.systems[system].letter} in {cycle}" for system, cycle in threat.landings)
        lines.append(
            f"Up to {threat.units} left {view.systems[threat.source].name} in "
            f"cycle {threat.departed}, and can land at {landings}."
        )
    for system in view.systems:
        steps = {scene.board.most(system.id, cycle): cycle for cycle in range(view.cycle + HORIZON, view.cycle, -1)}
        figures = [
            f"{most} by cycle {cycle} against {forecast(view, system.id, cycle, intended(view, scene.desk)).mine}"
            for most, cycle in sorted(steps.items())
            if most
        ]
        if system.owner is Owner.ME and figures:
            lines.append(f"At {system.name}, at most {', '.join(figures)}.")
    return lines or ["No enemy units are in hyperspace."]


def _listed(systems: Iterable[System]) -> str:
    return ", ".join(f"{system.name} ({OWNERS[system.owner]})" for system in systems)
