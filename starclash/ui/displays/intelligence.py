"""F9, Intelligence."""

from ...engine.view import View
from ...phrasing.goals import clock
from ...phrasing.ink import Ink, Span
from ...play.news import DisplayName
from ...play.state import PlayState
from ...staff.estimate import with_moles
from ..term.canvas import Area
from ..term.decoration import draw_large
from .display import Display

_REMARKS = (
    "The staff have begun to burn their papers.",
    "The war is going against us.",
    "The issue hangs in the balance.",
    "The war is going our way.",
    "The staff are arguing about the victory parade.",
)
_GAUGE = 50


class Intelligence(Display):
    name = DisplayName.INTELLIGENCE
    help = """`Intelligence` estimates your chance of total victory from what both sides can see. Moles add an error, \
which changes each cycle."""

    def draw(self, area: Area, state: PlayState) -> None:
        chance = _percentage(state.view)
        inside = area.box("INTELLIGENCE", clock(state.view)).middle(76, 15)
        inside.centre(0, ["We put our chance of total victory at ", Span(f"{chance}%", Ink.TITLE)])
        draw_large(inside, 2, f"{chance}%", Ink.OURS if chance >= 50 else Ink.ENEMY)
        ours = round(chance * _GAUGE / 100)
        inside.centre(9, ["ours ", Span("█" * ours, Ink.OURS), Span("░" * (_GAUGE - ours), Ink.ENEMY), " theirs"])
        inside.centre(11, [_REMARKS[chance * len(_REMARKS) // 100]])
        inside.centre(13, [Span("The service is known to harbour moles. Trust this figure accordingly.", Ink.FAINT)])

    def sentences(self, state: PlayState) -> list[str]:
        return [f"Our chance of victory is put at {_percentage(state.view)}%, moles permitting."]


def _percentage(view: View) -> int:
    return min(max(round(100 * with_moles(view)), 1), 99)
