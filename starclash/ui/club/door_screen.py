"""All that a visitor with an unknown key sees: a question for a code, and then for a name."""

from ...club import names, requests
from ...engine.errors import StarclashError
from ...phrasing.ink import Ink, offer, wrapped
from ...text import sentence
from ..term.canvas import Area
from ..term.decoration import draw_large, draw_stars
from ..term.standard_screens import LineInput
from ..term.widgets import fill, typing_line
from . import sentences
from .visitor import Visitor

_WIDTH = 68
_OF_THE_NAME = (
    f"The code is good. Choose the name that the others will know you by: {names.RULE}. It cannot be changed."
)


class DoorScreen(LineInput):
    limit = 60
    about = sentences.STRANGER

    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._code: str | None = None  # once it is known to be good
        self._complaint = ""

    def draw(self, area: Area) -> None:
        draw_stars(area)
        page = area.middle(80, 24)
        draw_large(page, 1, "STARCLASH", Ink.OURS)
        box = page.part(0, 8).middle(_WIDTH + 6, 14)
        lines = [*wrapped(_OF_THE_NAME if self._code else sentences.STRANGER, _WIDTH), []]
        lines += [typing_line("Your name:" if self._code else "Your code:", self.text, _WIDTH, self.limit), []]
        fill(box.box("THE CLUB").part(2, 1), [*lines, *wrapped(self._complaint.replace("`", "'"), _WIDTH, Ink.ALERT)])
        box.footnote(offer(("Enter", "go on"), ("Ctrl-U", "clear"), ("Esc", "back" if self._code else "leave")))

    def enter(self, text: str) -> None:
        self._complaint = ""
        if not text:
            return
        try:
            if self._code:
                self._visitor.enrol(self._code, text)
            elif self._visitor.link.ask(requests.TryCode(text)):
                self._code, self.text = text, ""
            else:
                self._visitor.enrol(text, "")
        except StarclashError as error:
            self._complaint = sentence(str(error))
        if self._visitor.identity:
            self.close()

    def cancel(self) -> None:
        if not self._code:
            self.close()
        self._code, self.text, self._complaint = None, "", ""
