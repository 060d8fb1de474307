"""An EditorState: a scenario's draft, and how the designer is looking at it."""

from ...editor.document import Document
from ...editor.draft import Draft
from ...editor.sketch import Sketch, Star
from ..scale_map import ABOVE

STRIDE = 3  # of an arrow key, which is a row of the smallest map


class EditorState:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.aspect, self.step = ABOVE, STRIDE
        self.is_as_played = True  # the map is the chart, on which no system can be moved by hand
        self._sketch = Sketch(draft.document)
        self._selected = 0

    @property
    def sketch(self) -> Sketch:
        if self._sketch.document is not self.draft.document:
            self._sketch = Sketch(self.draft.document)
        return self._sketch

    @property
    def selected(self) -> Star:
        stars = self.sketch.stars
        return stars[min(self._selected, len(stars) - 1)]

    def select(self, system: int) -> None:
        self._selected = system % len(self.sketch.stars)

    def change(self, document: Document, gesture: object = None) -> None:
        self.draft.change(document, gesture)
