"""F1, the General Report."""

from ...engine.view import View
from ...staff.situation import situation
from ..camera import Camera, project
from ..canvas import Area
from ..glyphs import HEART, HOUSE
from ..ink import Ink, Line, Span, clip, lettered, named_in, pad, width
from ..scene import Scene
from ..widgets import fill, listing
from ..wording import clock, home_sign
from . import resolution, tank

COLUMN = 46
SITUATION_ROWS = 9
FIGURES = {
    "Star systems": "systems",
    "Productivity": "productivity",
    "In hyperspace": "in_hyperspace",
    "Deployable": "deployable",
    "Total units": "total",
    "Total next cycle": "next_total",
}


def draw(area: Area, scene: Scene) -> None:
    view = scene.view
    after = area.put(1, 0, "GENERAL REPORT", Ink.TITLE)
    start = area.width - width(clock(view)) - 1
    area.write(start, 0, clock(view))
    if (room := (start - after - 14) // 2) >= 5:
        sides = f"{clip(view.names[view.side], room)} against {clip(view.names[1 - view.side], room)}"
        area.part(after, 0, start - after).centre(0, [sides])

    per_row = (area.width - 4) // 19
    economics_rows = -(-len(view.systems) // per_row) + 2
    upper = area.part(0, 1, height=area.height - 1 - economics_rows)
    draw_situation(upper.part(0, 0, COLUMN, SITUATION_ROWS), view)
    below, right = upper.part(0, SITUATION_ROWS, COLUMN), upper.part(COLUMN)
    if scene.aids and below.height >= 12:
        resolution.draw_panel(below.part(0, 4), view)
        below = below.part(height=4)
    _contact(below, scene)
    if scene.aids and right.width >= tank.WIDTH and right.height >= tank.HEIGHT:
        tank.draw_sector(right.box("DISPLAY TANK"), scene)
    else:
        draw_micro_tank(right.box("MICRO-TANK"), view)
    _economics(area.part(0, 1 + upper.height), view, per_row)


def draw_situation(area: Area, view: View, title: str = "SITUATION") -> None:
    ours, theirs = (pad(view.names[side], 12, right=True) for side in (view.side, 1 - view.side))
    lines: list[Line] = [[" " * 17, Span(ours, Ink.OURS), " ", Span(theirs, Ink.ENEMY)]]
    both = situation(view)
    for label, figure in FIGURES.items():
        mine, enemy = (getattr(strength, figure) for strength in both)
        share = round(100 * mine / (mine + enemy)) if mine + enemy else None
        shares = ("-", "-") if share is None else (f"{share}%", f"{100 - share}%")
        lines.append(
            [
                f"{label:17}{mine:7}",
                Span(f"{shares[0]:>5}", Ink.FAINT),
                f"{enemy:8}",
                Span(f"{shares[1]:>5}", Ink.FAINT),
            ]
        )
    fill(area.box(title).part(1), lines)


def draw_micro_tank(area: Area, view: View) -> None:
    spots, _ = project(tuple(system.position for system in view.systems), Camera(), area.width - 2, area.height)
    for system, spot in zip(view.systems, spots):
        # There is seldom room for every row, so a letter steps aside rather than hide another.
        x = next((x for x in (spot.x + 1, spot.x + 2, spot.x) if area.is_blank(x, spot.y, 1)), spot.x + 1)
        area.write(x, spot.y, [lettered(system)])


def _contact(area: Area, scene: Scene) -> None:
    if area.height < 3:
        return
    area.box("CONTACT")
    lines: list[Line] = [
        [*named_in(system), f"{system.my_units:3} of ours against {system.enemy_units} theirs"]
        for system in scene.view.systems
        if system.my_units and system.enemy_units
    ]
    listing(area, lines or [[Span("No forces are in contact.", Ink.FAINT)]], scene.scroll)


def _economics(area: Area, view: View, per_row: int) -> None:
    inside = area.box("ECONOMICS", [Span("new units each cycle", Ink.FAINT)])
    for system in view.systems:
        column, row = divmod(system.id, max(1, inside.height))
        output = "" if system.productivity is None else f"{system.productivity:2}"
        entry = [*named_in(system), Span(f"{home_sign(view, system):1}", Ink.TITLE), f" {output}"]
        inside.write(1 + column * ((area.width - 2) // per_row), row, entry)
    key: Line = [Span("ours", Ink.OURS), "  ", Span("theirs", Ink.THEIRS), "  unexplored  "]
    area.footnote([*key, Span(f"{HEART} our home  {HOUSE} their home", Ink.FAINT)], right=True)
