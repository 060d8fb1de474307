"""How far the player has come from each start. A save cannot say: it may be an old copy or someone else's."""

from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import msgspec

from . import disk, folders
from .disk import BadFile
from .service import ServedGame


class Stake(IntEnum):
    """Which results of a game would be rated. It can only fall."""

    NOTHING = 0
    LOSS = 1  # the player has gone back, or begun again
    EVERYTHING = 2


class Progress(msgspec.Struct, frozen=True, omit_defaults=True):
    """Positions are known by their digests."""

    reached: tuple[str, ...] = ()  # every position that the player has played their own way to
    latest: tuple[str, ...] = ()  # where play stopped: one position, or two while the autosave is being written
    opponents: tuple[str, ...] = ()  # by side, once a cycle has been played
    aids: tuple[str, ...] = ()
    stake: Stake = Stake.EVERYTHING
    if_given_up: ServedGame | None = None  # the loss to enter, while a rated game stands clearly lost
    autosave: str = ""  # its file's name


def read_progress(start: str) -> Progress:
    """Without it nothing is lost but the proof that a game is the player's own, so a damaged file counts as none."""
    with suppress(BadFile, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(disk.read(_path(start)), type=Progress)
    return Progress()


def write_progress(start: str, progress: Progress) -> None:
    disk.write(_path(start), msgspec.json.encode(progress))


def folder() -> Path:
    return folders.home() / "progress"


def _path(start: str) -> Path:
    return folder() / f"{start}.json"
