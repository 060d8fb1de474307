"""F2, the Display Tank."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ...engine.events import Fought, Taken
from ...engine.position import Fleet
from ...engine.sector import LABEL_WIDTH, SIZE, TANK_ROWS
from ...engine.view import Owner, System
from ...staff.desk import all_orders, unspent
from ...staff.forecast import launched
from ..camera import Camera, Spot, project
from ..canvas import Area
from ..glyphs import DEPTHS
from ..ink import OWNED, Ink, Span, click_on, lettered
from ..scene import Scene
from ..wording import clock, home_sign

WIDTH, HEIGHT = SIZE + LABEL_WIDTH, TANK_ROWS + 2
BLAST_FRAMES = 6
_MARGIN = 3  # room for the counts on either side of an initial
_MOST_ROUTES = 12  # more dotted lines than this are a fog
_EDGES = [(a, a | bit) for a in range(8) for bit in (1, 2, 4) if not a & bit]


def draw(area: Area, scene: Scene) -> None:
    draw_sector(area.box("DISPLAY TANK", clock(scene.view)), scene)
    camera = scene.camera
    area.footnote([Span(f"turn {camera.turn}°  tilt {camera.tilt}°  {camera.axes()}", Ink.FAINT)])
    if scene.depth_glyphs or (scene.aids and camera != Camera() and scene.selected is None):
        area.footnote([f"near {DEPTHS} far"], right=True)
    elif scene.far_on_top:
        area.footnote(["far on top"], right=True)


def draw_sector(area: Area, scene: Scene) -> None:
    """Labels come first, and everything else takes only what room they leave."""
    view = scene.view
    points = tuple(system.position for system in view.systems)
    flat, corners = project(points, scene.camera, area.width - 2 * _MARGIN, area.height)
    spots = [Spot(x + _MARGIN, y, depth) for x, y, depth in flat]
    orders = all_orders(view, scene.desk)
    left, ends = unspent(view, orders), {}
    for system in sorted(view.systems, key=lambda s: spots[s.id].depth, reverse=not scene.far_on_top):
        ends[system.id] = _label(area, scene, system, spots[system.id], left[system.id])
    if not scene.aids or scene.depth_glyphs:
        return

    if scene.blast is not None:
        _blasts(area, scene, spots, scene.blast)
    for system in view.systems:
        _tag(area, scene, system, spots[system.id], ends[system.id])
    ours = [*view.my_fleets, *(launched(view, order, view.cycle) for order in orders)]
    routes = _fleets(area, scene, spots, ours, Ink.FLEET) + _fleets(area, scene, spots, scene.unveiled, Ink.ENEMY)
    for system in view.systems:
        spot = spots[system.id]
        name = f"{system.name} {home_sign(view, system)}".strip()
        x = max(0, min(spot.x - len(system.name) // 2, area.width - len(name)))
        # A name goes under its label, or over it if it could not be taken for another label's.
        rows = [1, -1] if spot.y == 1 or area.is_blank(x, spot.y - 2, len(name)) else [1]
        _place(area, Span(name, Ink.FAINT, click_on(system)), [(x, spot.y + row) for row in rows])
    for start, end, ink in routes[:_MOST_ROUTES]:
        _dots(area, start, end, "·", ink)
    if scene.camera != Camera():
        for a, b in _EDGES:
            _dots(area, (corners[a].x + _MARGIN, corners[a].y), (corners[b].x + _MARGIN, corners[b].y), ".", Ink.FRAME)


def _label(area: Area, scene: Scene, system: System, spot: Spot, mine: int) -> tuple[int, int]:
    """Returns the label's first column, and the one after its last."""
    key = click_on(system)
    if scene.depth_glyphs:
        return spot.x, area.put(spot.x, spot.y, _depth_glyph(spot), OWNED[system.owner], key)
    ours = str(mine) if mine or system.owner is Owner.ME else ""
    theirs = str(system.enemy_units) if system.enemy_units or system.owner is Owner.ENEMY else ""
    label = [Span(ours, Ink.OURS, key), lettered(system), Span(theirs, Ink.ENEMY, key)]
    return spot.x - len(ours), area.write(spot.x - len(ours), spot.y, label)


