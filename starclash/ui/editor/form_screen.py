"""A form: the fields of one part of a document. Each change is made at once."""

from collections.abc import Callable, Sequence
from functools import partial

from ...editor.draft import Draft
from ...editor.field import Field, Kind
from ...engine.errors import StarclashError
from ...keys import clicked_item, moved
from ...phrasing.ink import Ink, Line, Span, clip, offer, pad, unmarked, wrapped
from ...storage.toml_fields import Mistake
from ...text import one_line, sentence
from ..term.canvas import Area
from ..term.question_boxes import ChoiceBox, LineQuestion
from ..term.screen import Draw, Screen
from ..term.standard_screens import MenuItem
from ..term.text_area import TextArea
from ..term.widgets import fill, menu

_PROMPT = offer(("Enter", "or type to change"), ("←→", "step"), ("Del", "clear"), ("Esc", "back"))
_STEPS = {"LEFT": -1, "RIGHT": 1, " ": 1}
_WIDTH, _LABELS, _NOTES = 64, 20, 3


class FormScreen(Screen):
    help = """`↑` and `↓` choose a line. Type over its value, or press `Enter` to change it, or step through \
values with `←` and `→`. `Del` clears it. Each change is made at once, and `U` undoes it when you have gone back."""

    def __init__(
        self,
        title: str,
        draft: Draft,
        fields: Callable[[], Sequence[Field]],
        behind: Draw,
        mistakes: Callable[[], Sequence[Mistake]] = tuple,
    ) -> None:
        self._title, self._draft, self._make_fields, self._behind = title, draft, fields, behind
        self._mistakes = mistakes
        self._made_for, self._made = draft.document, fields()
        self._cursor = 0
        self._complaint = ""

    @property
    def _fields(self) -> Sequence[Field]:
        if self._made_for is not self._draft.document:
            self._made_for, self._made = self._draft.document, self._make_fields()
            self._cursor = min(self._cursor, len(self._made) - 1)
        return self._made

    def point_at(self, place: str) -> "FormScreen":
        self._cursor = next((index for index, field in enumerate(self._fields) if place and field.place == place), 0)
        return self

    def draw(self, area: Area) -> None:
        self._behind(area)
        fields, mistakes = self._fields, dict(self._mistakes())
        box = area.part(height=area.height - 2).middle(_WIDTH, len(fields) + _NOTES + 4)
        inside = box.box(self._title)
        rows = [_row(field, field.place in mistakes) for field in fields]
        menu(inside.part(1, 1, _WIDTH - 4, inside.height - _NOTES - 2), rows, self._cursor)
        chosen = fields[self._cursor]
        trouble = self._complaint or mistakes.get(chosen.place)
        alarm = wrapped(unmarked(sentence(trouble)), _WIDTH - 7, Ink.ALERT) if trouble else ()
        fill(inside.part(3, inside.height - _NOTES), [*alarm, *wrapped(chosen.about, _WIDTH - 7, Ink.FAINT)])
        box.footnote(_PROMPT)

    def press(self, key: str) -> None:
        self._complaint = ""
        try:
            self._obey(key, self._fields[self._cursor])
        except StarclashError as error:
            self._complaint = str(error)

    def paste(self, text: str) -> None:
        self._type_in(self._fields[self._cursor], text)

    def _obey(self, key: str, field: Field) -> None:
        if key == "ESC":
            self.close()
        elif key == "ENTER" or clicked_item(key) == self._cursor:
            self._ask(field)
        elif key in _STEPS:
            self._draft.change(field.stepped(_STEPS[key]) or self._draft.document, (self, field.label))
        elif key in ("DELETE", "BACKSPACE", "CLEAR"):
            self._enter(field, "")
        elif len(key) == 1:
            self._type_in(field, key)
        else:
            self._cursor = moved(self._cursor, key, len(self._fields))

    def _ask(self, field: Field) -> None:
        if field.kind is Kind.CHOICE:
            items = [MenuItem(value or field.blank, partial(self._enter, field, value)) for value in field.allowed]
            choice = ChoiceBox(field.label.strip().upper(), items, self.draw)
            choice.cursor = field.allowed.index(field.text) if field.text in field.allowed else 0
            self.open(choice)
        else:
            self.open(self._input_for(field, one_line(field.text)))

    def _type_in(self, field: Field, beginning: str) -> None:
        """A line is typed over, and paragraphs are added to."""
        screen = self._input_for(field)
        screen.paste(beginning)
        self.open(screen)

    def _input_for(self, field: Field, line: str = "") -> Screen:
        title = field.label.strip().upper()
        if field.kind is Kind.PARAGRAPHS:
            return TextArea(title, field.about, field.text, partial(self._enter, field, gesture=object()))
        return LineQuestion(title, field.about, partial(self._enter, field), self.draw, line)

    def _enter(self, field: Field, text: str, gesture: object = None) -> None:
        self._draft.change(field.entered(text), gesture)


def _row(field: Field, is_mistaken: bool) -> Line:
    text = clip(one_line(field.text), _WIDTH - _LABELS - 8)
    value = Span(text, Ink.KEY) if text else Span(field.blank, Ink.FAINT)
    return [pad(field.label, _LABELS), Span("! " if is_mistaken else "  ", Ink.ALERT), value]
