"""A host's invitation: showing it so that it can be copied, and asking a guest for it."""

from collections.abc import Callable

from ...match.access import Welcome
from ...phrasing.ink import Ink, Line, Span, marked, offer, wrapped
from ...shell import quoted
from ..term.canvas import Area
from ..term.standard_screens import LineInput, Proposal
from ..term.widgets import fill, sheet, typing_line


class InvitationPage(Proposal):
    help = """Select the invitation with the mouse, copy it, and send it to the other player in any way that you \
trust. It stays the same for the whole game, and the `Esc` menu shows it again."""
    wants_mouse = False  # so that the text can be selected
    prompt: Line = offer(("Enter", "go to the game"), ("Esc", "back"), ("?", "help"))

    def __init__(self, welcome: Welcome, go_to_the_game: Callable[[], object] = lambda: None) -> None:
        super().__init__(go_to_the_game)
        self._welcome = welcome

    def draw(self, area: Area) -> None:
        # No frame, which would be copied along with the invitation.
        page = area.middle(100, 24).part(1)
        invitation, room = quoted(self._welcome.invitation), page.width - 1
        lines: list[Line] = [[], [Span("HOSTING A GAME", Ink.TITLE)], []]
        lines += [marked("Send the other player this invitation. They run `starclash join` with it."), []]
        lines += [[Span(invitation[start : start + room], Ink.OURS)] for start in range(0, len(invitation), room)]
        lines += [[], [Span("Whoever has it can take the seat.", Ink.FAINT)], []]
        fill(page, [*lines, *wrapped(self._welcome.directions, room)])
        page.write(0, page.height - 1, self.prompt)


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
