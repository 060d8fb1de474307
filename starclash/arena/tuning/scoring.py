"""How one variant of an opponent scores against its rivals."""

import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...plugins.options import Value, worded
from ...plugins.sources import Entry
from ..games.schedule import Tournament
from ..lineup import Lineup
from ..listener import Listener
from ..workers.queue import Workers


class Estimate(NamedTuple):
    """With its 95% interval."""

    score: float
    low: float
    high: float


class Scorer:
    """The gauntlet's first entrant is the one that is varied. Every variant meets the same sectors and dice."""

    def __init__(
        self, gauntlet: Tournament, fixed: Mapping[str, Value], lineup: Lineup, workers: Workers, listener: Listener
    ) -> None:
        self.gauntlet = gauntlet
        self.first_fault: str | None = None
        self.lineup, self.workers = lineup, workers
        self._fixed, self._listener = fixed, listener

    def variant(self, values: Mapping[str, Value]) -> Entry:
        return self.gauntlet.entries[0]._replace(options=worded({**self._fixed, **values}))

    def scores(self, values: Mapping[str, Value], seed: int, sectors: range) -> list[float]:
        """For each sector against each rival: the mean of its two games."""
        entries = (self.variant(values), *self.gauntlet.entries[1:])
        tournament = replace(self.gauntlet, entries=entries, seed=seed, games=2 * sectors.stop)
        fixtures = (fixture for fixture in tournament.fixtures() if fixture.sector in sectors)
        by_sector = defaultdict(list)
        for result, *_ in map(self.lineup.admit, self.workers.play(tournament, fixtures)):
            by_sector[result.fixture.b, result.fixture.sector].append(result.score)
            for entrant, showing in zip(result.fixture.seats, result.showings):
                if showing.forfeit and not self.first_fault:
                    self.first_fault = f"{entries[entrant].label} {showing.complaint}"
            self._listener.game_ended()
        return [statistics.mean(both) for both in by_sector.values()]


def estimate(samples: Sequence[float], least: float = 0, most: float = 1) -> Estimate:
    """One imagined sample at each end keeps a clean sweep from seeming certain."""
    padded = [*samples, least, most]
    middle, margin = statistics.mean(padded), 1.96 * statistics.stdev(padded) / math.sqrt(len(padded))
    mean = statistics.mean(samples)
    low, high = min(mean, max(least, middle - margin)), max(mean, min(most, middle + margin))
    return Estimate(*(round(value, 4) for value in (mean, low, high)))
