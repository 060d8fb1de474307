"""What takes a game's whole screen: the curtain between two people, a failed opponent, and the final situation."""

from collections.abc import Sequence

from ...engine.ending import Outcome
from ...engine.view import View
from ...phrasing.goals import ending_of
from ...phrasing.ink import Ink, Line, Span, clip, offer, unmarked, wrapped
from ...play.game.stoppage import FaultChoice
from ...play.turn import PlayerTurn
from ...storage import folders
from ..displays.panels import COLUMN, draw_micro_tank, draw_situation
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_of
from ..term.canvas import Area
from ..term.decoration import draw_large, draw_stars
from ..term.standard_screens import MenuItem, rows_of
from ..term.widgets import fill, menu, sheet


def draw_curtain(area: Area, view: View, prompt: Line) -> None:
    """Without a prompt, it asks for the person whose turn it is."""
    lines: list[Line] = [
        [f"Cycle {view.cycle}"],
        [],
        [Span(view.names[view.side], Ink.OURS), ", it is your turn."],
        [Span(view.names[1 - view.side], Ink.ENEMY), ", please look away."],
        [],
        prompt or [Span("Press Enter when you are alone", Ink.KEY, "ENTER")],
    ]
    draw_stars(area)
    inside = area.middle(70, len(lines) + 4).box()
    for y, line in enumerate(lines, 1):
        inside.centre(y, line)


def draw_fault(area: Area, choice: FaultChoice) -> None:
    box = sheet(area, "THE OPPONENT HAS FAILED", offer(("↑↓", "choose"), ("Enter", "select")))
    inside = box.part(2, 1, box.width - 4, box.height - 2)
    head = wrapped(unmarked(f"{choice.opponent} {choice.fault}. Nothing is lost."), inside.width, Ink.ALERT)[:3]
    room = inside.height - len(head) - 7
    detail = wrapped(unmarked(choice.fault.detail.strip()), inside.width)[-room:]
    fill(inside, [*head, [], *detail])
    inside.put(0, inside.height - 5, clip(f"Logged in {folders.opponents_log()}", inside.width), Ink.FAINT)
    items = rows_of([MenuItem(remedy.label, remedy.then, remedy.key) for remedy in choice.remedies])
    menu(inside.part(0, inside.height - 3), items, choice.cursor)


def draw_final(area: Area, turn: PlayerTurn, outcome: Outcome, closing_words: Sequence[str], prompt: Line) -> None:
    """Any closing words after the first are lines to share, and take the place of the final situation."""
    view = turn.view
    page = area.middle(130, 44) if turn.aids else area.middle(80, 24)
    if outcome.winner == view.side:
        draw_large(page, 1, "VICTORY", Ink.OURS)
    else:
        draw_large(page, 1, "DRAW" if outcome.winner is None else "DEFEAT", Ink.ENEMY)
    page.centre(7, [Span(ending_of(view), Ink.TITLE)])
    gist, *to_share = closing_words or [""]
    page.centre(9, [f"{turn.status.credit.best} {gist}".strip()])
    lower = page.part(0, 11, height=page.height - 13)
    if to_share:
        fill(lower.middle(76, lower.height).part(0, 1), wrapped("\n".join(to_share), 76))
    else:
        draw_situation(lower.part(0, 0, COLUMN, 11), view, f"FINAL SITUATION, CYCLE {view.cycle}")
        if turn.aids:
            draw_map(lower.part(COLUMN + 1), scene_of(view))
        else:
            draw_micro_tank(lower.part(COLUMN).box("MICRO-TANK"), view)
    page.write(1, page.height - 1, prompt)
