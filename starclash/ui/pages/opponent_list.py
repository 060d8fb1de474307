"""The list of opponents to choose from."""

from ...phrasing.ink import Ink, Line, Span, clip, pad, wrapped
from ...play.input.opponent_choice import OpponentChoice
from ..term.canvas import Area
from ..term.standard_screens import CHOOSING
from ..term.widgets import fill, menu, sheet


def draw_opponents(area: Area, choice: OpponentChoice) -> None:
    if not choice.catalogue:
        sheet(area, "OPPONENTS", ["Looking for opponents…"])
        return
    box = sheet(area, "OPPONENTS", CHOOSING, [Span("weakest first", Ink.FAINT)])
    inside = box.part(2, 2, box.width - 4, box.height - 3)
    asked = wrapped(choice.question, inside.width, Ink.TITLE)[:4]
    complaints = "\n".join(f"Skipped {source.origin}: it {fault}" for source, fault in choice.catalogue.skipped)
    skipped = wrapped(complaints, inside.width, Ink.ALERT)[:5]
    items: list[Line] = [
        [pad(entry.name, 12), " ", Span(clip(entry.summary, inside.width - 15))] for entry in choice.catalogue.entries
    ]
    fill(inside, asked)
    menu(inside.part(0, len(asked) + 1, height=inside.height - len(asked) - len(skipped) - 2), items, choice.cursor)
    fill(inside.part(0, inside.height - len(skipped)), skipped)
