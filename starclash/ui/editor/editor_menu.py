"""The editor's front door."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...editor import what_to_open
from ...editor.pack_draft import PackDraft
from ...editor.what_to_open import AnyDraft
from ...phrasing.ink import Ink, unmarked, wrapped
from ...plugins.runner import Runner
from ...storage import folders, my_scenarios
from ...storage.drafts import all_kept
from ...storage.my_scenarios import MY_SCENARIOS
from ...storage.pack_source import INDEX
from ..term.console import Console
from ..term.decoration import draw_stars
from ..term.question_boxes import LineQuestion
from ..term.screen import Screen
from ..term.standard_screens import BoxMenu, MenuItem, show_notes
from .pack_editor import PackEditor
from .scenario_editor import ScenarioEditor
from .template_menu import TemplateMenu

_MOST_LISTED = 4  # of the packs at hand


def editor_for(draft: AnyDraft, console: Console, runner: Runner) -> Screen:
    return (
        PackEditor(draft, console, runner) if isinstance(draft, PackDraft) else ScenarioEditor(draft, console, runner)
    )


class EditorMenu(BoxMenu):
    title = "THE SCENARIO EDITOR"
    about = "Start a scenario, or go on with one. A pack is a folder of scenarios, which you can install or send."

    def __init__(self, console: Console, runner: Runner, list_of_mine: Callable[[], Screen]) -> None:
        super().__init__(behind=draw_stars)
        self.notes = wrapped(f"Files go in {unmarked(str(Path.cwd()))}", 50, Ink.FAINT)
        self._console, self._runner, self._list_of_mine = console, runner, list_of_mine
        self.resume()

    def resume(self) -> None:
        unsaved = [MenuItem(f"Unsaved: {_short(kept.path)}", partial(self._open, kept.path)) for kept in all_kept()]
        at_hand = [path for path in folders.listing(Path.cwd()) if os.path.lexists(path / INDEX)]
        mine = MenuItem(MY_SCENARIOS, lambda: self.open(self._list_of_mine()), "M")
        self.items = [
            *unsaved,
            *([mine] if my_scenarios.listed() else []),
            *TemplateMenu(self, lambda document, name: self._edit(what_to_open.unnamed(document, name))).menu_items(),
            MenuItem("A new pack", self._ask_for_a_title, "P"),
            MenuItem("Open a file or a pack's folder", self._ask_for_a_file, "O"),
            *(
                MenuItem(f"Open the pack {path.name}", partial(self._open, str(path)))
                for path in at_hand[:_MOST_LISTED]
            ),
        ]
        self.cursor = min(self.cursor, len(self.items) - 1)

    def _ask_for_a_title(self) -> None:
        def begin(title: str) -> None:
            self._edit(what_to_open.pack_titled(title))

        about = "As the browser lists it. Its folder is named after it."
        self.open(LineQuestion("THE NEW PACK'S TITLE", about, begin, self.draw))

    def _ask_for_a_file(self) -> None:
        about = "A .toml file, a pack's folder, a finished game, a pack's name, or PACK:SCENARIO."
        self.open(LineQuestion("OPEN", about, self._open, self.draw))

    def _open(self, words: str) -> None:
        notes: list[str] = []
        self._edit(what_to_open.opened(words, notes.append))
        show_notes(self, notes)

    def _edit(self, draft: AnyDraft) -> None:
        self.open(editor_for(draft, self._console, self._runner))


def _short(path: str) -> str:
    return "/".join(Path(path).parts[-2:])
