"""A Viewport: one PlayState on the full screen, with its displays and the remark that stands under them."""

from collections.abc import Sequence

from ...phrasing.ink import Ink, Line, Span, marked, wrapped
from ...phrasing.orders import describe, ranging
from ...play.game.cycle import fought_over
from ...play.news import CycleOpened, DisplayName, News, Ranged, Remark, Saved, Shown, Steer, Written
from ...play.scenario_hints import spelled_out
from ...play.state import MAPS, PlayState
from ..displays import new_displays
from ..displays.display import Display
from ..term.canvas import Area
from ..term.screen import Draw
from ..term.widgets import fill

FRAME = 0.05  # seconds

_FRAMES = 18  # of a cycle's film
_MOST_HINT_LINES = 4


class Viewport:
    def __init__(self, state: PlayState) -> None:
        self.state = state
        self.remark: Line = ()  # stands on the status line until the next key
        self._displays = {aids: new_displays(aids) for aids in (False, True)}
        self._cycle = state.view.cycle  # the last that was opened
        self._frame: int | None = None

    @property
    def display(self) -> Display:
        """A display of the staff's may still be open when the aids are turned off."""
        name = self.state.display
        return self._displays[self.state.aids].get(name) or self._displays[True][name]

    @property
    def is_filming(self) -> bool:
        """Whether the map is showing a cycle as it happens."""
        return self._frame is not None

    def next_frame(self) -> None:
        if self._frame is not None:
            self._frame = self._frame + 1 if self._frame + 1 < _FRAMES else None

    def skip_film(self) -> None:
        self._frame = None

    def take(self, news: News) -> None:
        state = self.state
        match news:
            case Shown(again=again):
                self.display.open(again)
            case Steer(key):
                self.display.steer(key)
            case Remark(text, alert, advice):
                self.remark = [Span(text, Ink.ALERT if alert else Ink.PLAIN), " ", *marked(spelled_out(advice, state))]
            case Written(disposition):
                self.remark = describe(state.view, state.desk, disposition, state.aids)
            case Ranged(first, second):
                self.remark = ranging(state.view, first, second)
            case Saved(path):
                self.remark = ["Saved as ", Span(path.name, Ink.TITLE), ". "]
            case CycleOpened(recalled_for=reason):
                if reason:
                    self.remark = [Span(reason, Ink.TITLE), " "]
                for display in self._displays[state.aids].values():
                    display.scroll.top = 0
                self._frame = 0 if self._has_a_film() else None
                self._cycle = state.view.cycle

    def draw(self, area: Area, status: Line, footer: Sequence[Line], hint: str = "", body: Draw | None = None) -> None:
        """`body` is drawn in place of the display."""
        hint_lines = wrapped(hint, area.width - 4)[:_MOST_HINT_LINES] if hint else ()
        upper = area.part(height=area.height - 1 - len(footer) - len(hint_lines))
        if body:
            body(upper)
        elif self._frame is not None:
            self._draw_film(upper, self._frame)
        else:
            self.display.draw(upper, self.state)
        fill(area.part(1, upper.height), [[Span("█ ", Ink.ALERT), *line] for line in hint_lines])
        area.write(1, area.height - 1 - len(footer), status)
        fill(area.part(0, area.height - len(footer)), footer)

    def _has_a_film(self) -> bool:
        """The tank has only battles to show, and another display nothing, unless it is the report of those."""
        state = self.state
        if not state.aids or state.view.cycle <= self._cycle:
            return False
        if state.display not in (*MAPS, DisplayName.RESOLUTION):
            return False
        return state.map is DisplayName.CHART or bool(fought_over(state.view))

    def _draw_film(self, area: Area, frame: int) -> None:
        shown = self._displays[True][self.state.map]
        shown.progress = frame / _FRAMES
        shown.draw(area, self.state)
        shown.progress = None
