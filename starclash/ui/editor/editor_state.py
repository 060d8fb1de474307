"""An EditorState: a scenario's draft, and how the designer is looking at it."""

from ...editor import system_edits
from ...editor.document import Document
from ...editor.draft import Draft
from ...editor.sketch import Sketch, Star
from ...engine.sector import Point
from ..scale_map import ABOVE
from .held_chart import HeldChart

STRIDE = 3  # of an arrow key, which is a row of the smallest map
_SMALLEST_MAP = 58, 19


class EditorState:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.aspect, self.step = ABOVE, STRIDE
        self.is_as_played = True  # the map is the chart, and no view to scale
        self.map_size = _SMALLEST_MAP  # as it was last drawn
        self._sketch = Sketch(draft.document)
        self._selected = 0
        self._held: tuple[HeldChart, Document] | None = None  # with the document that the last move left

    @property
    def sketch(self) -> Sketch:
        if self._sketch.document is not self.draft.document:
            self._sketch = Sketch(self.draft.document)
        return self._sketch

    @property
    def selected(self) -> Star:
        stars = self.sketch.stars
        return stars[min(self._selected, len(stars) - 1)]

    @property
    def held(self) -> HeldChart | None:
        """For as long as nothing has happened but moves of the selected system."""
        if not self._held:
            return None
        chart, document = self._held
        is_same_size = (chart.grid.columns, chart.grid.rows) == self.map_size
        return chart if document is self.draft.document and is_same_size else None

    @property
    def chart(self) -> HeldChart:
        """The one on which the next move is made."""
        return self.held or HeldChart.of(self.sketch, self.selected, *self.map_size)

    def move(self, point: Point, gesture: object = None) -> None:
        chart = self.chart if self.is_as_played else None
        self.change(system_edits.moved(self.sketch, self.selected, point), gesture)
        self._held = (chart, self.draft.document) if chart and not chart.is_true_to_scale else None

    def select(self, system: int) -> None:
        self._held = None
        self._selected = system % len(self.sketch.stars)

    def change(self, document: Document, gesture: object = None) -> None:
        self.draft.change(document, gesture)
