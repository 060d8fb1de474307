"""What the editors of a scenario and of a pack share: tools, undoing, saving, and an eye on the disk."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...editor.draft import Draft
from ...engine.errors import StarclashError
from ...keys import as_command, key_name, with_substitute
from ...phrasing.ink import Ink, Line, Span, clickable, pad, side_by_side, unmarked
from ...plugins.runner import Runner
from ...storage.my_scenarios import MY_SCENARIOS, is_listed
from ..term.console import Console
from ..term.question_boxes import ChoiceBox
from ..term.screen import Screen
from ..term.standard_screens import MenuItem, Reader
from . import saving

_HEARTBEAT = 1  # seconds between looks at the disk
_ALSO = {"=": "+", "-": "DELETE", "BACKSPACE": "DELETE"}


class Tool(NamedTuple):
    """One thing that a key does in the editor. The help, the footer and the menu all come from a list of them."""

    key: str
    label: str
    about: str
    use: Callable[[], object]


class DraftScreen(Screen):
    about = ""  # for the help

    def __init__(self, draft: Draft, console: Console, runner: Runner) -> None:
        self.draft, self.console, self.runner = draft, console, runner
        self.remark: Line = ()
        self._noticed: str | None = None  # the state of the disk that has been dealt with
        self._is_look_due, self._has_closed = threading.Event(), threading.Event()
        self._is_look_due.set()
        threading.Thread(target=self._beat, daemon=True).start()
        if draft.is_recovered:
            self.say("Your unsaved work is back.")

    @cached_property
    def tools(self) -> Sequence[Tool]:
        return [
            *self.own_tools(),
            Tool("U", "undo", "Undo, as far back as you like", self.undo),
            Tool("Y", "redo", "Redo", self.redo),
            Tool("W", "save", "Save", self.save),
            Tool("F10", "more", "A menu of all these", self._offer_tools),
            Tool("ESC", "leave", "Leave", lambda: saving.leave(self, self.draft)),
        ]

    @property
    def help(self) -> str:
        return f"{self.about}\n{explained(self.tools)}"

    @property
    def file_mark(self) -> str:
        return "" if self.draft.is_saved else " (unsaved)"

    def own_tools(self) -> Sequence[Tool]:
        raise NotImplementedError

    def steer(self, key: str) -> None:
        """Takes each key that is no tool's."""

    def reload(self) -> None:
        self.draft.reload()

    def refresh(self) -> None:
        """Files may have changed."""

    def say(self, text: str, ink: Ink = Ink.TITLE) -> None:
        self.remark = [Span(text, ink)]

    def status(self) -> Line:
        if self.draft.trouble and not self.remark:
            return [Span(self.draft.trouble, Ink.ALERT)]
        return self.remark

    def press(self, key: str) -> None:
        self.remark = ()
        key = as_command(key)
        if tool := tool_for(key, self.tools):
            tool.use()
        else:
            self.steer(key)

    def poll(self) -> None:
        if self._is_look_due.is_set():
            self._is_look_due.clear()
            self._look_at_the_disk()
            self.refresh()

    def close(self) -> None:
        super().close()
        self._has_closed.set()
        self.draft.close()

    def undo(self) -> None:
        self.say("Undone." if self.draft.undo() else "There is nothing to undo.")

    def redo(self) -> None:
        self.say("Redone." if self.draft.redo() else "There is nothing to redo.")

    def save(self) -> None:
        saving.save(self, self.draft, self.say_saved)

    def say_saved(self) -> None:
        path = self.draft.path
        saved = f"Saved {path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path}"
        self.say(f"{saved}, and listed under {MY_SCENARIOS}" if is_listed(path) else saved)

    def _offer_tools(self) -> None:
        items = [
            MenuItem(pad(key_name(tool.key), 7) + tool.about, tool.use) for tool in self.tools if tool.key != "F10"
        ]
        self.open(ChoiceBox("THE EDITOR", items, self.draw))

    def _beat(self) -> None:
        while not self._has_closed.wait(_HEARTBEAT):
            self._is_look_due.set()
            self.console.wake()

    def _look_at_the_disk(self) -> None:
        if self.draft.notice_any_loss():
            self.say(f"{self.draft.path.name} has gone from the disk. W saves it again.", Ink.ALERT)
        now = self.draft.on_disk if self.draft.is_named else None
        is_news = now not in (None, self._noticed)
        self._noticed = now
        if is_news and self.draft.has_unsaved_work:
            about = f"{unmarked(self.draft.path.name)} has changed on disk, and you have unsaved work here."
            items = [
                MenuItem("Go on with mine", lambda: None),
                MenuItem("Load it; U brings mine back", self._load, "L"),
            ]
            self.open(ChoiceBox("CHANGED ON DISK", items, self.draw, about))
        elif is_news:
            self._load()

    def _load(self) -> None:
        try:
            self.reload()
        except StarclashError as error:
            self.open(Reader("IT HAS CHANGED ON DISK, AND CANNOT BE LOADED", unmarked(str(error))))
        else:
            self.say(f"{self.draft.path.name} changed on disk, and has been loaded. U undoes that.")


def tool_for(key: str, tools: Sequence[Tool]) -> Tool | None:
    return next((tool for tool in tools if tool.key == _ALSO.get(key, key)), None)


def offered(tools: Sequence[Tool], labels: str) -> Line:
    by_label = {tool.label: tool for tool in tools}
    wanted = [by_label[label] for label in labels.split()]
    return [*side_by_side(clickable(key_name(tool.key), tool.label, tool.key) for tool in wanted), "  "]


def explained(tools: Sequence[Tool]) -> str:
    return "\n".join(f"`{with_substitute(key_name(tool.key))}`".ljust(13) + tool.about for tool in tools)
