"""One tuning: its trials, and then the winner against the starting values on sectors that no trial met."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ...engine.setup import fresh_seed
from ...plugins.options import Value, worded
from ...plugins.revisions import digest_of_text, revision_of
from ...storage import folders
from ..games.schedule import Tournament, derived_seed
from ..league.folder import digest_of_starts
from ..needs import changes, mark_outputs, needs_of
from .ranges import Range
from .record import Trial, TuningRecord, read_record
from .scoring import Scorer, estimate
from .search import Search

FRESH = 4  # times a trial's games


class Tuning:
    def __init__(
        self, scorer: Scorer, ranges: Sequence[Range], defaults: Mapping[str, Value], seed: int | None
    ) -> None:
        self._scorer = scorer
        self.path = _path_for(scorer.gauntlet, ranges, seed)
        needs, earlier = [needs_of(entry) for entry in scorer.gauntlet.entries], read_record(self.path)
        if earlier and any(map(changes, earlier.needs, needs)):
            earlier = None
        self.record = earlier or TuningRecord(1, str(fresh_seed() if seed is None else seed), needs)
        self.start = {each.key: defaults[each.key] for each in ranges}
        self._search = Search(ranges, defaults, self.record)

    def trials(self, count: int) -> Iterator[Trial]:
        """Until there have been so many in all."""
        while len(self.record.trials) < count:
            trial = self._search.play_trial(self._scorer)
            self._keep()
            yield trial

    def values_of(self, trial: Trial) -> dict[str, Value]:
        return self._search.tidied(trial)

    def conclusion(self) -> dict[str, Any]:
        """The best of many trials was lucky too, so its own score is no measure of it."""
        best = self.values_of(self.record.best)
        after, before = self._on_fresh_sectors(best), self._on_fresh_sectors(self.start)
        gains = [now - then for now, then in zip(after, before)]
        return {
            "best": best,
            "options": self._scorer.variant(best).options,
            **estimate(after)._asdict(),
            "games": 2 * len(after),
            "start": {"values": self.start, **estimate(before)._asdict()},
            "gain": estimate(gains, least=-1)._asdict(),
            "first_fault": self.record.first_fault,
            "seed": self.record.seed,
            "trials": [
                {"values": self.values_of(trial), "score": round(trial.score, 4), "dropped": trial.dropped}
                for trial in self.record.trials
            ],
        }

    def _on_fresh_sectors(self, values: Mapping[str, Value]) -> list[float]:
        options = worded(values)
        if options not in self.record.fresh:
            seed, sectors = derived_seed(f"fresh/{self.record.seed}"), range(FRESH * self._scorer.gauntlet.games // 2)
            self.record.fresh[options] = self._scorer.scores(values, seed, sectors)
            self._keep()
        return self.record.fresh[options]

    def _keep(self) -> None:
        for needs, entry in zip(self.record.needs, self._scorer.gauntlet.entries):
            mark_outputs(needs, entry)
        self.record.first_fault = self.record.first_fault or self._scorer.first_fault
        self.record.write(self.path)


def _path_for(gauntlet: Tournament, ranges: Sequence[Range], seed: int | None) -> Path:
    """Named after all that the scores depend on, so that no other tuning can take it up."""
    kept = ("games", "systems", "depth", "extra", "fair", "max_cycles", "adjudicate", "time_limit")
    settings = [getattr(gauntlet, key) for key in kept]
    opponents = [(entry.label, entry.source.target, revision_of(entry)) for entry in gauntlet.entries]
    question = json.dumps([opponents, ranges, seed, settings, digest_of_starts(gauntlet)])
    return folders.home() / "tuning" / f"{digest_of_text(question)}.json"
