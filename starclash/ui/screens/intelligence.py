"""F9, Intelligence."""

from ...engine.view import View
from ...staff.estimate import with_moles
from ..canvas import Area
from ..ink import Ink, Span
from ..scene import Scene
from ..wording import clock
from . import lettering

_REMARKS = (
    "The staff have begun to burn their papers.",
    "The war is going against us.",
    "The issue hangs in the balance.",
    "The war is going our way.",
    "The staff are arguing about the victory parade.",
)
_GAUGE = 50


def estimate(view: View) -> int:
    return min(max(round(100 * with_moles(view)), 1), 99)


def draw(area: Area, scene: Scene) -> None:
    chance = estimate(scene.view)
    inside = area.box("INTELLIGENCE", clock(scene.view)).middle(76, 15)
    inside.centre(0, ["We put our chance of total victory at ", Span(f"{chance}%", Ink.TITLE)])
    lettering.draw(inside, 2, f"{chance}%", Ink.OURS if chance >= 50 else Ink.ENEMY)
    ours = round(chance * _GAUGE / 100)
    inside.centre(9, ["ours ", Span("█" * ours, Ink.OURS), Span("░" * (_GAUGE - ours), Ink.ENEMY), " theirs"])
    inside.centre(11, [_REMARKS[chance * len(_REMARKS) // 100]])
    inside.centre(13, [Span("The service is known to harbour moles. Trust this figure accordingly.", Ink.FAINT)])
