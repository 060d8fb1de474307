"""The names that a new opponent of the user's may take."""

from ..engine.errors import StarclashError
from ..storage import folders
from ..text import is_word_character
from . import discovery


def check_spelling(name: str) -> None:
    """The name also becomes a file's, and goes into Python source."""
    is_word = all(map(is_word_character, name.replace("-", "")))
    if not (is_word and name[:1].isalpha() and len(name) <= 32):
        raise StarclashError(
            f"{name!r} cannot be an opponent's name: use up to 32 letters, digits, - and _, and begin with a letter"
        )


def check_unclaimed(name: str) -> None:
    file, folder = folders.opponents() / f"{name}.py", folders.opponents() / name
    if file.exists():
        raise StarclashError(f"{file} exists already: choose another name")
    if folder.is_file() or folders.listing(folder):
        raise StarclashError(f"{folder} exists already: choose another name")
    if taken := discovery.catalogue().named(name):
        raise StarclashError(
            f"there is an opponent named {taken.name} already ({taken.source.origin}): choose another name"
        )
