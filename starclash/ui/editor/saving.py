"""Saving a draft and leaving it, with every question that keeps work from being lost."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...editor.draft import Draft
from ...editor.file_names import offered_path
from ...engine.errors import StarclashError
from ...phrasing.ink import unmarked
from ...storage import folders, my_scenarios
from ...storage.pack_source import INDEX
from ..term.question_boxes import ChoiceBox, LineQuestion, whether_to_replace
from ..term.screen import Screen
from ..term.standard_screens import MenuItem

Then = Callable[[], object]


def save(over: Screen, draft: Draft, then: Then) -> None:
    if not draft.is_named:
        save_as(over, draft, then)
    elif draft.on_disk:
        about = f"{unmarked(str(draft.path))} has changed on disk since you opened it."
        over.open(whether_to_replace(about, partial(_write, draft, then), over.draw))
    else:
        _write(draft, then)


def save_as(over: Screen, draft: Draft, then: Then) -> None:
    def take(words: str) -> None:
        if not words or words.endswith(("/", os.sep)):
            raise StarclashError("give the file a name")
        path = folders.typed_path(words if words.lower().endswith(".toml") else f"{words}.toml")
        if path.name.lower() == INDEX:
            raise StarclashError(f"{INDEX} is the name of a pack's own file: choose another")
        unless_taken(over, path, partial(_write, draft, then, path))

    offered = offered_path(draft)
    suggestion = offered.name if offered.parent == Path.cwd() else str(offered)
    about = f"A file's name or path. The current folder is {unmarked(str(Path.cwd()))}"
    over.open(LineQuestion("SAVE AS", about, take, over.draw).suggesting(suggestion))


def unless_taken(over: Screen, path: Path, write: Then) -> None:
    """If it is, the user decides."""
    if os.path.lexists(path):
        over.open(whether_to_replace(f"{unmarked(str(path))} exists already.", write, over.draw))
    else:
        write()


def leave(over: Screen, draft: Draft) -> None:
    def discard() -> None:
        draft.discard()
        over.close()

    draft.notice_any_loss()
    if not draft.has_unsaved_work:
        over.close()
        return
    items = [
        MenuItem("Save", partial(save, over, draft, over.close), "S"),
        MenuItem("Discard the changes", discard, "D"),
    ]
    if not draft.trouble:
        items.insert(1, MenuItem("Keep the changes for later, without saving", over.close, "K"))
    over.open(ChoiceBox("UNSAVED WORK", items, over.draw))


def _write(draft: Draft, then: Then, path: Path | None = None) -> None:
    draft.save(path)
    if draft.path.name.lower() != INDEX:
        my_scenarios.add(draft.path)
    then()
