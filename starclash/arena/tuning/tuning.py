"""One tuning: its trials, and then the winner against the starting values on sectors that no trial met."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ...engine.errors import StarclashError
from ...engine.setup import check_seed, fresh_seed
from ...plugins.discovery import Locator, defaults_for
from ...plugins.options import Value, typed, worded
from ..games.schedule import derived_seed
from ..lineup import Lineup
from ..listener import Listener
from ..settings import GameSettings
from ..workers.choosing import workers_for
from .ranges import ranges_from
from .resuming import Question, earlier_tuning, reserved
from .scoring import Scorer, estimate
from .search import Search
from .stored_tuning import StoredTuning, Trial

FRESH = 4  # times a trial's games
_GAMES = 48


@contextmanager
def tuning_of(
    specs: Sequence[str], range_words: Sequence[str], settings: GameSettings, listener: Listener
) -> Iterator["Tuning"]:
    """The first of the specs is tuned against the rest."""
    entries = list(map(Locator(specs, settings.runner).locate, specs))
    tuned = entries[0]
    defaults = defaults_for(tuned._replace(options=""), settings.runner)
    fixed = typed(tuned.options, defaults)
    ranges = ranges_from(range_words, tuned.name, defaults)
    games = settings.games or _GAMES
    games += games % 2  # whole sectors
    gauntlet = settings.tournament(specs, entries, listener.tell, games=games, seed=0, gauntlet=True)
    question = Question(gauntlet, ranges, None if settings.seed is None else check_seed(settings.seed))
    with reserved(question):
        lineup = Lineup(entries, settings, games_are_kept=True)
        with workers_for(settings, lineup.versions, games * len(gauntlet.pairings), listener) as workers:
            yield Tuning(question, defaults | fixed, Scorer(gauntlet, fixed, lineup, workers, listener))


class Tuning:
    def __init__(self, question: Question, present: Mapping[str, Value], scorer: Scorer) -> None:
        self._scorer, versions = scorer, scorer.lineup.versions
        earlier, self.path = earlier_tuning(question, versions)
        self.record = earlier or StoredTuning(2, str(fresh_seed() if question.seed is None else question.seed), [])
        self.record.fingerprints = [version.fingerprint for version in versions]
        self.start = {each.key: present[each.key] for each in question.ranges}
        self.outside = [each.key for each in question.ranges if not each.holds(present[each.key])]
        self.has_fixed_options = bool(question.gauntlet.entries[0].options)
        self._search = Search(question.ranges, self.start, self.record)

    def trials(self, count: int) -> Iterator[Trial]:
        """Until there have been so many in all, or there is nothing left to try."""
        while len(self.record.trials) < count and (trial := self._search.play_trial(self._scorer)):
            self._keep()
            yield trial

    def values_of(self, trial: Trial) -> dict[str, Value]:
        return self._search.tidied(trial)

    def conclusion(self) -> dict[str, Any]:
        """The best of many trials was lucky too, so its own score is no measure of it."""
        best = self.values_of(self.record.best)
        after, before = self._on_fresh_sectors(best), self._on_fresh_sectors(self.start)
        self._require_same_programs()
        gains = [now - then for now, then in zip(after, before)]
        return {
            "best": best,
            "options": self._scorer.variant(best).options,
            **estimate(after)._asdict(),
            "games": 2 * len(after),
            "start": {"values": self.start, "outside": self.outside, **estimate(before)._asdict()},
            "gain": estimate(gains, least=-1)._asdict(),
            "first_fault": self.record.first_fault,
            "seed": self.record.seed,
            "sent": sorted(map(str, self._scorer.workers.sent)),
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

    def _require_same_programs(self) -> None:
        changed = self._scorer.lineup.programs_that_changed()
        self.record.retired = bool(changed)
        self._keep()
        if changed:
            raise StarclashError(f"{changed[0].entry.name} changed while the games ran, so the trials do not count")

    def _keep(self) -> None:
        self.record.first_fault = self.record.first_fault or self._scorer.first_fault
        self.record.write(self.path)
