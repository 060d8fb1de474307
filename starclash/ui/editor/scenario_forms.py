"""The way to each part of a scenario: its forms, its lists, and the place of a mistake."""

import re
from collections.abc import Sequence
from functools import partial

from ...editor import forms
from ...editor.document import Place
from ...editor.fleets_and_hints import FLEETS, HINTS, TableKind
from ...keys import as_command
from ...phrasing.ink import Ink, Line, Span, clip, offer, wrapped
from ..term.canvas import Area
from ..term.question_boxes import ChoiceBox
from ..term.screen import Draw
from ..term.standard_screens import Menu, MenuItem
from ..term.widgets import fill, menu, sheet
from .draft_screen import DraftScreen, Tool, explained, offered, tool_for
from .editor_state import EditorState
from .form_screen import FormScreen


class ScenarioForms:
    def __init__(self, screen: DraftScreen, state: EditorState) -> None:
        self._screen, self._state = screen, state

    def scenario(self, place: str = "") -> None:
        self._open("THE SCENARIO", forms.of_the_scenario, place)

    def system(self, place: str = "") -> None:
        self._open("THE SYSTEM", partial(forms.of_a_system, system=self._state.selected.id), place)

    def trips(self, place: str = "") -> None:
        star = self._state.selected
        self._open(f"TRIPS FROM {star.name.upper()}", partial(forms.of_the_trips, system=star.id), place)

    def solution(self, place: str = "") -> None:
        self._open("THE SOLUTION", forms.of_the_solution, place)

    def listing(self, kind: TableKind) -> "TableList":
        screen = TableList(kind, self._state)
        self._screen.open(screen)
        return screen

    def mistakes(self) -> None:
        found = [*self._state.sketch.mistakes, *self._state.sketch.eclipses]
        items = [MenuItem(f"{place}: {text}", partial(self._go_to, place)) for place, text in found]
        if items:
            self._screen.open(ChoiceBox("MISTAKES AND ECLIPSES", items, self._screen.draw, "`Enter` goes to one."))
        else:
            self._screen.say("There is no mistake, and no eclipse. F6 checks the solution.")

    def _go_to(self, place: str) -> None:
        numbered = re.match(r"(systems|travel|fleets|hints)\[([0-9]+)\]", place)
        name = numbered[1] if numbered else place.partition(".")[0]
        number = int(numbered[2]) - 1 if numbered else 0
        if name == "systems":
            self._state.select(number)
            self.system(place)
        elif name == "travel":
            self._state.select(number)
            self.trips(place)
        elif numbered:
            self.listing(FLEETS if name == FLEETS.name else HINTS).choose(number, place)
        elif name == "solution":
            self.solution(place)
        else:
            self.scenario(place)

    def _open(self, title: str, form: forms.Form, place: str) -> None:
        self._screen.open(_form(title, form, self._state, self._screen.draw).point_at(place))


class TableList(Menu):
    def __init__(self, kind: TableKind, state: EditorState) -> None:
        self._kind, self._state = kind, state
        self._tools = [
            Tool("+", "add", f"Add a {kind.noun}", self._add),
            Tool("DELETE", "remove", "Remove the one at the pointer", self._remove),
            Tool("LEFT", "earlier", "Move it up the list", partial(self._move, -1)),
            Tool("RIGHT", "later", "Move it down", partial(self._move, 1)),
        ]
        self.about = f"{kind.about}\n\n{explained(self._tools)}"

    @property
    def _places(self) -> Sequence[Place]:
        return self._state.draft.document.places(self._kind.name)

    def count(self) -> int:
        """The last line offers another."""
        return len(self._places) + 1

    def choose(self, index: int, place: str = "") -> None:
        self.cursor = index
        if index == len(self._places):
            self._state.change(self._kind.with_another(self._state.sketch, self._state.selected))
        title = f"{self._kind.noun.upper()} {index + 1}"
        form = _form(title, lambda sketch: self._kind.form(sketch, index), self._state, self.draw)
        self.open(form.point_at(place))

    def press(self, key: str) -> None:
        if tool := tool_for(as_command(key), self._tools):
            tool.use()
        else:
            super().press(key)

    def draw(self, area: Area) -> None:
        prompt = [*offer(("Enter", "edit")), "  ", *offered(self._tools, "add remove earlier later")]
        box = sheet(area, self._kind.name.upper(), [*prompt, *offer(("Esc", "back"))])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        in_sight = range(self.cursor - inside.height, self.cursor + inside.height)
        rows = [self._row(place, inside.width - 4) if place.number in in_sight else [] for place in self._places]
        menu(inside.part(height=inside.height - 3), [*rows, [f"  Add a {self._kind.noun}"]], self.cursor)
        fill(inside.part(0, inside.height - 2), wrapped(self._kind.about, inside.width, Ink.FAINT))

    def _row(self, place: Place, room: int) -> Line:
        sketch = self._state.sketch
        is_mistaken = any(mistake.place.startswith(place.of()) for mistake in sketch.mistakes)
        return [Span("! " if is_mistaken else "  ", Ink.ALERT), clip(self._kind.summary(sketch, place), room)]

    def _add(self) -> None:
        self.choose(len(self._places))

    def _remove(self) -> None:
        if self.cursor < len(self._places):
            self._state.change(self._state.draft.document.without(self._places[self.cursor]))

    def _move(self, step: int) -> None:
        places, target = self._places, self.cursor + step
        if self.cursor < len(places) and target in range(len(places)):
            order = list(range(len(places)))
            order.insert(target, order.pop(self.cursor))
            self._state.change(self._state.draft.document.reordered(self._kind.name, order))
            self.cursor = target


def _form(title: str, form: forms.Form, state: EditorState, behind: Draw) -> FormScreen:
    return FormScreen(title, state.draft, lambda: form(state.sketch), behind, lambda: state.sketch.mistakes)
