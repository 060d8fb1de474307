"""Who plays whom, and on which sector. Everything follows from the tournament's seed."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, combinations, count
from typing import NamedTuple

from ...engine.game import Game, begin
from ...engine.setup import new_game
from ...plugins.runner import USUAL, Runner
from ...plugins.sources import Entry
from ...storage import binary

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

    @property
    def sector(self) -> int:
        return self.number // 2

    def mirrored(self) -> "Fixture":
        """The same game, as `b` would number it."""
        return Fixture(self.b, self.a, self.number ^ 1)


@dataclass(frozen=True)
class Tournament:
    entries: tuple[Entry, ...]
    labels: tuple[str, ...]
    games: int  # for each pairing
    seed: int
    sizes: tuple[int, ...] = (12,)  # of the sectors, in turn
    depth: int = 58
    extra: tuple[int, int] = (0, 0)  # for `a` and `b`, whichever their seats
    fair: bool = True
    starts: tuple[bytes, ...] = field(default=(), repr=False)  # snapshots, played in turn in place of new sectors
    max_cycles: int = MAX_CYCLES
    adjudicate: bool = False
    gauntlet: bool = False
    runner: Runner = USUAL
    places: tuple[int, ...] = ()  # in a league, where the order of the entrants must not change their sectors

    @cached_property
    def pairings(self) -> list[tuple[int, int]]:
        pairs = combinations(range(len(self.entries)), 2)
        return [(a, b) for a, b in pairs if a == 0 or not self.gauntlet]

    def fixtures(self) -> Iterator[Fixture]:
        """Sector by sector, so that standings taken at any time are even-handed."""
        for first in range(0, self.games, 2):
            for a, b in self.pairings:
                candidates = Fixture(a, b, first), Fixture(a, b, first + 1)
                yield from filter(self.includes, candidates)

    def includes(self, fixture: Fixture) -> bool:
        return fixture[:2] in self.pairings and self._by_place(fixture).number < self.games

    def game(self, fixture: Fixture) -> Game:
        placed = self._by_place(fixture)
        seed = derived_seed(f"arena/{self.seed}/{placed.a}/{placed.b}/{fixture.sector}")
        if self.starts:
            start = binary.decode(self.starts[fixture.sector % len(self.starts)], "a start").game
            return begin(start.names, seed, start.sector, start.position, start.goal)
        extra = self.extra[::-1] if fixture.number % 2 else self.extra
        return _new_game(size_of(fixture, self.sizes), self.depth, seed, extra, self.fair)

    def _by_place(self, fixture: Fixture) -> Fixture:
        if not self.places:
            return fixture
        placed = Fixture(self.places[fixture.a], self.places[fixture.b], fixture.number)
        return placed.mirrored() if placed.a > placed.b else placed


def size_of(fixture: Fixture, sizes: Sequence[int]) -> int:
    return sizes[fixture.sector % len(sizes)]


def derived_seed(purpose: str) -> int:
    return int.from_bytes(hashlib.sha256(purpose.encode()).digest()[:16])


def labels_for(specs: Sequence[str], entries: Sequence[Entry]) -> tuple[str, ...]:
    """Their names and options; or, for two versions that share those, the words that they were asked for by."""
    labels: list[str] = []
    for spec, entry in zip(specs, entries):
        namesakes = {other.source for other in entries if other.label == entry.label}
        base = spec if len(namesakes) > 1 else entry.label
        candidates = chain([base], (f"{base}#{number}" for number in count(2)))
        labels.append(next(label for label in candidates if label not in labels))
    return tuple(labels)
