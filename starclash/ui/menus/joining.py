"""Asking for a host's invitation."""

from collections.abc import Callable

from ...phrasing.ink import offer
from ..term.canvas import Area
from ..term.standard_screens import LineInput
from ..term.widgets import fill, sheet, typing_line


class InvitationInput(LineInput):
    about = "The other player chooses `Host a game`, and sends you the line that it shows."
    limit = 400

    def __init__(self, join: Callable[[str], object]) -> None:
        self._join = join

    def draw(self, area: Area) -> None:
        box = sheet(area, "JOIN A GAME", offer(("Enter", "join"), ("Esc", "back"), ("?", "help")))
        inside = box.part(2, 2, box.width - 3)
        typed = typing_line(">", self.text, inside.width, self.limit)
        fill(inside, [["Paste the invitation that the host has sent you."], [], typed])

    def enter(self, text: str) -> None:
        self.close()
        if text:
            self._join(text)
