"""The editor of a pack's folder."""

from collections.abc import Callable
from functools import partial

from ...editor.document import TOP, Document
from ...editor.file_names import name_from
from ...editor.pack_draft import REMOVED, PackDraft, PackScenario
from ...editor.what_to_open import opened_source, source_to_copy
from ...engine.errors import StarclashError
from ...keys import clicked_item, moved
from ...phrasing.ink import Ink, Line, Span, offer, pad, unmarked, wrapped
from ...plugins.runner import Runner
from ...storage import disk
from ...storage.installing import Installation
from ...storage.my_scenarios import UNTITLED
from ...text import plural
from ..term.canvas import Area
from ..term.console import Console
from ..term.question_boxes import ChoiceBox, LineQuestion, whether_to_remove
from ..term.standard_screens import MenuItem
from ..term.widgets import fill, menu
from . import saving
from .draft_screen import DraftScreen, Tool, offered
from .form_screen import FormScreen
from .scenario_editor import ScenarioEditor
from .template_menu import TemplateMenu


class PackEditor(DraftScreen):
    about = "A pack is a folder, with a file for each scenario. They are played in this order.\n"

    def __init__(self, pack: PackDraft, console: Console, runner: Runner) -> None:
        super().__init__(pack.index, console, runner)
        self._pack, self._members, self._cursor = pack, pack.members(), 0

    def own_tools(self) -> list[Tool]:
        return [
            Tool("ENTER", "edit", "Edit the scenario at the pointer", self._edit),
            Tool("+", "add", "Add a scenario", self._offer_templates),
            Tool("DELETE", "remove", "Remove it from the pack", self._offer_to_remove),
            Tool("LEFT", "earlier", "Move it up the order", partial(self._move, -1)),
            Tool("RIGHT", "later", "Move it down", partial(self._move, 1)),
            Tool("F1", "Title", "The pack's title, author and description", self._describe),
            Tool("F5", "Build", "Build the .clashpack that you can send to others", partial(self._saved, self._build)),
            Tool("F6", "Install", "Install it, so that the browser lists it", partial(self._saved, self._install)),
        ]

    def draw(self, area: Area) -> None:
        page = area.middle(100, 40)
        title, _, description = (field.text or field.blank for field in self._pack.fields())
        corner = [Span(plural(len(self._members), "scenario"), Ink.FAINT)]
        inside = page.part(height=page.height - 3).box(title + self.file_mark, corner).part(1, 1, page.width - 4)
        fill(inside.part(height=3), wrapped(unmarked(description.strip()), inside.width, Ink.FAINT))
        rows = [*(_row(member, inside.width - 2) for member in self._members), ["Add a scenario"]]
        menu(inside.part(0, 4, height=inside.height - 8), rows, self._cursor)
        fill(inside.part(0, inside.height - 3), wrapped(unmarked(self._details()), inside.width, Ink.FAINT))
        page.write(1, page.height - 3, self.status())
        page.write(1, page.height - 2, offered(self.tools, "edit add remove earlier later undo save"))
        page.write(1, page.height - 1, [*offered(self.tools, "Title Build Install leave"), *offer(("?", "help"))])

    def steer(self, key: str) -> None:
        if clicked_item(key) == self._cursor:
            self._edit()
        self._cursor = moved(self._cursor, key, len(self._members) + 1)

    def refresh(self) -> None:
        self._members = self._pack.members()
        self._cursor = min(self._cursor, len(self._members))

    def resume(self) -> None:
        self.refresh()

    def undo(self) -> None:
        """The index is saved whenever a file has moved, so that the folder is always a sound pack."""
        has_moved = self._pack.undo_removal()
        super().undo()
        self.refresh()
        if has_moved:
            self._saved(lambda: None)

    def redo(self) -> None:
        before = self.draft.document
        super().redo()
        has_moved = self.draft.document is not before and self._pack.redo_removal()
        self.refresh()
        if has_moved:
            self._saved(lambda: None)

    @property
    def _chosen(self) -> PackScenario | None:
        return self._members[self._cursor] if self._cursor < len(self._members) else None

    def _details(self) -> str:
        member = self._chosen
        if not member:
            return str(self._pack.folder)
        if not member.sketch:
            return member.trouble
        return f"{member.sketch.terms}, on {plural(len(member.sketch.stars), 'system')}."

    def _edit(self) -> None:
        member = self._chosen
        if not member:
            self._offer_templates()
        elif not member.path:
            raise StarclashError(f"there is no file {member.name}.toml: Del takes it off the list")
        else:
            self.open(ScenarioEditor(opened_source(member.path), self.console, self.runner))

    def _offer_templates(self) -> None:
        def copy(words: str) -> None:
            self._ask_title(*source_to_copy(words))

        def ask_file() -> None:
            about = "The path of a scenario or a finished game, or PACK:SCENARIO."
            self.open(LineQuestion("WHICH FILE?", about, copy, self.draw))

        items = [*TemplateMenu(self, self._ask_title).menu_items(), MenuItem("A copy of a file", ask_file, "O")]
        self.open(ChoiceBox("ADD A SCENARIO", items, self.draw))

    def _ask_title(self, document: Document, its_name: str) -> None:
        """A copy that keeps its title keeps its name too."""

        def add(title: str) -> None:
            is_retitled = title not in ("", given)
            titled = document.with_values(TOP, {"title": title}) if is_retitled else document
            name = name_from(title if is_retitled else its_name or given) or name_from(UNTITLED)
            self._pack.add(self._pack.free_name(name), titled)
            self.refresh()
            self._cursor = len(self._members) - 1
            self._saved(self._edit)

        given = str(document.get("title") or "")
        question = LineQuestion("ITS TITLE", "As the browser lists it. Its file is named after it.", add, self.draw)
        self.open(question.suggesting(given))

    def _offer_to_remove(self) -> None:
        def remove(member: PackScenario) -> None:
            self._pack.remove(member)
            self._saved(lambda: self.say(f"Removed {member.name}. U brings it back."))

        if member := self._chosen:
            about = f"Its file goes to the folder {REMOVED}, within the pack's."
            self.open(whether_to_remove(member.name, about, partial(remove, member), self.draw))

    def _move(self, step: int) -> None:
        if self._chosen:
            self._cursor = self._pack.move(self._cursor, step)
            self.refresh()

    def _describe(self) -> None:
        self.open(FormScreen("THE PACK", self.draft, self._pack.fields, self.draw))

    def _saved(self, then: Callable[[], object]) -> None:
        if self.draft.is_saved:
            then()
        else:
            saving.save(self, self.draft, then)

    def _build(self) -> None:
        def write() -> None:
            disk.write(product, data)
            self.say(f"Built {product}")

        product, data = self._pack.product, self._pack.built().encode()
        if product.is_file() and product.read_bytes() == data:
            self.say(f"{product.name} is up to date.")
        else:
            saving.unless_taken(self, product, write)

    def _install(self) -> None:
        def install() -> None:
            installation.carry_out()
            self.say(f"Installed as {installation.name}. It is under Scenarios in the menu.")

        installation = Installation.of(self._pack.built())
        if self._pack.is_installed_in_place:
            self.say("This folder is an installed pack already.")
        elif installation.replaces_another:
            saving.unless_taken(self, installation.target, install)
        else:
            install()


def _row(member: PackScenario, room: int) -> Line:
    scenario = member.sketch and member.sketch.snapshot.scenario
    if member.has_unsaved_work or member.trouble:
        state = Span("unsaved work" if member.has_unsaved_work else member.trouble, Ink.ALERT)
    else:
        state = Span(f"par {scenario.par}" if scenario and scenario.par else "no par", Ink.FAINT)
    return [f"{pad(member.name, 20)} {pad(member.title, room - 40)} ", state._replace(text=pad(state.text, 18))]
