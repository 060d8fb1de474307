"""The list of scenario packs, under the user's own scenarios if there are any."""

import math

from ...engine.errors import StarclashError
from ...phrasing.ink import Ink, Line, Span, offer, pad, unmarked, wrapped
from ...storage import folders, installing, my_scenarios
from ...storage.library import built_in_paths, find_packs
from ...storage.my_scenarios import MY_SCENARIOS
from ...storage.packs import Pack
from ...text import plural
from ..term.canvas import Area
from ..term.question_boxes import whether_to_remove
from ..term.standard_screens import CHOOSING, Menu
from ..term.widgets import fill, menu, sheet
from .game_starter import GameStarter
from .scenario_browser import ScenarioList, within

_OF_MINE = "The scenarios that you have saved in the editor, to play or to edit."


class PackList(Menu):
    about = "A pack is a set of scenarios. `starclash scenarios add` installs another, and `Del` removes one."

    def __init__(self, starter: GameStarter) -> None:
        self._starter = starter
        self._packs, self._broken = find_packs()
        self._built_in = built_in_paths()
        self._mine = my_scenarios.listed()
        self._page, self._pages = 0, 1  # of the description

    def resume(self) -> None:
        self._mine = my_scenarios.listed()
        self.cursor = min(self.cursor, self.count() - 1)

    def press(self, key: str) -> None:
        if key in (" ", "RIGHT"):
            self._page = (self._page + 1) % self._pages
        elif key in ("DELETE", "BACKSPACE") and self._chosen:
            self._offer_to_remove(self._chosen)
        else:
            self._page = 0
            super().press(key)

    @property
    def help(self) -> str:
        skipped = [f"Skipped {error}" for error in self._broken]
        return "\n\n".join([self._description, *skipped, super().help]).strip()

    def count(self) -> int:
        return len(self._rows)

    def choose(self, index: int) -> None:
        if pack := self._rows[index]:
            self.open(ScenarioList(self._starter, pack))
        else:
            from .my_scenario_list import MyScenarioList  # the editor is kept out of start-up

            self.open(MyScenarioList(self._starter))

    def draw(self, area: Area) -> None:
        pack = self._chosen
        removing = [*offer(("Del", "remove")), "  "] if pack and pack.path not in self._built_in else []
        box = sheet(area, "SCENARIO PACKS", [*removing, *CHOOSING])
        inside = box.part(2, 2, box.width - 4, box.height - 3)
        items = [self._line_for(row) for row in self._rows]
        rows = min(len(items), inside.height // 2)
        menu(inside.part(height=rows), items, self.cursor)
        about = [*wrapped(self._description, inside.width)]
        if pack and pack.author:
            about += wrapped(f"By {pack.author}", inside.width, Ink.FAINT)
        skipped = [line for error in self._broken for line in wrapped(f"Skipped {error}", inside.width, Ink.ALERT)][:4]
        room = inside.height - rows - 1 - len(skipped)
        self._pages = max(1, math.ceil((len(about) - 1) / (room - 1)))
        fill(inside.part(0, rows + 1), within(about[self._page * (room - 1) :], room, "… `Space` shows more"))
        fill(inside.part(0, inside.height - len(skipped)), skipped)

    @property
    def _rows(self) -> list[Pack | None]:
        """None stands for the user's own scenarios."""
        return [None, *self._packs] if self._mine else [*self._packs]

    @property
    def _chosen(self) -> Pack | None:
        return self._rows[self.cursor]

    @property
    def _description(self) -> str:
        return self._chosen.description.strip() if self._chosen else _OF_MINE

    def _line_for(self, pack: Pack | None) -> Line:
        title, scenarios = (pack.title, len(pack.entries)) if pack else (MY_SCENARIOS, len(self._mine))
        return [pad(title, 44), Span(plural(scenarios, "scenario"), Ink.FAINT)]

    def _offer_to_remove(self, pack: Pack) -> None:
        def remove() -> None:
            installing.remove(pack.path)
            self._packs, self._broken = find_packs()
            self.cursor, self._page = min(self.cursor, self.count() - 1), 0

        if pack.path in self._built_in:
            raise StarclashError(f"{pack.name} is built in, and cannot be removed")
        about = f"Your best results in it are kept, and its file goes to {unmarked(str(folders.removed()))}"
        self.open(whether_to_remove(pack.name, about, remove, self.draw))
