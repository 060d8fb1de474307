"""The running totals of a tournament. Their size does not grow with the number of games."""

from collections import Counter
from dataclasses import dataclass, field

from .referee import BINS_PER_DECADE, Result
from .schedule import Fixture, Tournament


@dataclass
class Pairing:
    """As seen by its first entrant."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0
    # A sector's two games are not independent, so the statistics count sectors, by their mean score.
    whole_sectors: Counter[float] = field(default_factory=Counter)
    half_sector: float | None = None

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws + self.unfinished

    @property
    def score(self) -> float:
        return (self.wins + (self.draws + self.unfinished) / 2) / self.games if self.games else 0.5

    @property
    def sectors(self) -> dict[float, float]:
        counts: dict[float, float] = {score: self.whole_sectors[score] for score in (0, 0.25, 0.5, 0.75, 1)}
        if self.half_sector is not None:
            counts[self.half_sector] += 0.5
        return counts

    def add(self, result: Result) -> None:
        score = 0.5 if result.winner is None else float(result.winner == result.fixture.a)
        self.wins += score == 1
        self.losses += score == 0
        self.draws += score == 0.5 and not result.unfinished
        self.unfinished += result.unfinished
        if self.half_sector is None:
            self.half_sector = score
        else:
            self.whole_sectors[(self.half_sector + score) / 2] += 1
            self.half_sector = None


@dataclass
class Entrant:
    times: Counter[int] = field(default_factory=Counter)
    slowest: float = 0
    illegal: int = 0
    forfeits: Counter[str] = field(default_factory=Counter)
    complaint: str = ""
    complained_of: Fixture | None = None
    complaint_replay: str | None = None  # the file that holds that game
    first_loss: Fixture | None = None
    replay: str | None = None  # the file that holds that loss

    @property
    def median(self) -> float:
        """Seconds for a cycle, to within the width of a bin."""
        left = self.times.total() / 2
        for size in sorted(self.times):
            if (left := left - self.times[size]) <= 0:
                return min(10 ** (size / BINS_PER_DECADE), self.slowest)
        return 0


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.pairings = {pair: Pairing() for pair in tournament.pairings}
        self.entrants = [Entrant() for _ in tournament.entries]
        self.games = self.cycles = 0

    def add(self, result: Result) -> None:
        self.pairings[result.fixture.a, result.fixture.b].add(result)
        self.games += 1
        self.cycles += result.cycles
        for index, showing in zip(result.fixture.seats, result.showings):
            entrant = self.entrants[index]
            is_first_forfeit = showing.forfeit and not entrant.forfeits
            if showing.complaint and (is_first_forfeit or not entrant.complaint):
                entrant.complaint, entrant.complained_of = showing.complaint, result.fixture
            entrant.times.update(showing.times)
            entrant.slowest = max(entrant.slowest, showing.slowest)
            entrant.illegal += showing.illegal
            entrant.forfeits.update([showing.forfeit] if showing.forfeit else [])
            if index == result.loser:
                entrant.first_loss = entrant.first_loss or result.fixture
