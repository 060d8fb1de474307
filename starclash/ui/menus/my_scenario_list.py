"""The scenarios that the user has made, to play or to edit."""

from pathlib import Path

from ...editor import what_to_open
from ...engine.errors import StarclashError
from ...keys import as_command
from ...match.preview import Preview, preview
from ...phrasing.ink import Ink, Line, Span, offer, pad, unmarked
from ...storage import folders, my_scenarios
from ...storage.my_scenarios import MY_SCENARIOS, MyScenario
from ...storage.packs import Pack
from ..editor.editor_menu import EditorMenu, editor_for
from ..term.question_boxes import LineQuestion, whether_to_remove
from ..term.standard_screens import show_notes
from .game_starter import GameStarter
from .scenario_browser import ScenarioBrowser, Unplayable


def editor_menu(starter: GameStarter) -> EditorMenu:
    return EditorMenu(starter.console, starter.runner, lambda: MyScenarioList(starter, to_edit=True))


class MyScenarioList(ScenarioBrowser):
    title = MY_SCENARIOS
    about = """Each scenario that you have saved in the editor, the latest first.

`P` plays it, and `E` edits it. `Del` takes it off this list, and leaves its file alone."""

    def __init__(self, starter: GameStarter, to_edit: bool = False) -> None:
        """`to_edit` says what Enter does."""
        self._starter, self._to_edit = starter, to_edit
        self._scenarios = my_scenarios.listed()
        self._previews: dict[MyScenario, Preview] = {}

    @property
    def prompt(self) -> Line:
        uses = [("Enter", "edit"), ("P", "play")] if self._to_edit else [("Enter", "play"), ("E", "edit")]
        if self._chosen.is_missing:
            uses = [("Enter", "say where it is")]
        return offer(("↑↓", "choose"), *uses, ("Del", "take off the list"), ("Esc", "back"), ("?", "help"))

    @property
    def source(self) -> str:
        return str(self._chosen.path)

    def resume(self) -> None:
        chosen = self._chosen
        self._scenarios = my_scenarios.listed() or [chosen]
        self._previews.clear()
        self.cursor = self._scenarios.index(chosen) if chosen in self._scenarios else 0

    def count(self) -> int:
        return len(self._scenarios)

    def choose(self, index: int) -> None:
        self._use(to_edit=self._to_edit)

    def press(self, key: str) -> None:
        command = as_command(key)
        if command in ("P", "E"):
            self._use(to_edit=command == "E")
        elif command in ("DELETE", "BACKSPACE"):
            about = f"It leaves this list, and nothing is done to {unmarked(str(self._chosen.path))}"
            self.open(whether_to_remove(self._chosen.path.name, about, self._forget, self.draw))
        else:
            super().press(key)

    def row(self, index: int) -> Line:
        scenario = self._scenarios[index]
        if scenario.trouble:
            return [pad(scenario.title, 17), " ", Span(scenario.trouble, Ink.ALERT)]
        return self.titled_row(scenario.title, index)

    def shown(self, index: int) -> Preview | Unplayable:
        scenario = self._scenarios[index]
        if scenario.is_missing:
            text = f"There is no file {unmarked(str(scenario.path))}\n\nIf it has moved, `Enter` asks where to."
            return Unplayable("MISSING", text)
        pack = scenario.as_pack
        if not isinstance(pack, Pack):
            return Unplayable("BROKEN", f"It cannot be played until it is mended.\n\n{unmarked(str(pack))}")
        if scenario not in self._previews:
            self._previews[scenario] = preview(pack, pack.entries[0])
        return self._previews[scenario]

    @property
    def _chosen(self) -> MyScenario:
        return self._scenarios[self.cursor]

    def _use(self, to_edit: bool) -> None:
        self.resume()  # the file may have changed since it was shown
        scenario = self._chosen
        if scenario.is_missing:
            about = f"The path of {unmarked(scenario.path.name)}, or of the folder that it is in."
            self.open(LineQuestion("WHERE IS IT NOW?", about, self._relocate, self.draw))
        elif to_edit:
            self._edit(scenario.path)
        elif isinstance(pack := scenario.as_pack, Pack):
            self._starter.play(self._starter.launcher.attempt(pack, pack.entries[0]), over=self)
        else:
            raise pack

    def _edit(self, path: Path) -> None:
        notes: list[str] = []
        draft = what_to_open.opened(str(path), notes.append)
        self.open(editor_for(draft, self._starter.console, self._starter.runner))
        show_notes(self, notes)

    def _relocate(self, words: str) -> None:
        old = self._chosen.path
        typed = folders.typed_path(words)
        new = typed if typed.suffix.lower() == ".toml" else typed / old.name
        if MyScenario(new).is_missing:
            raise StarclashError(f"there is no file {new}")
        my_scenarios.forget(old)
        my_scenarios.add(new)

    def _forget(self) -> None:
        my_scenarios.forget(self._chosen.path)
        if not my_scenarios.listed():
            self.close()
