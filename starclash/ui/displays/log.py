"""What the opponents printed, in a replay."""

from ...play.news import DisplayName
from ...play.outlook import Outlook
from ..phrases import clock
from ..term.canvas import Area
from ..term.ink import unmarked, wrapped
from ..term.widgets import listing
from .display import Display

_NOTHING = "Nothing was printed in this cycle."


class OpponentLog(Display):
    name = DisplayName.LOG
    help = "`The log` holds what each opponent printed while it chose this cycle's orders."

    def draw(self, area: Area, outlook: Outlook) -> None:
        area.box("WHAT THE OPPONENTS PRINTED", clock(outlook.view))
        listing(area, wrapped(unmarked(outlook.log) or _NOTHING, area.width - 4), self.scroll)

    def sentences(self, outlook: Outlook) -> list[str]:
        return [outlook.log or _NOTHING]
