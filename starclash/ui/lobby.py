"""The screens before a game between two computers: giving an invitation, and taking one."""

from collections.abc import Callable

from . import dialogs
from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, marked, offer, wrapped
from .widgets import fill, sheet


def show_invitation(console: Console, invitation: str, advice: str, until: Callable[[], object] = bool) -> str:
    """Returns the key that closed it, or "" once `until()` holds."""

    def draw(area: Area) -> None:
        # No frame, which would be copied along with the invitation.
        page = area.middle(100, 24).part(1)
        lines: list[Line] = [
            [],
            [Span("HOSTING A GAME", Ink.TITLE)],
            [],
            marked("Send the other player this invitation. They run `starclash join` with it."),
        ]
        rows = [invitation[start : start + page.width - 1] for start in range(0, len(invitation), page.width - 1)]
        lines += [
            [],
            *([Span(row, Ink.OURS)] for row in rows),
            [],
            [Span("Whoever has it can take the seat.", Ink.FAINT)],
            [],
        ]
        fill(page, [*lines, *wrapped(advice, page.width - 1)])
        waiting = [] if until is bool else [Span("Waiting for the guest…   ", Ink.TITLE)]
        page.write(0, page.height - 1, [*waiting, *offer(("Enter", "go to the game"), ("Esc", "back"))])

    console.device.set_mouse(False)  # so that the text can be selected
    try:
        while (key := console.ask(draw, until)) not in ("", "ENTER", "ESC"):
            pass
    finally:
        console.adopt(console.settings)
    return key


def ask_invitation(console: Console) -> str | None:
    def backdrop(area: Area, line: Line) -> None:
        box = sheet(area, "JOIN A GAME", offer(("Enter", "join"), ("Esc", "back")))
        fill(box.part(2, 2, box.width - 3), [["Paste the invitation that the host has sent you."], [], line])

    return dialogs.ask_text(console, backdrop, ">", 400)


def await_host(console: Console, address: str, answered: Callable[[], object]) -> bool:
    def draw(area: Area) -> None:
        sheet(area, "JOIN A GAME", offer(("Esc", "back"))).put(2, 2, f"Calling {address}…")

    console.wait(answered, 0.3)
    while (key := console.ask(draw, answered)) not in ("", "ESC"):
        pass
    return not key
