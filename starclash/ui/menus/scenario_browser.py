"""Browsing scenarios: each one's briefing, map, goal, par and best result."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.view import system_names
from ...match.preview import Preview, preview
from ...phrasing.goals import goal_text
from ...phrasing.ink import Ink, Line, Span, clip, marked, pad, unmarked, wrapped
from ...storage.disk import BadFile
from ...storage.library import is_won
from ...storage.packs import Pack
from ..starmap.drawing import draw_map
from ..starmap.from_view import scene_of
from ..term.canvas import Area
from ..term.standard_screens import CHOOSING, Menu
from ..term.widgets import fill, menu
from .game_starter import GameStarter

_MOST_SEARCHED = 30  # scenarios, for the first that is not yet won


class Unplayable(NamedTuple):
    title: str
    why: str


class ScenarioBrowser(Menu):
    """A list, beside the map and the briefing of the scenario at the pointer."""

    title = ""

    @property
    def prompt(self) -> Line:
        return CHOOSING

    @property
    def source(self) -> str:
        """Where the scenario at the pointer comes from."""
        raise NotImplementedError

    def row(self, index: int) -> Line:
        raise NotImplementedError

    def shown(self, index: int) -> Preview | Unplayable:
        raise NotImplementedError

    def draw(self, area: Area) -> None:
        page = area.middle(100, 30)
        page.write(1, page.height - 1, self.prompt)
        left, right = page.part(0, 0, 30, page.height - 1), page.part(30, height=page.height - 1)
        inside = left.part(height=left.height // 2).box(self.title)
        in_sight = range(self.cursor - inside.height, self.cursor + inside.height)  # only these are worth opening
        menu(inside, [self.row(index) if index in in_sight else [] for index in range(self.count())], self.cursor)
        chosen = self.shown(self.cursor)
        if isinstance(chosen, Unplayable):
            fill(right.box(chosen.title).part(1), wrapped(chosen.why, right.width - 4, Ink.ALERT))
        else:
            draw_map(left.part(0, left.height // 2), scene_of(chosen.view))
            _draw_briefing(right, chosen)
        right.footnote([Span(_tail(self.source, right.width - 6), Ink.FAINT)])

    def titled_row(self, title: str, index: int) -> Line:
        shown = self.shown(index)
        has_won = isinstance(shown, Preview) and shown.best is not None and shown.best.won
        return [pad(title, 22), Span("won" if has_won else "", Ink.OURS)]


class ScenarioList(ScenarioBrowser):
    about = "`Par` is the cycle in which a good player wins. Your best game of each scenario is kept."

    def __init__(self, starter: GameStarter, pack: Pack) -> None:
        self._starter, self._pack, self.title = starter, pack, pack.title
        self._previews: dict[int, Preview | Unplayable] = {}
        self.resume()

    @property
    def source(self) -> str:
        return f"{self._pack.name}:{self._pack.entries[self.cursor].name}"

    def resume(self) -> None:
        self._previews.clear()
        candidates = enumerate(self._pack.entries[:_MOST_SEARCHED])
        self.cursor = next((index for index, entry in candidates if not is_won(self._pack, entry)), 0)

    def count(self) -> int:
        return len(self._pack.entries)

    def choose(self, index: int) -> None:
        self._starter.play(self._starter.launcher.attempt(self._pack, self._pack.entries[index]), over=self)

    def row(self, index: int) -> Line:
        entry = self._pack.entries[index]
        return self.titled_row(entry.title or entry.name, index)

    def shown(self, index: int) -> Preview | Unplayable:
        if index not in self._previews:
            try:
                self._previews[index] = preview(self._pack, self._pack.entries[index])
            except BadFile as error:
                self._previews[index] = Unplayable("DAMAGED", unmarked(str(error)))
        return self._previews[index]


def _draw_briefing(area: Area, shown: Preview) -> None:
    view, scenario = shown.view, shown.scenario
    inside = area.box(shown.title).part(1, 0, area.width - 4)
    facts = {
        "Goal": goal_text(view.goal, system_names(view)),
        "Enemy": shown.enemy or "a second player",
        "Par": f"cycle {scenario.par}" if scenario.par else "none",
        "Best": str(shown.best or "not yet played"),
    }
    for y, (label, fact) in enumerate(facts.items()):
        inside.write(0, y, [Span(f"{label:7}", Ink.FAINT), Span(clip(fact, inside.width - 7), Ink.TITLE)])
    briefing = wrapped(scenario.briefing.strip(), inside.width)
    room = inside.height - len(facts) - 1
    fill(inside.part(0, len(facts) + 1), within(briefing, room, "… the rest comes as the game begins"))


def within(lines: Sequence[Line], room: int, how_to_read_on: str) -> Sequence[Line]:
    return lines if len(lines) <= room else [*lines[: room - 1], marked(how_to_read_on, Ink.FAINT)]


def _tail(text: str, room: int) -> str:
    """Of a path, the end matters most."""
    return clip(text[::-1], room)[::-1]
