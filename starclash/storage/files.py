"""Opening and writing one game, in the format that its file's ending names."""

import os
from collections.abc import Callable
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.game import Game
from . import binary, disk
from .disk import BadFile
from .snapshot import Snapshot

MAX_GAM = 2**20


def read_snapshot(path: Path, tell: Callable[[str], object] = lambda note: None, history: bool = True) -> Snapshot:
    """`tell` hears of whatever had to be assumed, or looks amiss but does no harm.

    Without `history`, a text file's position need not follow from its history.
    """
    # The text formats are imported on demand, to keep them out of every start-up.
    if path.suffix.lower() == ".toml":
        from .toml_reader import from_toml

        return from_toml(disk.read(path), path, tell, history)
    if path.suffix.lower() == ".gam":
        from .gam import from_gam

        return from_gam(disk.read(path, MAX_GAM), path, tell)
    return binary.decode(disk.read(path), path)


def write_snapshot(snapshot: Snapshot, path: Path) -> None:
    if path.suffix.lower() == ".toml":
        from .toml_writer import to_toml

        disk.write(path, to_toml(snapshot).encode(errors="replace"))
    elif path.suffix.lower() in (".gam", ".clashpack"):
        raise BadFile(path, "a game is written as .clash or .toml")
    else:
        disk.write(path, binary.encode(snapshot))


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a `.clash`, `.toml` or 1983 `.gam` file."""
    return read_snapshot(Path(path)).game


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Writes a game with its whole record, as text if the name ends in `.toml`."""
    if not isinstance(game, Game):
        raise StarclashError(f"save takes a Game and then a path, not {type(game).__name__}")
    write_snapshot(Snapshot(game), Path(path))
