"""The places that opponents come from. Listing them runs nobody's code."""

import importlib.util
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..storage import folders
from .hooks import PROJECT

FIRST_REVISION = 1

_PACKAGE = "starclash_opponents"
# The first release did not have these, so a user's own opponent may have the name already.
_LATECOMERS = {f"{_PACKAGE}.sovereign"}


class Source(NamedTuple):
    kind: Literal["module", "file", "exec"]
    target: str  # an entry point's value, a path, or a command
    origin: str  # where it is from, in words
    built_in: bool = False
    working_folder: str = ""  # of its process, if that is not ours


class Entry(NamedTuple):
    """An opponent that can be seated."""

    name: str
    summary: str
    source: Source
    rating: int | None = None
    revision: int = FIRST_REVISION  # of a built-in one, raised whenever its play changes
    options: str = ""

    @property
    def label(self) -> str:
        """What tables and saves call it."""
        return f"{self.name}:{self.options}" if self.options else self.name


def built_in_sources() -> list[Source]:
    return [source for source in _beside_the_game() if source.built_in]


def reserved_sources() -> list[Source]:
    """The built-in opponents whose names no other may take."""
    return [source for source in built_in_sources() if source.target not in _LATECOMERS]


def all_sources() -> list[Source]:
    """In order of their claim to a name."""
    latecomers = [source for source in built_in_sources() if source.target in _LATECOMERS]
    return [*reserved_sources(), *other_sources(), *latecomers]


def other_sources() -> list[Source]:
    """In order of their claim to a name: the user's folder, the checkout's, installed packages."""
    import importlib.metadata  # slow to import

    dropped = [Source("file", str(path), str(path)) for path in _plugins_in(folders.opponents())]
    installed = [
        Source("module", point.value, f"package {point.dist.name if point.dist else point.name}")
        for point in importlib.metadata.entry_points(group=PROJECT)
    ]
    beside = [source for source in _beside_the_game() if not source.built_in]
    return [*dropped, *beside, *sorted(set(installed))]


def _beside_the_game() -> Iterator[Source]:
    spec = importlib.util.find_spec(_PACKAGE)
    for folder in (spec and spec.submodule_search_locations) or []:
        for path in _plugins_in(Path(folder)):
            if _is_built_in(path):
                yield Source("module", f"{_PACKAGE}.{path.stem}", "built in", built_in=True)
            else:
                yield Source("file", str(path), str(path))


def _is_built_in(path: Path) -> bool:
    """Ours say so in their first line, with their own file name, so that a copy is not taken for one."""
    try:
        with entry_file(path).open(encoding="utf-8", errors="replace") as file:
            return file.readline().strip() == f"# Built in: {path.name}"
    except OSError:
        return False


def _plugins_in(folder: Path) -> list[Path]:
    return [
        path
        for path in folders.listing(folder)
        if not path.name.startswith("_")
        and entry_file(path).is_file()
        and (path.is_dir() or path.suffix.lower() == ".py")
    ]


def entry_file(path: Path) -> Path:
    return path / "__init__.py" if path.is_dir() else path
