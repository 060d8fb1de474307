"""What a user's words name: a file, a pack's folder, an installed pack, or one scenario of a pack."""

from pathlib import Path

from ..engine.errors import StarclashError
from ..snapshot.snapshot import Snapshot
from ..text import Tell
from . import folders
from .files import GAME_ENDINGS, read_snapshot
from .library import installed_as, path_of_pack, read_any_pack
from .packs import ENDING, NAME_RULE, Pack, entry_of, is_scenario_name, scenario_name_for


def is_pack(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ENDING


def find_pack(words: str, tell: Tell) -> Path:
    """A .clashpack, a folder of sources, or an installed pack's name. If they could mean two, `tell` hears which."""
    path = folders.typed_path(words)
    if path.suffix.lower() == ENDING:
        return path
    if not path.is_dir():
        return path_of_pack(words)
    namesake = installed_as(words)
    if not namesake or namesake.resolve() == path.resolve():
        return path
    if folders.sources_in(path):
        tell(f"Using the folder {path.absolute()}, and not the installed pack {namesake}")
        return path
    tell(f"Using the installed pack {namesake}, since the folder {path.absolute()} holds no scenario")
    return namesake


def open_pack(words: str, tell: Tell) -> Pack:
    return read_any_pack(find_pack(words, tell), tell)


def path_of(words: str) -> Path | None:
    """The one game's file that is meant, if one is. A bare name may also be that of a save."""
    path = folders.typed_path(words)
    moved_autosave = folders.older_saves() / path.name
    for candidate in (path, folders.saves() / path, folders.saves() / f"{words}.clash", moved_autosave):
        if candidate.is_file() and not is_pack(candidate):
            return candidate
    is_a_files_name = path.suffix.lower() in GAME_ENDINGS and ":" not in path.name
    return path if is_a_files_name and not is_pack(path) else None


def is_one_game(words: str) -> bool:
    return path_of(words) is not None or (":" in words and not is_pack(Path(words)))


def open_game(words: str, tell: Tell, history: bool = True) -> Snapshot:
    if path := path_of(words):
        return read_snapshot(path, tell, history)
    name, colon, scenario = words.rpartition(":")
    pack = open_pack(name if colon and not Path(words).exists() else words, tell)
    if not colon and len(pack.entries) > 1:
        raise StarclashError(f"{words} is a pack: choose a scenario, as in {words}:{pack.entries[0].name}")
    return pack.open(pack.entry(scenario) if colon else pack.entries[0])


def name_in(words: str) -> str:
    """Of the one game that they mean: its file's, without the ending, or its scenario's."""
    path = path_of(words)
    return path.stem if path else words.rpartition(":")[2]


def as_pack(words: str, tell: Tell) -> Pack:
    """A pack, or one game as a pack of one."""
    if not is_one_game(words):
        return open_pack(words, tell)
    snapshot = open_game(words, tell)
    name = scenario_name_for(name_in(words))
    if not is_scenario_name(name):
        raise StarclashError(f"{words}: {name!r} cannot be a scenario's name: {NAME_RULE}")
    return Pack(Path(f"{name}{ENDING}"), snapshot.title or name, "", "", (entry_of(name, snapshot),))
