"""The editor of one scenario."""

from collections.abc import Sequence
from functools import partial

from ...editor.draft import Draft
from ...editor.fleets_and_hints import FLEETS, HINTS
from ...editor.sketch import require_a_map
from ...phrasing.ink import Ink, Line, Span, clip, offer
from ...plugins.runner import Runner
from ...text import plural
from ..scale_map import ABOVE, AXES, SIDE, Aspect, ScaleMap
from ..starmap.signs import SIGNS
from ..term.canvas import Area
from ..term.console import Console
from ..term.question_boxes import ChoiceBox
from ..term.standard_screens import MenuItem
from . import saving
from .draft_screen import DraftScreen, Tool, offered
from .editor_state import EditorState
from .map_tools import MapTools, point_click
from .playtesting import Playtesting
from .scenario_forms import ScenarioForms
from .sector_map import draw_as_played, draw_panel, draw_to_scale
from .template_menu import TemplateMenu

_PANEL = 20  # columns
_ROOM_FOR_TWO = 140  # columns, for a map from each aspect


class ScenarioEditor(DraftScreen):
    about = f"""The map is as the player will see it, where near means a short trip. While a system moves the others \
stay put, and they are laid out again when you go on to something else. `in 4` is the trip from the selected system.

{SIGNS}

`A`-`T`        Select a system; so do `Tab` and a click
`←↑↓→`       Move it; so does a click on empty space
`PgUp` `PgDn`  Move it nearer or farther; so does the wheel"""

    def __init__(self, draft: Draft, console: Console, runner: Runner) -> None:
        super().__init__(draft, console, runner)
        self._state = state = EditorState(draft)
        self._map_tools = MapTools(self, state)
        self._forms = ScenarioForms(self, state)
        self._playtesting = Playtesting(self, state)
        self._scales: list[tuple[Area, ScaleMap]] = []  # of the maps that were last drawn to scale
        self._chart: Area | None = None  # if that was drawn instead

    def own_tools(self) -> list[Tool]:
        map_tools, forms, playtesting = self._map_tools, self._forms, self._playtesting
        return [
            Tool("ENTER", "edit", "The system's name, owner, units, productivity and place", forms.system),
            Tool(" ", "owner", "Give the system to the next owner", map_tools.change_owner),
            Tool("+", "add", "Add a system", map_tools.add),
            Tool("DELETE", "remove", "Remove the system, and whatever refers to it", map_tools.remove),
            Tool("V", "view", "See it as played, from above, or from the side", map_tools.turn),
            Tool("Z", "step", "Move in steps of 3, or of 1", map_tools.change_step),
            Tool("X", "mirror", "Mirror one half into a fair whole", map_tools.offer_to_mirror),
            Tool("F1", "Scenario", "The title, briefing, goal, opponent and sides", forms.scenario),
            Tool("F2", "Fleets", "The fleets under way", partial(forms.listing, FLEETS)),
            Tool("F3", "Hints", "The hints", partial(forms.listing, HINTS)),
            Tool("F4", "Mistakes", "Every mistake and eclipse", forms.mistakes),
            Tool("F5", "Play", "Play it, and come back here", playtesting.play),
            Tool("F6", "Assess", "Have the built-in opponents say how good it is", playtesting.assess),
            Tool("F7", "Solve", "Find a solution", playtesting.solve),
            Tool("F8", "Solution", "The solution's orders", forms.solution),
            Tool("F9", "Trips", "Set the system's trips by hand", forms.trips),
            Tool("/", "afresh", "Start afresh, from another sector", self._offer_templates),
            Tool(".", "copy", "Save under another name", lambda: saving.save_as(self, self.draft, self.say_saved)),
        ]

    def draw(self, area: Area) -> None:
        state = self._state
        body = area.part(height=area.height - 3)
        maps = body.part(width=body.width - _PANEL)
        self._scales, self._chart = [], None
        if state.is_as_played:
            self._chart = inside = self._frame(maps, None)
            state.map_size = inside.width, inside.height
            draw_as_played(inside, state.sketch, state.selected, state.held)
        else:
            self._draw_to_scale(maps, (ABOVE, SIDE) if area.width >= _ROOM_FOR_TWO else (state.aspect,))
        draw_panel(body.part(maps.width), state.sketch, state.selected)
        tools = self.tools
        moving, asking = offer(("←↑↓→", "move")), offer(("?", "help"))
        area.write(1, area.height - 3, self.status() or self._troubles(area.width - 2) or self._playtesting.news())
        area.write(1, area.height - 2, [*moving, "  ", *offered(tools, "edit add remove undo save leave"), *asking])
        area.write(1, area.height - 1, offered(tools, "Scenario Fleets Hints Play Assess Solve more"))

    def steer(self, key: str) -> None:
        self._map_tools.steer(key)

    def key_for_click(self, x: int, y: int) -> str:
        for area, scale in self._scales:
            if cell := area.cell_at(x, y):
                return point_click(scale.point_at(cell, self._state.selected.point))
        if self._chart and (cell := self._chart.cell_at(x, y)):
            return point_click(self._state.chart.point_at(cell))
        return super().key_for_click(x, y)

    def reload(self) -> None:
        self.draft.reload(require_a_map)

    def resume(self) -> None:
        self._playtesting.after_play()

    def close(self) -> None:
        self._playtesting.stop()
        super().close()

    def _draw_to_scale(self, area: Area, aspects: Sequence[Aspect]) -> None:
        state, room = self._state, area.width // len(aspects)
        for index, aspect in enumerate(aspects):
            inside = self._frame(area.part(index * room, 0, room), aspect)
            self._scales.append((inside, draw_to_scale(inside, state.sketch, state.selected, aspect)))

    def _frame(self, box: Area, aspect: Aspect | None) -> Area:
        """Without an aspect, it is for the map as played. Returns its inside."""
        state = self._state
        is_steered = aspect in (None, state.aspect)
        view = "moving" if state.held else "as played"
        if aspect:
            view = f"from {aspect.name}"
        corner = [Span(f"fair, {view}" if state.sketch.is_fair else view, Ink.FAINT)]
        title = clip(self.draft.path.name, box.width - 38) + self.file_mark if is_steered else ""
        inside = box.box(title, corner)
        if is_steered:
            depth: Line = [Span("PgUp", Ink.KEY, "PAGE_UP"), " ", Span("PgDn", Ink.KEY, "PAGE_DOWN")]
            tools = offered(self.tools, "owner view step")[:-1]
            box.footnote([*depth, f" {AXES[state.aspect.hidden]}  ", *tools, f" {state.step}"])
        return inside

    def _troubles(self, room: int) -> Line:
        """Work in the background matters more than an eclipse."""
        sketch = self._state.sketch
        if sketch.mistakes:
            text, ink = "{}: {}".format(*sketch.mistakes[0]), Ink.ALERT
            if len(sketch.mistakes) > 1:
                text = f"{plural(len(sketch.mistakes), 'mistake')}. {text}"
        elif sketch.eclipses and not self._playtesting.news():
            text, ink = sketch.eclipses[0].text, Ink.PLAIN
        else:
            return ()
        return [Span("F4 ", Ink.KEY, "F4"), Span(clip(text, room - 3), ink, "F4")]

    def _offer_templates(self) -> None:
        items: list[MenuItem] = TemplateMenu(self, lambda document, name: self.draft.change(document)).menu_items()
        self.open(ChoiceBox("START AFRESH", items, self.draw, "It replaces the whole scenario, and `U` undoes that."))
