"""The names that a new opponent of the user's may take."""

import re

from ..engine.errors import StarclashError
from ..storage import folders
from . import discovery


def check_spelling(name: str) -> None:
    """The name also becomes a file's, and goes into Python source."""
    if not re.fullmatch(r"[^\W\d_][\w-]{0,31}", name):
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
