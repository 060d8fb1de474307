"""Questions in a box, over whatever asks them. Esc leaves each unanswered."""

from collections.abc import Callable, Sequence

from ...engine.errors import StarclashError
from ...keys import with_paste
from ...phrasing.ink import Ink, clip, offer, wrapped
from ...text import sentence
from .canvas import Area
from .screen import Draw, nothing
from .standard_screens import BoxMenu, LineInput, MenuItem
from .widgets import fill, typing_line

_WIDTH = 66  # of the text in a box


class ChoiceBox(BoxMenu):
    """It closes before the option is acted on."""

    def __init__(self, title: str, items: Sequence[MenuItem], behind: Draw = nothing, about: str = "") -> None:
        super().__init__([item._replace(label=clip(item.label, _WIDTH)) for item in items], behind)
        self.title, self.about = title, about
        self.notes = wrapped(about, _WIDTH, Ink.FAINT) if about else ()

    def choose(self, index: int) -> None:
        self.close()
        super().choose(index)


class LineQuestion(LineInput):
    """If `then` refuses the answer, the question stays and says why."""

    limit = 400

    def __init__(self, title: str, about: str, then: Callable[[str], object], behind: Draw, text: str = "") -> None:
        self._title, self.about, self._then, self._behind, self.text = title, about, then, behind, text
        self.limit += len(text)
        self._complaint = ""
        self._is_suggestion = False

    def suggesting(self, text: str) -> "LineQuestion":
        """With an answer that Enter takes, and that typing replaces."""
        self.text, self._is_suggestion = text, True
        return self

    def draw(self, area: Area) -> None:
        self._behind(area)
        lines = [typing_line(">", self.text, _WIDTH, self.limit), [], *wrapped(self.about, _WIDTH, Ink.FAINT)]
        lines += wrapped(self._complaint, _WIDTH, Ink.ALERT) if self._complaint else ()
        box = area.middle(_WIDTH + 6, len(lines) + 4)
        fill(box.box(self._title).part(2, 1), lines)
        box.footnote(offer(("Enter", "accept"), ("Ctrl-U", "clear"), ("Esc", "back")))

    def press(self, key: str) -> None:
        if self._is_suggestion and len(key) == 1:
            self.text = ""
        self._complaint, self._is_suggestion = "", False
        super().press(key)

    def paste(self, text: str) -> None:
        self.text = with_paste("" if self._is_suggestion else self.text, text, self.limit)
        self._is_suggestion = False

    def enter(self, text: str) -> None:
        self.close()
        try:
            self._then(text)
        except StarclashError as error:
            self.closed, self._complaint = False, sentence(str(error))


def whether_to_remove(name: str, about: str, remove: Callable[[], object], behind: Draw) -> ChoiceBox:
    return ChoiceBox(
        f"REMOVE {name}?", [MenuItem("Keep it", lambda: None), MenuItem("Remove it", remove, "R")], behind, about
    )


def whether_to_replace(about: str, replace: Callable[[], object], behind: Draw) -> ChoiceBox:
    items = [MenuItem("Leave it as it is", lambda: None), MenuItem("Replace it", replace, "R")]
    return ChoiceBox("REPLACE IT?", items, behind, about)
