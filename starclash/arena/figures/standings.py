"""The running totals of a tournament. Their size does not grow with the number of games."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..examples import MOST_KEPT
from ..games.result import BINS_PER_DECADE, Result, Showing
from ..games.schedule import Fixture, Tournament

FileOfGame = Callable[[], Path | None]

MOST_CRASHES = MOST_KEPT // 2  # that are listed


@dataclass
class Pairing:
    """As seen by its first entrant."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0
    # A sector's two games are not independent, so the statistics count sectors, by their mean score.
    whole_sectors: Counter[float] = field(default_factory=Counter)
    half_sectors: dict[int, float] = field(default_factory=dict)  # the first game's score, until the second's comes

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws + self.unfinished

    @property
    def score(self) -> float:
        return (self.wins + (self.draws + self.unfinished) / 2) / self.games if self.games else 0.5

    @property
    def sectors(self) -> dict[float, float]:
        counts: dict[float, float] = {score: self.whole_sectors[score] for score in (0, 0.25, 0.5, 0.75, 1)}
        for score in self.half_sectors.values():
            counts[score] += 0.5
        return counts

    def add(self, result: Result) -> None:
        score, sector = result.score, result.fixture.sector
        if result.unfinished:
            self.unfinished += 1
        elif score == 1:
            self.wins += 1
        elif score == 0:
            self.losses += 1
        else:
            self.draws += 1
        if sector in self.half_sectors:
            self.whole_sectors[(self.half_sectors.pop(sector) + score) / 2] += 1
        else:
            self.half_sectors[sector] = score


@dataclass
class Entrant:
    times: Counter[int] = field(default_factory=Counter)
    slowest: float = 0
    illegal: int = 0
    forfeits: Counter[str] = field(default_factory=Counter)
    complaint: str = ""
    complaint_replay: Path | None = None
    first_loss: Path | None = None

    def add(self, showing: Showing, file: FileOfGame) -> None:
        is_first_forfeit = showing.forfeit and not self.forfeits
        if showing.complaint and (is_first_forfeit or not self.complaint):
            self.complaint, self.complaint_replay = showing.complaint, file()
        self.times.update(showing.times)
        self.slowest = max(self.slowest, showing.slowest)
        self.illegal += showing.illegal
        if showing.forfeit:
            self.forfeits[showing.forfeit] += 1

    @property
    def median(self) -> float:
        """Seconds for a cycle, to within the width of a bin."""
        left = self.times.total() / 2
        for size in sorted(self.times):
            if (left := left - self.times[size]) <= 0:
                return min(10 ** (size / BINS_PER_DECADE), self.slowest)
        return 0


class Crash(NamedTuple):
    fixture: Fixture
    side: int
    cycles_played: int
    replay: Path


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.pairings = {pair: Pairing() for pair in tournament.pairings}
        self.entrants = [Entrant() for _ in tournament.entries]
        self.crashes: list[Crash] = []
        self.games = self.cycles = self.adjudicated = 0

    def add(self, result: Result, file: FileOfGame) -> None:
        self.pairings[result.fixture.a, result.fixture.b].add(result)
        self.games += 1
        self.cycles += result.cycles
        self.adjudicated += result.adjudicated
        for side, (index, showing) in enumerate(zip(result.fixture.seats, result.showings)):
            entrant = self.entrants[index]
            entrant.add(showing, file)
            if index == result.loser and not entrant.first_loss:
                entrant.first_loss = file()
            if showing.forfeit and len(self.crashes) < MOST_CRASHES and (replay := file()):
                self.crashes.append(Crash(result.fixture, side, result.cycles, replay))
