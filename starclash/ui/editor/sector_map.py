"""The editor's map, and the panel beside it."""

from itertools import groupby

from ...editor.sketch import Sketch, Star
from ...engine.view import owners_seen_by
from ...keys import system_click
from ...phrasing.ink import Ink, Line, Span, clip, width, wrapped
from ...phrasing.systems import HEART, HOUSE, OWNED
from ...staff.grid import empty_grid
from ...text import plural
from ..scale_map import AXES, Aspect, ScaleMap
from ..starmap.drawing import draw_map
from ..starmap.from_view import caption_of, trip_phrase
from ..starmap.scene import Badge, Scene, flights_of
from ..term.canvas import Area
from ..term.widgets import fill, flowed, headed
from .held_chart import HeldChart, drawable


def draw_as_played(area: Area, sketch: Sketch, selected: Star, held: HeldChart | None) -> None:
    draw_map(area, _scene(sketch, selected), held.grid_with(selected) if held else None)


def draw_to_scale(area: Area, sketch: Sketch, selected: Star, aspect: Aspect) -> ScaleMap:
    """The selected system stands just where it is. Any other that it would cover steps aside."""
    grid = empty_grid(area.width, area.height, len(sketch.stars))
    columns, rows = grid.room()
    scale = ScaleMap(area.width, len(rows), aspect, margin=columns.start)
    grid = grid.with_systems_near([scale.cell_of(star.point) for star in sketch.stars], first=selected.id)
    is_flat = len({star.point[aspect.hidden] for star in sketch.stars}) == 1
    draw_map(area, _scene(sketch, selected, None if is_flat else aspect.hidden), grid)
    return scale


def _scene(sketch: Sketch, selected: Star, hidden_axis: int | None = None) -> Scene:
    """From the player's side, with nothing kept secret."""
    owners = owners_seen_by(sketch.player)
    badges = tuple(_badge(sketch, star, selected, hidden_axis) for star in sketch.stars)
    flights = [flight for side, fleets in enumerate(sketch.fleets) for flight in flights_of(fleets, owners[side])]
    points = tuple(star.point for star in sketch.stars)
    return Scene(points, drawable(sketch.travel), sketch.cycle, badges, tuple(flights))


def _badge(sketch: Sketch, star: Star, selected: Star, hidden_axis: int | None) -> Badge:
    player, owner = sketch.player, owners_seen_by(sketch.player)[star.owner]
    caption = caption_of(owner, star.productivity, star.units[player], star.units[1 - player])
    if star == selected:
        caption = [Span("►", Ink.KEY), *caption, Span("◄", Ink.KEY)]
    else:
        caption = [trip_phrase(sketch.travel[selected.id][star.id]), *caption]
    if hidden_axis is not None:
        caption.append(Span(f"{AXES[hidden_axis]}{star.point[hidden_axis]}", Ink.FAINT))
    home = {player: HEART, 1 - player: HOUSE, None: ""}[star.home_of]
    return Badge(star.name, owner, 0 if star.owner is None else star.units[star.owner], home, tuple(caption))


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
    ink = OWNED[owners_seen_by(sketch.player)[star.owner]]
    return Span(star.letter or "?", ink, system_click(star.letter))
