"""F7, Dispositions: this cycle's orders, and the plans that give orders by themselves."""

from ...play.dispositions import DispositionsReview
from ...play.news import DisplayName
from ...play.outlook import Outlook
from ...staff.desk import dispositions
from ..phrases import clock, describe
from ..speech import spoken
from ..term.canvas import Area
from ..term.widgets import menu
from .display import Display


class Dispositions(Display):
    name = DisplayName.DISPOSITIONS
    help = "`Dispositions` goes through this cycle's orders and your plans."

    def draw(self, area: Area, outlook: Outlook) -> None:
        view, desk, review = outlook.view, outlook.desk, outlook.dialogue
        cursor = review.cursor if isinstance(review, DispositionsReview) else 0
        inside = area.box("DISPOSITIONS", clock(view)).part(1, 1)
        in_sight = range(cursor - inside.height, cursor + inside.height)
        rows = [
            describe(view, desk, disposition, with_odds=False) if index in in_sight else []
            for index, disposition in enumerate(dispositions(desk))
        ]
        menu(inside, rows, cursor)

    def sentences(self, outlook: Outlook) -> list[str]:
        lines = [describe(outlook.view, outlook.desk, each, outlook.aids) for each in dispositions(outlook.desk)]
        return [f"{number}. {spoken(line)}" for number, line in enumerate(lines, 1)]
