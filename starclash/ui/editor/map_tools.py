"""What the keys and the mouse do on the map."""

from functools import partial

from ...editor import system_edits
from ...editor.mirror import Half, mirrored
from ...engine.sector import Point
from ...keys import system_click
from ..scale_map import ABOVE, SIDE
from ..term.question_boxes import ChoiceBox
from ..term.standard_screens import MenuItem
from .draft_screen import DraftScreen
from .editor_state import STRIDE, EditorState

_NEXT = {"TAB": 1, "BACKTAB": -1}
_ACROSS, _DOWN = {"LEFT": -1, "RIGHT": 1}, {"UP": -1, "DOWN": 1}
_AWAY = {"PAGE_UP": -1, "PAGE_DOWN": 1, "WHEEL_UP": -1, "WHEEL_DOWN": 1}


def point_click(point: Point) -> str:
    """The key that a click on empty space stands for."""
    return "POINT_{}_{}_{}".format(*point)


class MapTools:
    def __init__(self, screen: DraftScreen, state: EditorState) -> None:
        self._screen, self._state = screen, state

    def steer(self, key: str) -> None:
        state = self._state
        for star in state.sketch.stars:
            if key in (star.letter, system_click(star.letter)):
                state.select(star.id)
        if key in _NEXT:
            state.select(state.selected.id + _NEXT[key])
        elif key.startswith("POINT_"):
            x, y, z = map(int, key.split("_")[1:])
            state.move((x, y, z))
        elif key in _ACROSS | _DOWN | _AWAY:
            self._nudge(key)

    def add(self) -> None:
        state = self._state
        state.change(system_edits.added(state.sketch))
        state.select(-1)
        self._screen.say(f"Added {state.selected.name}. The arrows or a click move it.")

    def remove(self) -> None:
        sketch, star = self._state.sketch, self._state.selected
        lost = system_edits.lost_with(sketch, star)
        self._state.change(system_edits.removed(sketch, star))
        self._screen.say(f"Removed {' and '.join([star.name, *lost])}. U undoes that.")

    def change_owner(self) -> None:
        sketch, star = self._state.sketch, self._state.selected
        following = {None: sketch.player, sketch.player: 1 - sketch.player}.get(star.owner)
        self._state.change(system_edits.owned(sketch, star, following), ("owner", star.id))

    def turn(self) -> None:
        """From the chart to above, to the side, and back to the chart."""
        state = self._state
        if state.is_as_played:
            state.is_as_played = False
        elif state.aspect == ABOVE:
            state.aspect = SIDE
        else:
            state.aspect, state.is_as_played = ABOVE, True

    def change_step(self) -> None:
        self._state.step = 1 if self._state.step == STRIDE else STRIDE

    def offer_to_mirror(self) -> None:
        items = [MenuItem(f"Keep the {half.value} half", partial(self._mirror, half)) for half in Half]
        about = "The other half becomes its twin, with the sides exchanged. The half that is kept needs a home in it."
        self._screen.open(ChoiceBox("MIRROR", items, self._screen.draw, about))

    def _mirror(self, half: Half) -> None:
        had_fleets = any(self._state.sketch.fleets)
        self._state.change(mirrored(self._state.sketch, half))
        fleets = "Fleets to or from the other half went with it. " if had_fleets else ""
        self._screen.say(f"Mirrored. {fleets}U undoes that.")

    def _nudge(self, key: str) -> None:
        state = self._state
        point, aspect = state.selected.point, state.aspect
        across, down, away = (state.step * steps.get(key, 0) for steps in (_ACROSS, _DOWN, _AWAY))
        if state.is_as_played and not away:
            point = state.chart.bearings.moved(point, across, down)
        else:
            by_axis = {aspect.across: across, aspect.down: down, aspect.hidden: away}
            point = point[0] + by_axis[0], point[1] + by_axis[1], point[2] + by_axis[2]
        state.move(point, ("move", state.selected.id))
