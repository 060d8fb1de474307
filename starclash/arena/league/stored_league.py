"""A league's tournament.json: its rounds, its members and the uploads that it has refused. Anyone may read it."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, structs

from ...plugins.digests import digest_of_text
from ...storage import binary, folders
from ...storage.best_results import fingerprint
from ...storage.disk import BadFile
from ..first_formats import league_in_format_2
from ..games.schedule import Tournament
from ..json_files import DAMAGE, read_json, write_json
from .members import Id, Member

TITLE = "Starclash league"


class Terms(Struct):
    """The settings that shape a game."""

    systems: tuple[int, ...]
    depth: int
    fair: bool
    max_cycles: int
    extra: tuple[int, int]
    sectors: str = ""  # a digest of a pack's starts
    adjudicate: bool = False

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        return cls(
            systems=tuple(map(int, tournament.sizes)),
            depth=int(tournament.depth),
            fair=bool(tournament.fair),
            max_cycles=tournament.max_cycles,
            extra=(int(tournament.extra[0]), int(tournament.extra[1])),
            sectors=digest_of_starts(tournament),
            adjudicate=bool(tournament.adjudicate),
        )

    def unlike(self, other: Self) -> list[str]:
        return [name for name in self.__struct_fields__ if getattr(self, name) != getattr(other, name)]


class RollCall(Struct):
    """The members who played together, in the order of their entry."""

    date: str | None
    members: Annotated[list[int], Meta(min_length=2)]


class Round(Struct):
    id: Id
    seed: Annotated[str, Meta(pattern=r"^[0-9]{1,39}\Z")] | None  # it is published once the round is complete
    terms: Terms
    roll_calls: Annotated[list[RollCall], Meta(min_length=1)]  # one more whenever other members play in it
    is_complete: bool = False


class Refusal(Struct):
    name: str
    date: str
    cause: str
    playing: int | None = None  # the version that plays in the upload's place
    is_current: bool = True


class StoredLeague(Struct):
    format: Literal[1, 2]  # one that was read from format 1 says so until its games are made public
    id: Id  # finds its private folder
    title: str = TITLE
    rounds: list[Round] = []
    members: list[Member] = []
    refusals: list[Refusal] = []

    def __post_init__(self) -> None:
        called = {number for each in self.rounds for roll_call in each.roll_calls for number in roll_call.members}
        if not called <= set(range(len(self.members))):
            raise ValueError("a round has a member that is not listed")

    def write(self, folder: Path) -> None:
        rounds = [each if each.is_complete else structs.replace(each, seed=None) for each in self.rounds]
        members = [structs.replace(member, fingerprint=None, spec="") for member in self.members]
        write_json(folder / folders.LEAGUE_SETTINGS, structs.replace(self, rounds=rounds, members=members))


def is_a_league(folder: Path) -> bool:
    return (folder / folders.LEAGUE_SETTINGS).exists()


def stored_league(folder: Path) -> StoredLeague:
    path = folder / folders.LEAGUE_SETTINGS
    try:
        return read_json(path, StoredLeague, partial(league_in_format_2, folder))
    except DAMAGE as error:
        raise BadFile(path, f"the file is damaged, or from a newer starclash: {error}") from None


def digest_of_starts(tournament: Tournament) -> str:
    """It does not depend on how this release stores them."""
    fingerprints = [fingerprint(binary.decode(start, "a start")) for start in tournament.starts]
    return digest_of_text(" ".join(fingerprints)) if fingerprints else ""
