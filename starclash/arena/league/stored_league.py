"""A league's tournament.json: the settings that shape its games, and its members."""

from pathlib import Path
from typing import Literal, Self

import msgspec

from ...plugins.digests import digest_of_text
from ...storage import binary, folders
from ...storage.best_results import fingerprint
from ...storage.disk import BadFile
from ..first_formats import league_in_format_2
from ..games.schedule import Tournament
from ..json_files import DAMAGE, read_json, write_json
from .members import Member


class StoredLeague(msgspec.Struct, kw_only=True):
    format: Literal[2]
    seed: str
    systems: int
    depth: int
    fair: bool
    max_cycles: int
    extra: tuple[int, int]
    sectors: str = ""  # a digest of a pack's starts
    adjudicate: bool = False
    members: list[Member]

    @classmethod
    def of(cls, tournament: Tournament, members: list[Member]) -> Self:
        return cls(
            format=2,
            seed=str(tournament.seed),
            systems=int(tournament.systems),
            depth=int(tournament.depth),
            fair=bool(tournament.fair),
            max_cycles=tournament.max_cycles,
            extra=(int(tournament.extra[0]), int(tournament.extra[1])),
            sectors=digest_of_starts(tournament),
            adjudicate=bool(tournament.adjudicate),
            members=members,
        )

    def settings_unlike(self, other: Self) -> list[str]:
        settings = [name for name in self.__struct_fields__ if name != "members"]
        return [name for name in settings if getattr(self, name) != getattr(other, name)]

    def write(self, folder: Path) -> None:
        write_json(folder / folders.LEAGUE_SETTINGS, self)


def stored_league(folder: Path) -> StoredLeague | None:
    path = folder / folders.LEAGUE_SETTINGS
    if not path.exists():
        return None
    try:
        stored = read_json(path, StoredLeague, league_in_format_2)
        int(stored.seed)
    except DAMAGE as error:
        raise BadFile(path, f"the file is damaged, or from a newer starclash: {error}") from None
    return stored


def digest_of_starts(tournament: Tournament) -> str:
    """It does not depend on how this release stores them."""
    fingerprints = [fingerprint(binary.decode(start, "a start")) for start in tournament.starts]
    return digest_of_text(" ".join(fingerprints)) if fingerprints else ""