def _depth_glyph(spot: Spot) -> str:
    return DEPTHS[min(int(spot.depth * len(DEPTHS)), len(DEPTHS) - 1)]


def _tag(area: Area, scene: Scene, system: System, spot: Spot, ends: tuple[int, int]) -> None:
    """Marks the selected system, and gives the others' travel times from it; or else their depths."""
    if system.id == scene.selected:
        for x, mark in ((ends[0] - 1, ">"), (ends[1], "<")):
            if area.is_blank(x, spot.y, 1):
                area.put(x, spot.y, mark, Ink.KEY)
    elif scene.selected is not None or scene.camera != Camera():
        text = _depth_glyph(spot) if scene.selected is None else f"({scene.view.travel[scene.selected][system.id]})"
        beside = [(ends[1] + 1, spot.y), (ends[0] - len(text) - 1, spot.y)]
        above = [(spot.x - 1, spot.y + 1), (spot.x - 1, spot.y - 1)]
        _place(area, Span(text, Ink.FAINT if scene.selected is None else Ink.PLAIN), beside + above)


def _place(area: Area, span: Span, places: Iterable[tuple[int, int]]) -> None:
    """Writes at the first place where the text would touch nothing."""
    for x, y in places:
        start, end = max(x - 1, 0), min(x + len(span.text) + 1, area.width)
        if 0 <= x <= area.width - len(span.text) and area.is_blank(start, y, end - start):
            area.put(x, y, *span)
            return


Route = tuple[tuple[int, int], tuple[int, int], Ink]


def _fleets(area: Area, scene: Scene, spots: list[Spot], fleets: Iterable[Fleet], ink: Ink) -> list[Route]:
    """Draws each fleet part of the way along its route. Returns the routes, the weightiest first."""
    merged: Counter[Fleet] = Counter()
    for fleet in fleets:
        merged[Fleet(fleet.source, fleet.destination, 0, fleet.departed, fleet.arrives)] += fleet.units
    routes: dict[Route, None] = {}
    for fleet in sorted(
        merged, key=lambda f: (scene.selected not in f[:2], f.departed != scene.view.cycle, -merged[f])
    ):
        start, end = spots[fleet.source], spots[fleet.destination]
        share = (scene.view.cycle - fleet.departed + 0.5) / (fleet.arrives - fleet.departed)
        x, y = round(start.x + share * (end.x - start.x)), round(start.y + share * (end.y - start.y))
        text = f"{merged[fleet]}→{scene.view.systems[fleet.destination].letter.lower()}"
        _place(area, Span(text, ink), [(x - len(text) // 2 + dx, y + dy) for dy in (0, -1, 1) for dx in (0, 2, -2)])
        routes[start[:2], end[:2], Ink.FAINT if ink is Ink.FLEET else ink] = None
    return list(routes)


def _dots(area: Area, start: tuple[int, int], end: tuple[int, int], dot: str, ink: Ink) -> None:
    for x, y in _line(start, end):
        if area.is_blank(x - 1, y, 3):
            area.put(x, y, dot, ink)


@lru_cache(maxsize=512)
def _line(start: tuple[int, int], end: tuple[int, int]) -> list[tuple[int, int]]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across) // 3, abs(down), 1)
    return [(round(x + across * step / steps), round(y + down * step / steps)) for step in range(steps + 1)]


def _blasts(area: Area, scene: Scene, spots: list[Spot], frame: int) -> None:
    """A ring spreads from each battle, and closes in on each system that has changed hands."""
    for event in scene.view.events:
        if isinstance(event, Fought) and frame < BLAST_FRAMES // 2:
            radius, spark, ink = frame + 1, "*", Ink.ALERT
        elif isinstance(event, Taken) and frame >= BLAST_FRAMES // 2:
            radius, spark, ink = (BLAST_FRAMES - frame, "+", Ink.OURS if event.side == scene.view.side else Ink.ENEMY)
        else:
            continue
        for across, down in ((-3, 0), (3, 0), (0, -1), (0, 1), (-2, -0.7), (2, -0.7), (-2, 0.7), (2, 0.7)):
            x, y = spots[event.system].x + across * radius, spots[event.system].y + round(down * radius)
            if area.is_blank(x, y, 1):
                area.put(x, y, spark, ink)
