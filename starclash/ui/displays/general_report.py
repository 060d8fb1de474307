"""F1, the General Report."""

import math

from ...engine.view import View
from ...phrasing.goals import clock, goal_sentence
from ...phrasing.ink import Ink, Line, Span, clip, width
from ...phrasing.systems import HEART, HOUSE, home_sign, named_in, system_sentence
from ...play.news import DisplayName
from ...play.state import PlayState
from ...staff.situation import situation
from ..term.canvas import Area
from ..term.widgets import listing
from . import tank
from .display import Display
from .panels import COLUMN, FIGURES, SITUATION_ROWS, draw_micro_tank, draw_situation
from .resolution import draw_last_resolution
from .staff_tank import StaffTank


class Report(Display):
    name = DisplayName.REPORT
    help = """`The General Report` sums up the war. The Situation compares the two sides. The Micro-Tank is a small \
map. Contact lists undecided battles. Economics gives the units that each occupied system builds in a cycle."""

    def draw(self, area: Area, state: PlayState) -> None:
        view = state.view
        _draw_heading(area, view)
        per_row = (area.width - 4) // 19
        economics_rows = math.ceil(len(view.systems) / per_row) + 2
        upper = area.part(0, 1, height=area.height - 1 - economics_rows)
        draw_situation(upper.part(0, 0, COLUMN, SITUATION_ROWS), view)
        self.draw_below_situation(upper.part(0, SITUATION_ROWS, COLUMN), view)
        self.draw_map(upper.part(COLUMN), state)
        _draw_economics(area.part(0, 1 + upper.height), view, per_row)

    def sentences(self, state: PlayState) -> list[str]:
        view = state.view
        mine, theirs = situation(view)
        lines = [
            f"Cycle {view.cycle}. {view.names[view.side]} against {view.names[1 - view.side]}.{goal_sentence(view)}"
        ]
        for label, figure in FIGURES.items():
            lines.append(f"{label}: ours {figure(mine)}, theirs {figure(theirs)}.")
        return lines + [system_sentence(view, system) for system in view.systems]

    def draw_below_situation(self, area: Area, view: View) -> None:
        if area.height < 3:
            return
        area.box("CONTACT")
        lines: list[Line] = [
            [*named_in(system), f"{system.my_units:3} of ours against {system.enemy_units} theirs"]
            for system in view.systems
            if system.my_units and system.enemy_units
        ]
        listing(area, lines or [[Span("No forces are in contact.", Ink.FAINT)]], self.scroll)

    def draw_map(self, area: Area, state: PlayState) -> None:
        draw_micro_tank(area.box("MICRO-TANK"), state.view)


class StaffReport(Report):
    """On a large terminal, it has the whole tank and the last resolution too."""

    def draw_below_situation(self, area: Area, view: View) -> None:
        if area.height >= 12:
            draw_last_resolution(area.part(0, 4), view)
            area = area.part(height=4)
        super().draw_below_situation(area, view)

    def draw_map(self, area: Area, state: PlayState) -> None:
        if area.width >= tank.WIDTH and area.height >= tank.HEIGHT:
            StaffTank().draw_sector(area.box("DISPLAY TANK"), state)
        else:
            super().draw_map(area, state)


def _draw_heading(area: Area, view: View) -> None:
    after = area.put(1, 0, "GENERAL REPORT", Ink.TITLE)
    start = area.width - width(clock(view)) - 1
    area.write(start, 0, clock(view))
    room = (start - after - 14) // 2  # for each name
    if room >= 5:
        sides = f"{clip(view.names[view.side], room)} against {clip(view.names[1 - view.side], room)}"
        area.part(after, 0, start - after).centre(0, [sides])


def _draw_economics(area: Area, view: View, per_row: int) -> None:
    inside = area.box("ECONOMICS", [Span("new units each cycle", Ink.FAINT)])
    for system in view.systems:
        column, row = divmod(system.id, max(1, inside.height))
        output = "" if system.productivity is None else f"{system.productivity:2}"
        entry = [*named_in(system), Span(f"{home_sign(view, system):1}", Ink.TITLE), f" {output}"]
        inside.write(1 + column * ((area.width - 2) // per_row), row, entry)
    key: Line = [Span("ours", Ink.OURS), "  ", Span("theirs", Ink.THEIRS), "  unexplored  "]
    area.footnote([*key, Span(f"{HEART} our home  {HOUSE} their home", Ink.FAINT)], right=True)
