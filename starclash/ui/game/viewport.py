"""A Viewport: one PlayState on the full screen, with its displays and the remark that stands under them."""

from collections.abc import Sequence

from ...phrasing.ink import Ink, Line, Span, marked, wrapped
from ...phrasing.orders import describe, ranging
from ...play.news import CycleOpened, News, Ranged, Remark, Saved, Shown, Steer, Written
from ...play.scenario_hints import spelled_out
from ...play.state import PlayState
from ..displays import new_displays
from ..displays.display import Display
from ..term.canvas import Area
from ..term.screen import Draw
from ..term.widgets import fill

_MOST_HINT_LINES = 4


class Viewport:
    def __init__(self, state: PlayState) -> None:
        self.state = state
        self.remark: Line = ()  # stands on the status line until the next key
        self._displays = {aids: new_displays(aids) for aids in (False, True)}

    @property
    def display(self) -> Display:
        """A display of the staff's may still be open when the aids are turned off."""
        name = self.state.display
        return self._displays[self.state.aids].get(name) or self._displays[True][name]

    @property
    def map(self) -> Display:
        return self._displays[True][self.state.map]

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

    def draw(self, area: Area, status: Line, footer: Sequence[Line], hint: str = "", body: Draw | None = None) -> None:
        """`body` is drawn in place of the display."""
        hint_lines = wrapped(hint, area.width - 4)[:_MOST_HINT_LINES] if hint else ()
        upper = area.part(height=area.height - 3 - len(hint_lines))
        if body:
            body(upper)
        else:
            self.display.draw(upper, self.state)
        fill(area.part(1, upper.height), [[Span("█ ", Ink.ALERT), *line] for line in hint_lines])
        area.write(1, area.height - 3, status)
        fill(area.part(0, area.height - 2), footer)
