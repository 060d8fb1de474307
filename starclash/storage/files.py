"""Opening and writing one game, in the format that its file's ending names."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.game import Game
from ..snapshot.seats import OpponentSeat
from ..snapshot.snapshot import Snapshot
from . import binary, disk
from .disk import BadFile

GAME_ENDINGS = (".clash", ".toml", ".gam")
MAX_GAM = 2**20
_PROGRAM = OpponentSeat("program")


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
    if path.suffix.lower() in (".gam", ".clashpack"):
        raise BadFile(path, "a game is written as .clash or .toml")
    disk.write(path, as_text(snapshot, path) if path.suffix.lower() == ".toml" else as_binary(snapshot, path))


def as_binary(snapshot: Snapshot, target: object) -> bytes:
    """Raises BadFile unless the bytes read back as the same game. `target` is named in the refusal."""
    data = binary.encode(snapshot)
    _require_same(snapshot, lambda: binary.decode(data, "as written"), target)
    return data


def as_text(snapshot: Snapshot, target: object) -> bytes:
    """Raises BadFile unless the bytes read back as the same game. `target` is named in the refusal."""
    from .toml_reader import from_toml
    from .toml_writer import to_toml

    data = to_toml(snapshot).encode(errors="replace")
    _require_same(snapshot, lambda: from_toml(data, "as written", lambda warning: None), target)
    return data


def _require_same(snapshot: Snapshot, read_back: Callable[[], Snapshot], target: object) -> None:
    try:
        copy = read_back()
    except StarclashError as error:
        raise BadFile(target, f"not written, since it could not be read again: {error}") from None
    if not copy.scenario.seeded:
        copy = replace(copy, game=replace(copy.game, seed=snapshot.game.seed))
    parts = {"game or names": "game", "title": "title", "seats": "seats", "briefing, hints or solution": "scenario"}
    for words, part in parts.items():
        if getattr(copy, part) != getattr(snapshot, part):
            raise BadFile(target, f"not written, since this format would change its {words}")


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a `.clash`, `.toml` or 1983 `.gam` file."""
    snapshot = read_snapshot(Path(path))
    return replace(snapshot.game, confidential=bool(snapshot.game.turns) and snapshot.has_secrets)


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Writes a game with its whole record, as text if the name ends in `.toml`."""
    if not isinstance(game, Game):
        raise StarclashError(f"save takes a Game and then a path, not {type(game).__name__}")
    snapshot = Snapshot(game)
    if game.turns and not game.outcome and not game.confidential:
        snapshot = snapshot.with_seat(0, _PROGRAM)  # no person has played it, so it keeps no secrets from one
    write_snapshot(snapshot, Path(path))
