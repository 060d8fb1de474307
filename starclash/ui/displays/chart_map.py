"""The chart's map."""

from collections import Counter
from collections.abc import Iterable
from heapq import nlargest

from ...engine.events import Departed, Fought, Taken
from ...engine.position import Fleet
from ...engine.view import System
from ...phrasing.ink import Ink, Span
from ...phrasing.systems import click_on, home_sign, map_label
from ...play.state import PlayState
from ...staff.desk import all_orders, unspent
from ...staff.forecast import launched
from ...staff.ledger import ALARMS, PROBABLE
from ..term.canvas import Area
from .chart_grid import grid
from .marks import Route, draw_blasts, draw_dots, place, place_around

_CELLS_FOR_A_FLEET = 110  # of the map: more fleets than that allows would bury the systems
_ROOM_FOR_NAMES = 70  # cells for each system


class ChartMap:
    """Labels come first, and then the marks in their order of need."""

    def __init__(self, area: Area, state: PlayState) -> None:
        self._area, self._state, self._view = area, state, state.view
        points = tuple(system.position for system in self._view.systems)
        self._cells, self._misdrawn = grid(points, self._view.travel, area.width, area.height)
        self._extents: dict[int, tuple[int, int]] = {}  # each label's first column, and the one after its last

    def draw(self, blast: int | None) -> None:
        area, state, view = self._area, self._state, self._view
        orders = all_orders(view, state.desk)
        left = unspent(view, orders)
        for system in view.systems:
            self._draw_label(system, left[system.id])
        if blast is not None:
            draw_blasts(area, view, dict(enumerate(self._cells)), blast)
        self._mark_alarms()
        if state.selected is not None:
            self._draw_trips_from(state.selected)
        self._mark_last_resolution()
        if area.width * area.height >= _ROOM_FOR_NAMES * max(len(view.systems), 12):
            self._draw_names()
        self._draw_misdrawn_trips()
        most = area.width * area.height // _CELLS_FOR_A_FLEET
        self._draw_fleets([*view.my_fleets, *(launched(view, order, view.cycle) for order in orders)], most, Ink.FLEET)
        if state.unveiled:
            self._draw_fleets(state.unveiled, most, Ink.ENEMY)
        else:
            self._draw_fleets(self._probable_fleets(), most // 2, Ink.ENEMY, doubt="?")

    def _draw_label(self, system: System, mine: int) -> None:
        label = map_label(system, mine)
        if system.productivity is not None:
            label.append(Span(f"{home_sign(self._view, system) or '+'}{system.productivity}", key=click_on(system)))
        x, y = self._cells[system.id]
        start = x - len(label[0].text)
        self._extents[system.id] = start, self._area.write(start, y, label)

    def _mark_alarms(self) -> None:
        for row in self._state.ledger.rows:
            x, y = self._extents[row.system.id][0] - 1, self._cells[row.system.id][1]
            if row.verdict in ALARMS and self._area.is_blank(x, y, 1):
                self._area.put(x, y, "!", Ink.ALERT)

    def _draw_trips_from(self, selected: int) -> None:
        for system, trip in enumerate(self._view.travel[selected]):
            self._tag(system, Span(f"({trip})", Ink.TITLE) if trip else Span("◄", Ink.KEY))

    def _mark_last_resolution(self) -> None:
        view = self._view
        tags: dict[int, Span] = {}  # a later stage's tag takes the place of an earlier one's
        for event in view.events:
            if isinstance(event, Departed) and event.side != view.side:
                tags[event.system] = Span(f"{event.units} left", Ink.FAINT)
            elif isinstance(event, Fought):
                tags[event.system] = Span("battle", Ink.ALERT)
            elif isinstance(event, Taken) and event.previous == view.side:
                tags[event.system] = Span("lost", Ink.ALERT)
            elif isinstance(event, Taken):
                ink = Ink.FLEET if event.side == view.side else Ink.ENEMY
                tags[event.system] = Span("new" if event.previous is None else "won", ink)
        for system, tag in tags.items():
            self._tag(system, tag)

    def _tag(self, system: int, tag: Span) -> None:
        (start, end), (x, y) = self._extents[system], self._cells[system]
        under = max(0, x - len(tag.text) // 2)
        place(self._area, tag, [(end + 1, y), (start - len(tag.text) - 2, y), (under, y + 1), (under, y - 1)])

    def _draw_names(self) -> None:
        for system, (x, y) in zip(self._view.systems, self._cells):
            start = max(0, x - len(system.name) // 2)
            place(self._area, Span(system.name, Ink.FAINT, click_on(system)), [(start, y + 1)])

    def _draw_misdrawn_trips(self) -> None:
        for a, b in self._misdrawn:
            route = Route(self._cells[a], self._cells[b], Ink.FRAME)
            trip = min(self._view.travel[a][b], self._view.travel[b][a])
            letters = self._view.systems[a].letter, self._view.systems[b].letter
            place_around(self._area, Span("{}-{}:{}".format(*letters, trip).lower(), Ink.FRAME), route.at(0.5))
            draw_dots(self._area, route)

    def _probable_fleets(self) -> list[Fleet]:
        probable = (each for each in self._state.likely.landings if each.chance >= PROBABLE)
        return [Fleet(each.source, each.system, each.units, each.departed, each.cycle) for each in probable]

    def _draw_fleets(self, fleets: Iterable[Fleet], most: int, ink: Ink, doubt: str = "") -> None:
        """Those that land together are one mark, on the route of the largest."""
        view, selected = self._view, self._state.selected
        units = Counter[tuple[int, int]]()  # by destination and cycle
        leaders: dict[tuple[int, int], Fleet] = {}
        for fleet in sorted(fleets, key=lambda fleet: fleet.units):
            units[fleet.destination, fleet.arrives] += fleet.units
            leaders[fleet.destination, fleet.arrives] = fleet
        for landing in nlargest(most, units, key=lambda landing: (landing[0] == selected, units[landing])):
            fleet = leaders[landing]
            route = Route(self._cells[fleet.source], self._cells[fleet.destination], ink)
            share = (view.cycle - fleet.departed + 0.5) / (fleet.arrives - fleet.departed)
            letter = view.systems[fleet.destination].letter.lower()
            text = f"{units[landing]}→{letter}{doubt} in {fleet.arrives - view.cycle}"
            place_around(self._area, Span(text, ink), route.at(share))
