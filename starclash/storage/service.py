"""The service record on disk. Each game has a small file of its own, so no kill or second game can spoil another's."""

from contextlib import suppress
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from . import disk, folders
from .disk import BadFile

_LARGEST = 2**20


class Company(StrEnum):
    OPPONENT = "opponent"
    KEYBOARD = "keyboard"
    NETWORK = "network"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class ServedGame(msgspec.Struct, frozen=True, kw_only=True):
    """Pairs are the player's, then the other side's. Of two people at one keyboard, the player is the first."""

    version: Literal[1] = 1
    ended_at: Annotated[float, msgspec.Meta(ge=0, le=2**34)]
    title: str
    company: Company
    opponent: str  # or the other person's side
    built_in: bool
    start: str  # the same for every game from one start and seed
    systems: int
    fair: bool
    holdings: tuple[int, int]  # systems at the start
    scenario: str | None  # its fingerprint
    daily: date | None
    aids: tuple[str, ...]
    result: Result
    cycles: int  # that were resolved


class Served(NamedTuple):
    games: list[ServedGame]  # oldest first
    damaged: list[BadFile]


def served() -> Served:
    found = Served([], [])
    for path in folders.listing(_folder()):
        try:
            found.games.append(msgspec.json.decode(disk.read(path, _LARGEST), type=ServedGame))
        except BadFile as error:
            found.damaged.append(error)
        except (msgspec.DecodeError, UnicodeError) as error:
            found.damaged.append(BadFile(path, f"damaged, or from a later release: {error}"))
    found.games.sort(key=lambda game: game.ended_at)
    return found


def add(name: str, game: ServedGame) -> None:
    """The first entry under a name stands."""
    path = _folder() / f"{name}.json"
    if not path.exists():
        disk.write(path, msgspec.json.encode(game))


def looked_at() -> set[str]:
    """Digests of the saves that need not be opened again. It only saves time, so a damaged list counts as none."""
    with suppress(BadFile, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(disk.read(_folder() / ".looked-at"), type=set[str])
    return set()


def note_looked_at(digests: set[str]) -> None:
    with suppress(BadFile):
        disk.write(_folder() / ".looked-at", msgspec.json.encode(sorted(digests)))


def _folder() -> Path:
    return folders.home() / "service"
