"""The Display Tank with the staff's markings: names, fleets, travel times and battles."""

from collections import Counter
from collections.abc import Iterable

from ...engine.position import Fleet
from ...engine.view import System, View
from ...phrasing.ink import Ink, Span
from ...phrasing.systems import click_on, home_sign
from ...play.state import PlayState
from ...staff.desk import all_orders
from ...staff.forecast import launched
from ..term.canvas import Area
from . import tank_panel
from .camera import Camera
from .marks import Cell, Route, draw_blasts, draw_dots, place, place_around
from .panels import COLUMN, SITUATION_ROWS, draw_situation
from .resolution import draw_last_resolution
from .tank import WIDTH, Drawn, Label, Tank, depth_glyph

_MOST_ROUTES = 12  # more dotted lines than this are a fog
_EDGES = [(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit]


class StaffTank(Tank):
    rotation_step = 15

    def draw(self, area: Area, state: PlayState) -> None:
        if area.width < WIDTH + COLUMN:
            super().draw(area, state)
            return
        self.draw_framed(area.part(width=area.width - COLUMN), state)
        column = area.part(area.width - COLUMN)
        draw_situation(column.part(height=SITUATION_ROWS), state.view)
        rest = column.part(0, SITUATION_ROWS)
        rows = _panel_rows(rest.height, state)
        self.draw_panel(rest.part(height=rows), state)
        if rest.height - rows >= 3:
            draw_last_resolution(rest.part(0, rows), state.view)

    def draw_panel(self, area: Area, state: PlayState) -> None:
        if state.selected is None:
            tank_panel.draw_key(area, with_aids=True)
        else:
            tank_panel.draw_selected(area, state, state.view.systems[state.selected])

    def shows_depth(self, state: PlayState) -> bool:
        return self.depth_glyphs or (self.camera != Camera() and state.selected is None)

    def draw_sector(self, area: Area, state: PlayState) -> Drawn:
        """Labels come first, and everything else takes only what room they leave."""
        drawn = super().draw_sector(area, state)
        if self.depth_glyphs:
            return drawn
        view, labels = state.view, drawn.labels
        cells = {system: label.spot[:2] for system, label in labels.items()}
        if self.progress is not None:
            draw_blasts(area, view, cells, self.progress)
        for system in view.systems:
            self._tag(area, state, system, labels[system.id])
        ours = [*view.my_fleets, *(launched(view, order, view.cycle) for order in all_orders(view, state.desk))]
        routes = _draw_fleets(area, state, cells, ours, Ink.FLEET)
        routes += _draw_fleets(area, state, cells, state.unveiled, Ink.ENEMY)
        for system in view.systems:
            _draw_name(area, view, system, labels[system.id])
        for route in routes[:_MOST_ROUTES]:
            draw_dots(area, route)
        if self.camera != Camera():
            for a, b in _EDGES:
                draw_dots(area, Route(drawn.corners[a][:2], drawn.corners[b][:2], Ink.FRAME), ".")
        return drawn

    def _tag(self, area: Area, state: PlayState, system: System, label: Label) -> None:
        """Marks the selected system, and gives the others' travel times from it; or else their depths."""
        if system.id == state.selected:
            for x, mark in ((label.start - 1, ">"), (label.end, "<")):
                if area.is_blank(x, label.spot.y, 1):
                    area.put(x, label.spot.y, mark, Ink.KEY)
        elif state.selected is not None:
            _place_by(area, label, Span(f"({state.view.travel[state.selected][system.id]})"))
        elif self.camera != Camera():
            _place_by(area, label, Span(depth_glyph(label.spot), Ink.FAINT))


def _panel_rows(height: int, state: PlayState) -> int:
    if state.selected is None:
        return 5
    return 12 if height >= 16 else height


def _place_by(area: Area, label: Label, span: Span) -> None:
    x, y, _ = label.spot
    place(area, span, [(label.end + 1, y), (label.start - len(span.text) - 1, y), (x - 1, y + 1), (x - 1, y - 1)])


def _draw_name(area: Area, view: View, system: System, label: Label) -> None:
    """Under its label, or over it if it could not be taken for another label's."""
    name, y = f"{system.name} {home_sign(view, system)}".strip(), label.spot.y
    x = max(0, min(label.spot.x - len(system.name) // 2, area.width - len(name)))
    places = [(x, y + 1)]
    if y == 1 or area.is_blank(x, y - 2, len(name)):
        places.append((x, y - 1))
    place(area, Span(name, Ink.FAINT, click_on(system)), places)


def _draw_fleets(
    area: Area, state: PlayState, cells: dict[int, Cell], fleets: Iterable[Fleet], ink: Ink
) -> list[Route]:
    """Draws each fleet part of the way along its route. Returns the routes, the weightiest first."""
    view = state.view
    units: Counter[Fleet] = Counter()  # of fleets that fly together
    for fleet in fleets:
        units[Fleet(fleet.source, fleet.destination, 0, fleet.departed, fleet.arrives)] += fleet.units

    def weight(fleet: Fleet) -> tuple[bool, bool, int]:
        return state.selected in (fleet.source, fleet.destination), fleet.departed == view.cycle, units[fleet]

    routes: dict[Route, None] = {}
    route_ink = Ink.FAINT if ink is Ink.FLEET else ink
    for fleet in sorted(units, key=weight, reverse=True):
        route = Route(cells[fleet.source], cells[fleet.destination], route_ink)
        share = (view.cycle - fleet.departed + 0.5) / (fleet.arrives - fleet.departed)
        text = f"{units[fleet]}→{view.systems[fleet.destination].letter.lower()}"
        place_around(area, Span(text, ink), route.at(share))
        routes[route] = None
    return list(routes)
