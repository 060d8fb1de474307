"""F7, Dispositions: this cycle's orders, and the plans that give orders by themselves."""

from ...phrasing.goals import clock
from ...phrasing.orders import describe
from ...phrasing.systems import spoken
from ...play.news import DisplayName
from ...play.orders.dispositions import DispositionsReview
from ...play.state import PlayState
from ...staff.desk import dispositions
from ..term.canvas import Area
from ..term.widgets import menu
from .display import Display


class Dispositions(Display):
    name = DisplayName.DISPOSITIONS
    help = "`Dispositions` goes through this cycle's orders and your plans."

    def draw(self, area: Area, state: PlayState) -> None:
        view, desk, review = state.view, state.desk, state.dialogue
        cursor = review.cursor if isinstance(review, DispositionsReview) else 0
        inside = area.box("DISPOSITIONS", clock(view)).part(1, 1)
        in_sight = range(cursor - inside.height, cursor + inside.height)
        rows = [
            describe(view, desk, disposition, with_odds=False) if index in in_sight else []
            for index, disposition in enumerate(dispositions(desk))
        ]
        menu(inside, rows, cursor)

    def sentences(self, state: PlayState) -> list[str]:
        lines = [describe(state.view, state.desk, each, state.aids) for each in dispositions(state.desk)]
        return [f"{number}. {spoken(line)}" for number, line in enumerate(lines, 1)]
