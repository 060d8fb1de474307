"""The threat board."""

from itertools import islice

from ...engine.position import Fleet
from ...engine.view import Owner, System, View
from ...staff.forecast import intended, outlook
from ...staff.threats import Threat
from ..canvas import Area
from ..ink import Ink, Line, Span, lettered, marked, named_in
from ..scene import Scene
from ..widgets import listing
from ..wording import clock, flowed, home_sign

_CELL = 9


def draw(area: Area, scene: Scene) -> None:
    area.box("THREAT BOARD", clock(scene.view))
    listing(area, _lines(scene, area.width - 4), scene.scroll)
    area.footnote(
        marked("`W` only units in hyperspace" if scene.launching else "`W` add garrisons that could leave now")
    )


def _lines(scene: Scene, room: int) -> list[Line]:
    view = scene.view
    longest = max(map(max, view.travel))
    cycles = [view.cycle + ahead for ahead in (*range(1, min((room - 12) // _CELL, longest)), longest)]
    lines: list[Line] = [
        [Span("Most that can land", Ink.ENEMY), " / ours there by then. ", Span("!", Ink.ALERT), " means outnumbered."],
        [Span("By cycle    " + "".join(f"{cycle:^{_CELL}}" for cycle in cycles), Ink.FAINT)],
    ]
    held = [system for system in view.systems if system.owner is Owner.ME or system.my_units]
    planned = intended(view, scene.desk)
    lines += [_exposure(scene, system, cycles, planned) for system in sorted(held, key=lambda s: s.id != view.my_home)]
    if not scene.board.threats:
        return [*lines, [], [Span("No enemy units are in hyperspace.", Ink.FAINT)]]
    lines += [[], [Span("Up to  from       left  can still land (cycle:systems)", Ink.FAINT)]]
    for threat in sorted(scene.board.threats, key=lambda threat: -threat.units):
        lines += _sighting(view, threat, room)
    return lines


def _exposure(scene: Scene, system: System, cycles: list[int], planned: list[Fleet]) -> Line:
    line = [*named_in(system, 10), Span(f"{home_sign(scene.view, system):2}", Ink.TITLE)]
    warned = False
    for coming in islice(outlook(scene.view, system.id, planned), cycles[-1] - scene.view.cycle):
        if coming.cycle in cycles:
            most = scene.board.most(system.id, coming.cycle, scene.launching)
            danger = bool(most) and most + coming.theirs > coming.mine
            text = f"{most:>4}/{coming.mine}{'!' * danger}" if most else "    ·"
            line.append(
                Span(f"{text:{_CELL}}", Ink.ALERT if danger and not warned else Ink.PLAIN if most else Ink.FAINT)
            )
            warned |= danger
    return line


def _sighting(view: View, threat: Threat, room: int) -> list[Line]:
    when: dict[int, list[Span | str]] = {}
    for system, cycle in threat.landings:
        when.setdefault(cycle, [Span(f"{cycle}:", Ink.FAINT)]).append(lettered(view.systems[system]))
    head = [Span(f"{threat.units:5}  ", Ink.ENEMY), *named_in(view.systems[threat.source]), f"{threat.departed:4}  "]
    return [[*([" " * 24] if index else head), *line] for index, line in enumerate(flowed(when.values(), room - 24))]
