"""How far the player has come through the lessons."""

from typing import NamedTuple

from ...storage.library import is_won, pack_named
from ...storage.packs import Pack, PackEntry

ACADEMY = "academy"  # their pack


class Lesson(NamedTuple):
    pack: Pack
    entry: PackEntry
    number: int

    def __str__(self) -> str:
        return f"lesson {self.number} of {len(self.pack.entries)}: {self.entry.title}"


def lessons() -> list[Lesson]:
    pack = pack_named(ACADEMY)
    return [Lesson(pack, entry, number) for number, entry in enumerate(pack.entries, 1)]


def next_lesson() -> Lesson | None:
    """The first that has not been won."""
    return next((lesson for lesson in lessons() if not is_won(lesson.pack, lesson.entry)), None)
