"""Key to frame in the editor, in a real pty. Each change is checked, and kept on disk, before its frame."""

from collections.abc import Iterator

import starclash
from starclash.storage import folders
from tests.terminals import Pty

from ._watching import frame, settle, spread
from .screen import press

ROUNDS = 5
_LEFT, _UP = "\x1b[D", "\x1b[A"
TOURS = {
    "selecting": list("bcdefgha"),
    "moving and undoing": ["f", *["RIGHT", "DOWN", _LEFT, _UP] * 5, " ", " ", "u", "y", "u"],
    "typing a briefing": ["F1", "DOWN", "ENTER", *"Hold the line until help comes."],
}


def measure() -> Iterator[tuple[str, str]]:
    for systems in (8, 20):
        for name, keys in TOURS.items():
            times = []
            for attempt in range(ROUNDS):
                path = folders.home() / f"{name}-{systems}-{attempt}.toml"
                starclash.save(starclash.new_game(systems, seed=1 + attempt), path)
                with Pty("edit", path) as editor:
                    frame(editor)
                    settle(editor, 0.3)
                    times += [press(editor, key)[0] for key in keys]
            yield f"{name}, {systems} systems", spread(times)
