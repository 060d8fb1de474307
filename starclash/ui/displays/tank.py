"""F2, the Display Tank, as it was in 1983."""

from typing import NamedTuple

from ...engine.sector import LABEL_WIDTH, SIZE, TANK_ROWS
from ...engine.view import System
from ...keys import ARROWS
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Span
from ...phrasing.systems import OWNED, click_on, map_label, system_sentence
from ...play.news import DisplayName
from ...play.state import PlayState
from ...staff.desk import all_orders, unspent
from ...text import in_a_series, plural
from ..term.canvas import Area
from . import tank_panel
from .camera import Camera, Spot, project
from .display import Display
from .system_detail import by_distance

WIDTH, HEIGHT = SIZE + LABEL_WIDTH, TANK_ROWS + 2
DEPTHS = "█▓▒░·"  # from near to far

_MARGIN = 3  # room for the counts on either side of an initial


class Label(NamedTuple):
    """Where a system has been drawn."""

    spot: Spot
    start: int  # its first column
    end: int  # the one after its last


class Drawn(NamedTuple):
    labels: dict[int, Label]  # by system
    corners: list[Spot]


class Tank(Display):
    name = DisplayName.TANK
    help = """`The Display Tank` is the map. Your units stand left of a system's initial, less those that you have \
ordered away, and the enemy's stand right. The arrows rotate it. `F2` again offers `D`, which shows depth in place of \
the labels, and `E`, which changes who is on top when one label hides another."""

    rotation_step = 90  # degrees
    camera = Camera()
    depth_glyphs = False
    far_on_top = False

    def steer(self, key: str) -> None:
        if key in ARROWS:
            self.camera = self.camera.rotated(key, self.rotation_step)
        elif key == "D":
            self.depth_glyphs = not self.depth_glyphs
        elif key == "E":
            self.far_on_top = not self.far_on_top
        elif key == "RESET":
            self.camera, self.depth_glyphs, self.far_on_top = Camera(), False, False

    def draw(self, area: Area, state: PlayState) -> None:
        panel = 14 if area.width < 84 else 18
        self.draw_framed(area.part(width=area.width - panel), state)
        self.draw_panel(area.part(area.width - panel), state)

    def sentences(self, state: PlayState) -> list[str]:
        view, lines = state.view, []
        for system in view.systems:
            cycles, nearest = next(iter(by_distance(view, system.id).items()))
            neighbours = in_a_series(other.name for other in nearest)
            lines.append(f"{system_sentence(view, system)} Nearest: {neighbours}, {plural(cycles, 'cycle')} away.")
        return lines

    def draw_panel(self, area: Area, state: PlayState) -> None:
        tank_panel.draw_key(area, with_aids=False)

    def draw_framed(self, area: Area, state: PlayState) -> None:
        self.draw_sector(area.box("DISPLAY TANK", clock(state.view)), state)
        camera = self.camera
        area.footnote([Span(f"turn {camera.turn}°  tilt {camera.tilt}°  {camera.axes()}", Ink.FAINT)])
        if self.shows_depth(state):
            area.footnote([f"near {DEPTHS} far"], right=True)
        elif self.far_on_top:
            area.footnote(["far on top"], right=True)

    def shows_depth(self, state: PlayState) -> bool:
        return self.depth_glyphs

    def draw_sector(self, area: Area, state: PlayState) -> Drawn:
        view = state.view
        points = tuple(system.position for system in view.systems)
        spots, corners = (
            [Spot(x + _MARGIN, y, depth) for x, y, depth in projected]
            for projected in project(points, self.camera, area.width - 2 * _MARGIN, area.height)
        )
        left = unspent(view, all_orders(view, state.desk))
        bottom_first = sorted(view.systems, key=lambda system: spots[system.id].depth, reverse=not self.far_on_top)
        labels = {system.id: self._label(area, system, spots[system.id], left[system.id]) for system in bottom_first}
        return Drawn(labels, corners)

    def _label(self, area: Area, system: System, spot: Spot, mine: int) -> Label:
        if self.depth_glyphs:
            label = [Span(depth_glyph(spot), OWNED[system.owner], click_on(system))]
            return Label(spot, spot.x, area.write(spot.x, spot.y, label))
        label = map_label(system, mine)
        start = spot.x - len(label[0].text)
        return Label(spot, start, area.write(start, spot.y, label))


def depth_glyph(spot: Spot) -> str:
    return DEPTHS[min(int(spot.depth * len(DEPTHS)), len(DEPTHS) - 1)]
