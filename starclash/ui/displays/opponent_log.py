"""What the opponents printed, in a replay."""

from ...phrasing.goals import clock
from ...phrasing.ink import unmarked, wrapped
from ...play.news import DisplayName
from ...play.state import PlayState
from ..term.canvas import Area
from ..term.widgets import listing
from .display import Display

_NOTHING = "Nothing was printed in this cycle."


class OpponentLog(Display):
    name = DisplayName.LOG
    help = "`The log` holds what each opponent printed while it chose this cycle's orders."

    def draw(self, area: Area, state: PlayState) -> None:
        area.box("WHAT THE OPPONENTS PRINTED", clock(state.view))
        listing(area, wrapped(unmarked(state.log) or _NOTHING, area.width - 4), self.scroll)

    def sentences(self, state: PlayState) -> list[str]:
        return [state.log or _NOTHING]
