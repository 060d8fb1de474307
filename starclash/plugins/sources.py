"""The places that opponents come from. Listing them runs nobody's code."""

import importlib.util
from pathlib import Path
from typing import Literal, NamedTuple

from ..storage import folders
from .hooks import PROJECT

FIRST_REVISION = 1

_PACKAGE = "starclash_opponents"
_BUILT_IN = ("random_play", "aggressive", "original", "admiral", "sovereign")  # its modules that are ours


class Source(NamedTuple):
    kind: Literal["module", "file", "exec"]
    target: str  # an entry point's value, a path, or a command
    origin: str  # where it is from, in words
    built_in: bool = False
    folder: str = ""  # that holds its own files, if the target does not show that
    working_folder: str = ""  # of its process, if that is not ours
    import_path: tuple[str, ...] = ()  # further folders for its process to import from
    sealed: str = ""  # the id of a league's copy of its files, if it plays from that and is known by that alone


class Entry(NamedTuple):
    """An opponent that can be seated."""

    name: str
    summary: str
    source: Source
    rating: int | None = None
    revision: int = FIRST_REVISION  # of a built-in one, raised whenever its play changes
    options: str = ""
    defaults: tuple[tuple[str, bool | int | float | str], ...] = ()  # of a program's options, as it has declared them
    loaded: tuple[str, ...] = ()  # the files that a plugin read as it was loaded
    alias: str = ""  # what a league calls it, whatever it calls itself

    @property
    def label(self) -> str:
        """What tables and saves call it."""
        return self.alias or self.own_label

    @property
    def own_label(self) -> str:
        return f"{self.name}:{self.options}" if self.options else self.name


def built_in_sources() -> list[Source]:
    return [Source("module", f"{_PACKAGE}.{module}", "built in", built_in=True) for module in _BUILT_IN]


def other_sources() -> list[Source]:
    """In order of their claim to a name: the user's folder, the checkout's, installed packages."""
    import importlib.metadata  # slow to import

    beside_ours = [path for path in _plugins_in(_folder_of_ours()) if path.stem not in _BUILT_IN]
    files = [Source("file", str(path), str(path)) for path in [*_plugins_in(folders.opponents()), *beside_ours]]
    installed = [
        Source("module", point.value, f"package {point.dist.name if point.dist else point.name}")
        for point in importlib.metadata.entry_points(group=PROJECT)
    ]
    return [*files, *sorted(set(installed))]


def built_in_paths() -> list[Path]:
    ours = [path for path in _plugins_in(_folder_of_ours()) if path.stem in _BUILT_IN]
    return [_folder_of_ours() / "__init__.py", *ours]


def _folder_of_ours() -> Path:
    spec = importlib.util.find_spec(_PACKAGE)
    assert spec and spec.origin
    return Path(spec.origin).parent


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
