"""What the keys and the mouse do on the map."""

from functools import partial

from ...editor import systems
from ...editor.mirror import Half, mirrored
from ...engine.sector import Point
from ...play.keys import system_click
from ..plan import ABOVE, SIDE
from ..term.questions import Choice, Option
from .draft_screen import DraftScreen
from .drawing import STRIDE, Drawing

_NEXT = {"TAB": 1, "BACKTAB": -1}
_ACROSS, _DOWN = {"LEFT": -1, "RIGHT": 1}, {"UP": -1, "DOWN": 1}
_AWAY = {"PAGE_UP": -1, "PAGE_DOWN": 1, "WHEEL_UP": -1, "WHEEL_DOWN": 1}


def point_click(point: Point) -> str:
    """The key that a click on empty space stands for."""
    return "POINT_{}_{}_{}".format(*point)


class Mapping:
    def __init__(self, screen: DraftScreen, drawing: Drawing) -> None:
        self._screen, self._drawing = screen, drawing

    def steer(self, key: str) -> None:
        drawing = self._drawing
        for star in drawing.sketch.stars:
            if key in (star.letter, system_click(star.letter)):
                drawing.select(star.id)
        if key in _NEXT:
            drawing.select(drawing.selected.id + _NEXT[key])
        elif key.startswith("POINT_"):
            x, y, z = map(int, key.split("_")[1:])
            drawing.change(systems.moved(drawing.sketch, drawing.selected, (x, y, z)))
        elif key in _ACROSS | _DOWN | _AWAY:
            self._nudge(key)

    def add(self) -> None:
        drawing = self._drawing
        drawing.change(systems.added(drawing.sketch))
        drawing.select(-1)
        self._screen.say(f"Added {drawing.selected.name}. The arrows or a click move it.")

    def remove(self) -> None:
        sketch, star = self._drawing.sketch, self._drawing.selected
        lost = systems.lost_with(sketch, star)
        self._drawing.change(systems.removed(sketch, star))
        self._screen.say(f"Removed {' and '.join([star.name, *lost])}. U undoes that.")

    def change_owner(self) -> None:
        sketch, star = self._drawing.sketch, self._drawing.selected
        following = {None: sketch.player, sketch.player: 1 - sketch.player}.get(star.owner)
        self._drawing.change(systems.owned(sketch, star, following), ("owner", star.id))

    def turn(self) -> None:
        self._drawing.aspect = SIDE if self._drawing.aspect == ABOVE else ABOVE

    def change_step(self) -> None:
        self._drawing.step = 1 if self._drawing.step == STRIDE else STRIDE

    def offer_to_mirror(self) -> None:
        options = [Option(f"Keep the {half.value} half", partial(self._mirror, half)) for half in Half]
        about = "The other half becomes its twin, with the sides exchanged. The half that is kept needs a home in it."
        self._screen.open(Choice("MIRROR", options, self._screen.draw, about))

    def _mirror(self, half: Half) -> None:
        had_fleets = any(self._drawing.sketch.fleets)
        self._drawing.change(mirrored(self._drawing.sketch, half))
        fleets = "Fleets to or from the other half went with it. " if had_fleets else ""
        self._screen.say(f"Mirrored. {fleets}U undoes that.")

    def _nudge(self, key: str) -> None:
        drawing = self._drawing
        point, aspect = list(drawing.selected.point), drawing.aspect
        for axis, steps in ((aspect.across, _ACROSS), (aspect.down, _DOWN), (aspect.hidden, _AWAY)):
            point[axis] += drawing.step * steps.get(key, 0)
        moved = systems.moved(drawing.sketch, drawing.selected, (point[0], point[1], point[2]))
        drawing.change(moved, ("move", drawing.selected.id))
