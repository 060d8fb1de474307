"""The packs on this computer: the built-in ones, and those in the user's folder."""

import importlib.util
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..text import folded, suggestion
from . import folders
from .best_results import best, fingerprint
from .disk import BadFile
from .packs import ENDING, Pack, PackEntry, name_of_pack, read_pack


def built_in_paths() -> list[Path]:
    spec = importlib.util.find_spec("starclash_scenarios")
    places = (spec and spec.submodule_search_locations) or []
    return [path for place in places for path in folders.listing(Path(place)) if path.suffix == ENDING]


def installed_paths() -> list[Path]:
    """Packs, and folders of sources. A pack comes before a folder of its name."""
    paths = folders.listing(folders.scenarios())
    return [path for path in paths if path.suffix.lower() == ENDING] + [path for path in paths if _is_source(path)]


def each_pack() -> Iterator[Pack | BadFile]:
    """One at a time, the built-in ones first. One that has to be skipped gives the reason in its place."""
    claimed: dict[str, Path] = {}
    for path in (*built_in_paths(), *installed_paths()):
        owner = claimed.setdefault(folded(name_of_pack(path)), path)
        try:
            if owner != path:
                raise BadFile(path, f"its name is taken by {owner}: rename the file")
            yield read_any_pack(path)
        except BadFile as error:
            yield error
        except StarclashError:
            yield BadFile(path, "its files have mistakes, which starclash scenarios check lists")
    for path in folders.listing(folders.scenarios()):
        if path.suffix.lower() in (".toml", ".clash", ".zip") and not path.is_dir():
            yield BadFile(path, "only packs and their folders belong here: starclash scenarios add makes one")


def find_packs() -> tuple[list[Pack], list[BadFile]]:
    """The packs, and why any were skipped."""
    found = list(each_pack())
    return [each for each in found if isinstance(each, Pack)], [each for each in found if isinstance(each, BadFile)]


class Place(NamedTuple):
    pack: Pack
    entry: PackEntry


def place_of(fingerprints: Container[str]) -> Place | None:
    """The first scenario that has one of them."""
    for pack in each_pack():
        if isinstance(pack, BadFile):
            continue
        for entry in pack.entries:
            with suppress(BadFile):
                if fingerprint(pack.open(entry)) in fingerprints:
                    return Place(pack, entry)
    return None


def is_won(pack: Pack, entry: PackEntry) -> bool:
    """Against the scenario's own opponent. One that is damaged is not."""
    try:
        scenario = pack.open(entry)
    except BadFile:
        return False
    result = best(fingerprint(scenario), scenario.seats)
    return result is not None and result.won


def installed_as(name: str) -> Path | None:
    """A built-in pack comes first."""
    paths = [*built_in_paths(), *installed_paths()]
    return next((path for path in paths if folded(name_of_pack(path)) == folded(name)), None)


def path_of_pack(name: str) -> Path:
    if path := installed_as(name):
        return path
    names = {folded(name_of_pack(path)) for path in (*built_in_paths(), *installed_paths())}
    raise StarclashError(f"there is no file or pack named {name!r}: {suggestion(name, names)}")


def pack_named(name: str) -> Pack:
    return read_any_pack(path_of_pack(name))


def _is_source(path: Path) -> bool:
    return path.is_dir() and path.name != "__MACOSX"


def read_any_pack(path: Path, tell: Callable[[str], object] = lambda note: None) -> Pack:
    if not path.is_dir():
        return read_pack(path)
    from .pack_source import read_folder  # the text formats are kept out of start-up

    return read_folder(path, tell)
