"""The small dialogues that many actions use. Esc backs out of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...engine.view import System
from ...keys import edited, with_paste
from ..dialogue import Dialogue
from ..state import PlayState

Then = Callable[[], object]


@dataclass(eq=False)
class Question(Dialogue):
    help = "`y` answers yes and `n` no. `Esc` leaves things as they were."

    text: str
    on_yes: Then
    on_no: Then | None = None
    warning: str = ""  # stands before the text
    also_yes: Sequence[str] = ()
    gives_way_to: Sequence[str] = ()  # keys that drop the question, and are obeyed as usual

    def press(self, key: str) -> bool:
        if key in ("Y", *self.also_yes):
            self._answer(self.on_yes)
        elif key == "N":
            self._answer(self.on_no)
        elif key in ("ESC", *self.gives_way_to):
            self.close()
        return self.closed and key not in self.gives_way_to

    def is_weighty(self, key: str) -> bool:
        return key in self.also_yes

    def hear(self, line: str) -> bool:
        key = {"y": "Y", "yes": "Y", "n": "N", "no": "N"}.get(line.lower(), "")
        return self.press(key)

    def _answer(self, then: Then | None) -> None:
        self.close()
        if then:
            then()


@dataclass(eq=False)
class TextDraft(Dialogue):
    takes_text = True

    label: str
    limit: int
    then: Callable[[str], object]
    text: str = ""

    def press(self, key: str) -> bool:
        if key in ("ENTER", "ESC"):
            self.close()
        if key == "ENTER":
            self.then(self.text.strip())
        self.text = edited(self.text, key, self.limit)
        return True

    def paste(self, text: str) -> None:
        self.text = with_paste(self.text, text, self.limit)


@dataclass(eq=False)
class SystemQuestion(Dialogue):
    help = "Press a system's initial, or click on it."

    state: PlayState
    lead: str  # as in "Range from"
    then: Callable[[System], object]
    origin: System | None = None  # the system that was named first, if this asks for a second

    def press(self, key: str) -> bool:
        system = self.state.system_for(key)
        if system or key == "ESC":
            self.close()
        if system:
            self.then(system)
        return self.closed
