"""The name that is offered for a scenario's file."""

import os
import re
from pathlib import Path

from ..storage import disk, drafts
from ..storage.my_scenarios import UNTITLED
from ..storage.packs import is_scenario_name, scenario_name_for
from .draft import Draft

_DROPPED = re.compile("['\u2019\ufe0e\ufe0f\u20e3]")  # apostrophes, and the marks that an emoji would leave behind
_LONGEST = 36  # characters, which leaves room for a number within a scenario's name


def name_from(title: str) -> str:
    """Such as adas-last-stand. It is empty for a title with no letter or digit."""
    words = _DROPPED.sub("", title).replace("-", " ").lower()
    name = scenario_name_for(words)[:_LONGEST].rstrip("-")
    is_reserved = name and not is_scenario_name(name)
    return f"my-{name}" if is_reserved else name


def free_path(name: str) -> Path:
    """In the current folder."""
    return disk.free_name(Path.cwd() / f"{name_from(name) or name_from(UNTITLED)}.toml", _is_taken)


def offered_path(draft: Draft) -> Path:
    """From its title, beside the file that it has or was meant for. No other file or unsaved work has that name."""

    def is_anothers(path: Path) -> bool:
        return _is_taken(path) if path != draft.path else os.path.lexists(path)

    title = str(draft.document.get("title") or UNTITLED)
    name = name_from(title) if title != UNTITLED else ""
    return disk.free_name(draft.path.with_name(f"{name or draft.path.stem}.toml"), is_anothers)


def _is_taken(path: Path) -> bool:
    return os.path.lexists(path) or drafts.kept_for(path.resolve()) is not None
