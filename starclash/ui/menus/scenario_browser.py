"""Browsing scenario packs: each scenario's briefing, map, goal, par and best result."""

import math
from collections.abc import Sequence

from ...engine.errors import StarclashError
from ...engine.view import system_names
from ...match.preview import Preview, preview
from ...phrasing.goals import goal_text
from ...phrasing.ink import Ink, Line, Span, clip, marked, offer, pad, unmarked, wrapped
from ...storage import folders, installing
from ...storage.disk import BadFile
from ...storage.library import built_in_paths, find_packs
from ...storage.packs import Pack
from ...text import plural
from ..displays.panels import draw_micro_tank
from ..term.canvas import Area
from ..term.question_boxes import whether_to_remove
from ..term.standard_screens import CHOOSING, Menu
from ..term.widgets import fill, menu, sheet
from .game_starter import GameStarter

_MOST_SEARCHED = 30  # scenarios, for the first that is not yet won


class PackList(Menu):
    about = "A pack is a set of scenarios. `starclash scenarios add` installs another, and `Del` removes one."

    def __init__(self, starter: GameStarter) -> None:
        self._starter = starter
        self._packs, self._broken = find_packs()
        self._built_in = built_in_paths()
        self._page, self._pages = 0, 1  # of the description

    def press(self, key: str) -> None:
        if key in (" ", "RIGHT"):
            self._page = (self._page + 1) % self._pages
        elif key in ("DELETE", "BACKSPACE"):
            self._offer_to_remove(self._packs[self.cursor])
        else:
            self._page = 0
            super().press(key)

    @property
    def help(self) -> str:
        skipped = [f"Skipped {error}" for error in self._broken]
        return "\n\n".join([self._packs[self.cursor].description.strip(), *skipped, super().help]).strip()

    def count(self) -> int:
        return len(self._packs)

    def choose(self, index: int) -> None:
        self.open(ScenarioList(self._starter, self._packs[index]))

    def draw(self, area: Area) -> None:
        removing = [*offer(("Del", "remove")), "  "] if self._packs[self.cursor].path not in self._built_in else []
        box = sheet(area, "SCENARIO PACKS", [*removing, *CHOOSING])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        items: list[Line] = [
            [pad(pack.title, 44), Span(plural(len(pack.entries), "scenario"), Ink.FAINT)] for pack in self._packs
        ]
        rows = min(len(items), inside.height // 2)
        menu(inside.part(height=rows), items, self.cursor)
        pack = self._packs[self.cursor]
        about = [*wrapped(pack.description.strip(), inside.width)]
        if pack.author:
            about += wrapped(f"By {pack.author}", inside.width, Ink.FAINT)
        skipped = [line for error in self._broken for line in wrapped(f"Skipped {error}", inside.width, Ink.ALERT)][:4]
        room = inside.height - rows - 1 - len(skipped)
        self._pages = max(1, math.ceil((len(about) - 1) / (room - 1)))
        fill(inside.part(0, rows + 1), _within(about[self._page * (room - 1) :], room, "… `Space` shows more"))
        fill(inside.part(0, inside.height - len(skipped)), skipped)

    def _offer_to_remove(self, pack: Pack) -> None:
        def remove() -> None:
            installing.remove(pack.path)
            self._packs, self._broken = find_packs()
            self.cursor, self._page = min(self.cursor, len(self._packs) - 1), 0

        if pack.path in self._built_in:
            raise StarclashError(f"{pack.name} is built in, and cannot be removed")
        about = f"Its records are kept, and its file goes to {unmarked(str(folders.removed()))}"
        self.open(whether_to_remove(pack.name, about, remove, self.draw))


class ScenarioList(Menu):
    about = "`Par` is the cycle in which a good player wins. Your best game of each scenario is kept as its record."

    def __init__(self, starter: GameStarter, pack: Pack) -> None:
        self._starter, self._pack = starter, pack
        self._previews: dict[int, Preview | BadFile] = {}
        self.resume()

    def resume(self) -> None:
        self._previews.clear()
        candidates = range(min(self.count(), _MOST_SEARCHED))
        self.cursor = next((index for index in candidates if not self._is_won(index)), 0)

    def count(self) -> int:
        return len(self._pack.entries)

    def choose(self, index: int) -> None:
        self._starter.play(self._starter.launcher.attempt(self._pack, self._pack.entries[index]), over=self)

    def draw(self, area: Area) -> None:
        page = area.middle(100, 30)
        page.write(1, page.height - 1, CHOOSING)
        left, right = page.part(0, 0, 30, page.height - 1), page.part(30, height=page.height - 1)
        inside = left.part(height=left.height - 10).box(self._pack.title)
        in_sight = range(self.cursor - inside.height, self.cursor + inside.height)  # only these are worth opening
        menu(inside, [self._row(index) if index in in_sight else [] for index in range(self.count())], self.cursor)
        chosen = self._preview(self.cursor)
        if isinstance(chosen, BadFile):
            fill(right.box("DAMAGED").part(1), wrapped(str(chosen), right.width - 4, Ink.ALERT))
        else:
            draw_micro_tank(left.part(0, left.height - 10).box("MAP"), chosen.view)
            _draw_briefing(right, chosen)

    def _row(self, index: int) -> Line:
        entry = self._pack.entries[index]
        return [pad(entry.title or entry.name, 22), Span("won" if self._is_won(index) else "", Ink.OURS)]

    def _is_won(self, index: int) -> bool:
        shown = self._preview(index)
        return isinstance(shown, Preview) and shown.best is not None and shown.best.won

    def _preview(self, index: int) -> Preview | BadFile:
        if index not in self._previews:
            try:
                self._previews[index] = preview(self._pack, self._pack.entries[index])
            except BadFile as error:
                self._previews[index] = error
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
    fill(inside.part(0, len(facts) + 1), _within(briefing, room, "… the rest comes as the game begins"))


def _within(lines: Sequence[Line], room: int, how_to_read_on: str) -> Sequence[Line]:
    return lines if len(lines) <= room else [*lines[: room - 1], marked(how_to_read_on, Ink.FAINT)]
