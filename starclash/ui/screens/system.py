"""F3, System Detail."""

from ...engine.view import Owner, System, View
from ...text import plural
from ..canvas import Area
from ..ink import Ink, Line, Span, marked, named, named_in
from ..scene import Scene
from ..widgets import listing
from ..wording import clock, flowed, home_sign


def draw(area: Area, scene: Scene) -> None:
    view, room = scene.view, area.width - 4
    area.box("SYSTEM DETAIL", clock(view))
    if scene.selected is None:
        choices = flowed([named_in(system, 12) for system in view.systems], room)
        listing(area, [[], marked("Which system? Press its `initial`."), [], *choices], scene.scroll)
    else:
        listing(area, [[], *detail(view, view.systems[scene.selected], room)], scene.scroll)
        area.footnote(marked("An `initial` shows another system"))


def by_distance(view: View, system: int) -> dict[int, list[System]]:
    ranks: dict[int, list[System]] = {}
    for other in sorted(view.systems, key=lambda other: view.travel[system][other.id])[1:]:
        ranks.setdefault(view.travel[system][other.id], []).append(other)
    return ranks


def detail(view: View, system: System, room: int) -> list[Line]:
    us, them = view.names[view.side], view.names[1 - view.side]
    holder = us if system.owner is Owner.ME else them
    state = "Unexplored" if system.productivity is None else f"Held by {holder}; builds {system.productivity} a cycle"
    lines: list[Line] = [[named(system), f"   {state}"]]
    if sign := home_sign(view, system):
        lines.append([Span(sign, Ink.TITLE), f" Home system of {us if system.id == view.my_home else them}"])
    lines += [
        [],
        [
            "Units present:  ",
            Span(f"{system.my_units} ours", Ink.OURS),
            "   ",
            Span(f"{system.enemy_units} theirs", Ink.ENEMY),
        ],
        [f"Average travel time: {sum(view.travel[system.id]) / (len(view.systems) - 1):.1f} cycles"],
        [],
    ]
    for cycles, others in by_distance(view, system.id).items():
        for index, line in enumerate(flowed([[named(other)] for other in others], room - 12)):
            lines.append([Span(f"{'' if index else plural(cycles, 'cycle'):11} ", Ink.FAINT), *line])
    return lines
