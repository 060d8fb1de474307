"""The service record on disk. Each game has a small file of its own, so no kill or second game can spoil another's."""

from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from . import disk, folders
from .disk import BadFile

_LARGEST = 2**20
_DAY = 24 * 60 * 60
# What the built-in opponents were worth for as long as entries did not say so. These never change.
_FIRST_RATINGS = {
    "random": 0,
    "aggressive": 550,
    "original": 750,
    "captain": 950,
    "commodore": 1150,
    "admiral": 1300,
    "sovereign": 1450,
}

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Company(StrEnum):
    OPPONENT = "opponent"
    KEYBOARD = "keyboard"
    NETWORK = "network"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"

    @property
    def score(self) -> float:
        return {Result.WON: 1.0, Result.DRAWN: 0.5, Result.LOST: 0.0}[self]


class ServedGame(msgspec.Struct, frozen=True, kw_only=True):
    """Pairs are the player's, then the other side's. Of two people at one keyboard, the player is the first."""

    version: Literal[1, 2] = 1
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

    # Since version 2
    first_cycle: int = 1  # a scenario may begin later
    utc_offset: Annotated[int, msgspec.Meta(gt=-_DAY, lt=_DAY)] | None = None  # in seconds, where it was played
    rated_as: Result | None = None
    played_out: bool = True  # if not, it was given up when it was clearly lost
    streak_day: date | None = None  # the day that it earned
    held: tuple[int, ...] = ()  # systems, in the course of a daily sector
    chances: tuple[Percent, ...] = ()  # of winning it, likewise
    by_surrender: bool = False  # of an opponent
    opponent_rating: int | None = None  # of a built-in one, when the game was played

    @property
    def is_ratable(self) -> bool:
        """As far as its set-up goes."""
        return self.built_in and self.fair and not self.scenario

    @property
    def last_cycle(self) -> int:
        """The one that its final screen shows."""
        return self.first_cycle + self.cycles

    @property
    def ended_on(self) -> date:
        return self.date_there(self.ended_at)

    def date_there(self, moment: float) -> date:
        """Where the game was played, or here if that is unknown."""
        zone = None if self.utc_offset is None else timezone(timedelta(seconds=self.utc_offset))
        return datetime.fromtimestamp(moment, zone).date()


class Served(NamedTuple):
    games: list[ServedGame]  # oldest first
    damaged: list[BadFile]


def served() -> Served:
    found = Served([], [])
    for path in folders.listing(_folder()):
        try:
            found.games.append(_read(path))
        except BadFile as error:
            found.damaged.append(error)
    found.games.sort(key=lambda game: game.ended_at)
    return found


def served_from(start: str) -> dict[str, ServedGame]:
    """By name. Each name begins with its game's start."""
    found = {}
    for path in _folder().glob(f"{start}-*.json"):
        with suppress(BadFile):
            found[path.stem] = _read(path)
    return found


def write(name: str, game: ServedGame) -> None:
    disk.write(_folder() / f"{name}.json", msgspec.json.encode(game))


def _read(path: Path) -> ServedGame:
    try:
        game = msgspec.json.decode(disk.read(path, _LARGEST), type=ServedGame)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadFile(path, f"damaged, or from a later release: {error}") from None
    if game.version == 1:
        game = _from_version_1(game)
    if game.built_in and game.opponent_rating is None:
        game = msgspec.structs.replace(game, opponent_rating=_FIRST_RATINGS.get(game.opponent))
    return game


def _from_version_1(game: ServedGame) -> ServedGame:
    """It keeps the rating that it had. Its time zone is unknown, so it earns its day if it was on time in any."""
    if game.is_ratable and game.cycles and not game.aids:
        game = msgspec.structs.replace(game, rated_as=game.result)
    if game.daily:
        furthest_west, furthest_east = (
            datetime.fromtimestamp(game.ended_at, timezone(timedelta(hours=hours))).date() for hours in (-12, 14)
        )
        if game.daily <= furthest_east and (furthest_west - game.daily).days <= 1:
            game = msgspec.structs.replace(game, streak_day=game.daily)
    return game


def _folder() -> Path:
    return folders.home() / "service"
