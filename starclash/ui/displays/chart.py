"""The chart: the balance of forces, the map, the ledger beside it, and a line of news."""

from ...phrasing.career import stake_in_brief
from ...phrasing.forecasts import ledger_sentence, sighting_sentence
from ...phrasing.goals import goal_line
from ...phrasing.ink import Ink, Line, wrapped
from ...play.news import DisplayName
from ...play.orders.movement import OrderDraft
from ...play.state import PlayState
from ...play.turn import PlayerTurn
from ..starmap.drawing import draw_map
from ..starmap.film import draw_film
from ..starmap.from_view import scene_in_play
from ..starmap.scene import Scene
from ..starmap.signs import KEY, KEY_IN_BRIEF, SIGNS
from ..term.canvas import Area
from ..term.widgets import fill
from .balance import draw_balance
from .display import Display
from .ledger import ledger_lines
from .news_line import news_line
from .timeline import timeline_lines

_NARROW, _WIDE = 26, 40  # columns, of the ledger
_WIDE_FROM = 120  # columns, of the window
_LEAST_LEDGER = 11  # rows, that are worth keeping above a timeline


class Chart(Display):
    name = DisplayName.CHART
    help = f"""`The chart` places systems so that near means a short trip. The bar above it weighs each side's \
units, with three cycles of what it builds.

{SIGNS}

`The ledger` beside it says what is in danger, what you can take and with how many, and what you can spare. \
`in 2` is always two cycles from now. An initial shows a system's trips, and its coming cycles."""

    def __init__(self) -> None:
        super().__init__()
        self._last_shown: Scene | None = None

    def draw(self, area: Area, state: PlayState) -> None:
        view, scene = state.view, scene_in_play(state)
        side = _WIDE if area.width >= _WIDE_FROM else _NARROW
        body = area.part(0, 1, height=area.height - 2)
        sky = body.part(width=area.width - side)
        if self.progress is None:
            draw_map(sky, scene)
            self._last_shown = scene
        else:
            draw_film(sky, scene, view, self._last_shown, self.progress)
        draw_balance(area.part(1, 0, area.width - 2), view, _terms(state))
        beside = body.part(sky.width + 1)
        lines = _beside(state, beside.width, beside.height)
        news = news_line(view, area.width - 2)
        if len(lines) + len(KEY) < beside.height:
            lines += [[], *KEY]
        elif not news:
            news = KEY_IN_BRIEF
        fill(beside, lines)
        area.write(1, area.height - 1, news)

    def sentences(self, state: PlayState) -> list[str]:
        systems = [ledger_sentence(row) for row in state.ledger.urgent_first()] or ["Nothing needs an order."]
        return [*systems, *(sighting_sentence(state.view, sighting) for sighting in state.sightings)]


def _terms(state: PlayState) -> str:
    if not isinstance(state, PlayerTurn):
        return ""
    credit = state.status.credit
    return stake_in_brief(credit) + (f", par {credit.par}" if credit.par else "")


def _beside(state: PlayState, columns: int, rows: int) -> list[Line]:
    """Each part takes what room is left. A selected system's timeline comes before the ledger, except in an order."""
    lines: list[Line] = []
    if goal := goal_line(state.view):
        lines += [*wrapped(goal, columns, Ink.ALERT), []]
    if state.selected is not None and not isinstance(state.dialogue, OrderDraft):
        lines += [*timeline_lines(state, state.selected, columns), []]
    if rows - len(lines) >= _LEAST_LEDGER:
        lines += ledger_lines(state, columns, rows - len(lines))
    return lines
