"""The editor's map, and the panel beside it."""

from itertools import groupby

from ...editor.sketch import Sketch, Star
from ...keys import system_click
from ...phrasing.ink import Ink, Line, Span, clip, width, wrapped
from ...phrasing.systems import HOUSE
from ...text import plural
from ..displays.marks import Route, draw_dots, place, place_around
from ..scale_map import AXES, Aspect, ScaleMap
from ..term.canvas import Area
from ..term.widgets import fill, flowed, headed

_MOST_FLEETS = 12  # more would bury the systems


class SectorMap:
    """Initials are drawn over all else, so that no system is ever hidden by another's figures."""

    def __init__(self, area: Area, sketch: Sketch, selected: Star, aspect: Aspect) -> None:
        self.area, self.scale = area, ScaleMap(area.width, area.height, aspect)
        self._sketch, self._selected = sketch, selected
        self._cells = [self.scale.cell_of(star.point) for star in sketch.stars]

    def draw(self) -> None:
        stars = sorted(self._sketch.stars, key=lambda star: star == self._selected)
        extents = [self._draw_garrisons(star) for star in stars]
        for star in stars:
            self.area.write(*self._cells[star.id], [_lettered(star, self._sketch)])
        for star, (start, end) in reversed(list(zip(stars, extents))):
            self._draw_trip(star, start, end)
        for star in stars:
            self._draw_name(star)
        self._draw_fleets()

    def _draw_garrisons(self, star: Star) -> tuple[int, int]:
        """Returns the label's first column, and the one after its last."""
        (x, y), key, player = self._cells[star.id], system_click(star.letter), self._sketch.player
        ours, theirs = (str(star.units[side] or "") for side in (player, 1 - player))
        output = f"{'+' if star.home_of is None else HOUSE}{star.productivity}"
        label: Line = [Span(ours, Ink.OURS, key), " ", Span(theirs, Ink.ENEMY, key), Span(output, Ink.PLAIN, key)]
        return x - len(ours), self.area.write(x - len(ours), y, label)

    def _draw_trip(self, star: Star, start: int, end: int) -> None:
        x, y = self._cells[star.id]
        if star != self._selected:
            tag = Span(f"({self._sketch.travel[self._selected.id][star.id]})", Ink.TITLE)
            place(self.area, tag, [(end + 1, y), (start - len(tag.text) - 1, y), (x - 1, y - 1), (x - 1, y + 1)])
        elif start > 0:
            self.area.put(start - 1, y, "►", Ink.KEY)
        else:
            self.area.put(end, y, "◄", Ink.KEY)

    def _draw_name(self, star: Star) -> None:
        (x, y), axis = self._cells[star.id], self.scale.aspect.hidden
        is_flat = len({other.point[axis] for other in self._sketch.stars}) == 1
        text = star.name if is_flat else f"{star.name} {AXES[axis]}{star.point[axis]}"
        start = max(0, min(x + 1 - len(text) // 2, self.area.width - len(text)))
        place(self.area, Span(text, Ink.FAINT, system_click(star.letter)), [(start, y + 1)])

    def _draw_fleets(self) -> None:
        sketch, routes = self._sketch, []
        for side, fleets in enumerate(sketch.fleets):
            for fleet in sorted(fleets, key=lambda fleet: -fleet.units)[: _MOST_FLEETS // 2]:
                ink = Ink.FLEET if side == sketch.player else Ink.ENEMY
                route = Route(self._cells[fleet.source], self._cells[fleet.destination], ink)
                share = (sketch.cycle - fleet.departed) / max(1, fleet.arrives - fleet.departed)
                letter = sketch.stars[fleet.destination].letter.lower()
                text = f"{fleet.units}→{letter} in {fleet.arrives - sketch.cycle}"
                place_around(self.area, Span(text, ink), route.at(max(0, min(share, 1))))
                routes.append(route)
        for route in routes:
            draw_dots(self.area, route)


def draw_panel(area: Area, sketch: Sketch, star: Star) -> None:
    inside = area.box(f"{star.letter}: {star.name}").part(1, 0, area.width - 3)
    lines = [*_facts(sketch, star), [], [Span("Trips, by table" if sketch.has_own_trips else "Trips", Ink.FAINT)]]
    lines += _trips(sketch, star, inside.width)
    terms = wrapped(sketch.terms, inside.width, Ink.FAINT)
    fill(inside, lines)
    if len(lines) + len(terms) < inside.height:
        fill(inside.part(0, inside.height - len(terms)), terms)


def _facts(sketch: Sketch, star: Star) -> list[Line]:
    owner = "Unexplored" if star.owner is None else clip(f"Owned by {sketch.names[star.owner]}", 17)
    inks = {None: Ink.PLAIN, sketch.player: Ink.OURS, 1 - sketch.player: Ink.ENEMY}
    lines: list[Line] = [["x {}  y {}  z {}".format(*star.point)], [Span(owner, inks[star.owner])]]
    if star.home_of is not None:
        lines.append([clip(f"Home of {sketch.names[star.home_of]}", 17)])
    lines.append([f"Builds {star.productivity}"])
    return lines + [[Span(plural(units, "unit"), inks[side])] for side, units in enumerate(star.units) if units]


def _trips(sketch: Sketch, star: Star, room: int) -> list[Line]:
    trips = sketch.travel[star.id]
    others = [other for other in sketch.stars if other != star]
    others.sort(key=lambda other: (trips[other.id], other.letter))
    lines: list[Line] = []
    for trip, group in groupby(others, lambda other: trips[other.id]):
        heading = Span(f"{trip:2}  ", Ink.TITLE)
        lines += headed(heading, flowed(([_lettered(other, sketch)] for other in group), room - width([heading]), " "))
    return lines


def _lettered(star: Star, sketch: Sketch) -> Span:
    ink = {None: Ink.PLAIN, sketch.player: Ink.OURS}.get(star.owner, Ink.THEIRS)
    return Span(star.letter or "?", ink, system_click(star.letter))
