"""Who plays whom, and on which sector. Everything follows from the tournament's seed."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine.game import Game
from ..engine.setup import new_game
from ..plugins.limits import TIME_LIMIT
from ..plugins.sources import Entry

MAX_CYCLES = 300

_new_game = lru_cache(maxsize=1)(new_game)  # a sector is played twice running


class Fixture(NamedTuple):
    """Game `number` between entrants `a` and `b`. An odd number replays the sector with the seats swapped."""

    a: int
    b: int
    number: int

    @property
    def seats(self) -> tuple[int, int]:
        return (self.b, self.a) if self.number % 2 else (self.a, self.b)


@dataclass(frozen=True)
class Tournament:
    entries: tuple[Entry, ...]
    labels: tuple[str, ...]
    games: int  # for each pairing
    seed: int
    systems: int = 12
    depth: int = 58
    extra: tuple[int, int] = (0, 0)  # for `a` and `b`, whichever their seats
    fair: bool = True
    max_cycles: int = MAX_CYCLES
    time_limit: float = TIME_LIMIT
    trust: bool = False

    @property
    def pairings(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.entries)), 2))

    def fixtures(self) -> Iterator[Fixture]:
        """Sector by sector, so that standings taken at any time are even-handed."""
        for first in range(0, self.games, 2):
            for a, b in self.pairings:
                yield from (Fixture(a, b, number) for number in range(first, min(first + 2, self.games)))

    def game(self, fixture: Fixture) -> Game:
        digest = hashlib.sha256(f"arena/{self.seed}/{fixture.a}/{fixture.b}/{fixture.number // 2}".encode()).digest()
        extra = self.extra[::-1] if fixture.number % 2 else self.extra
        return _new_game(self.systems, self.depth, int.from_bytes(digest[:16]), extra, self.fair)


def labels_for(specs: Sequence[str], entries: Sequence[Entry]) -> tuple[str, ...]:
    """Their names; or, for two versions that share one, the words that they were asked for by."""
    labels: list[str] = []
    for spec, entry in zip(specs, entries):
        namesakes = {other.source for other in entries if other.name == entry.name}
        label = base = spec if len(namesakes) > 1 else entry.name
        while label in labels:
            label = f"{base}#{sum(other.startswith(base) for other in labels) + 1}"
        labels.append(label)
    return tuple(labels)
