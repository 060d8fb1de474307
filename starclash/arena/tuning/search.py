"""Optuna suggests each trial's values, and a trial that falls behind is dropped."""

import statistics
from collections.abc import Mapping, Sequence
from itertools import pairwise, product

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution
from optuna.trial import TrialState

from ...plugins.options import Value
from ..games.schedule import derived_seed
from .ranges import Range
from .scoring import Scorer
from .stored_tuning import StoredTuning, Trial

_STAGES = 4
_BEFORE_DROPPING = 4  # trials that are played out, to judge the later ones by
_AT_RANDOM = 8  # trials, before the sampler has enough to go on
_WIDE = 100  # a range whose ends differ by this factor is searched by ratios


class Search:
    """Each trial follows from the seed and the record alone, so a stop changes nothing."""

    def __init__(self, ranges: Sequence[Range], start: Mapping[str, Value], record: StoredTuning) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._ranges, self._start, self._record = ranges, start, record
        self._distributions = {each.key: _distribution(each) for each in ranges}

    def play_trial(self, scorer: Scorer) -> Trial | None:
        """None once every set of values has been tried."""
        values = self._untried_near(self._suggestion())
        if values is None:
            return None
        trial = Trial(values, scores=[], dropped=False)
        scores: list[float] = []
        for sectors in _stages(scorer.gauntlet.games):
            if trial.scores and self._is_behind(trial):
                trial.dropped = True
                break
            scores += scorer.scores(values, int(self._record.seed), sectors)
            trial.scores.append(statistics.mean(scores))
        self._record.trials.append(trial)
        return trial

    def tidied(self, trial: Trial) -> dict[str, Value]:
        """The values that it was played with."""
        return {each.key: each.tidied(trial.values[each.key]) for each in self._ranges}

    def _suggestion(self) -> Trial:
        trials = self._record.trials
        dice = derived_seed(f"tuning/{self._record.seed}/{len(trials)}") % 2**32
        sampler = optuna.samplers.TPESampler(seed=dice, n_startup_trials=_AT_RANDOM)
        study = optuna.create_study(direction="maximize", sampler=sampler)
        study.add_trials(map(self._as_optunas, trials))
        if not trials:
            within = [each.key for each in self._ranges if each.holds(self._start[each.key])]
            study.enqueue_trial({key: self._start[key] for key in within})
        return Trial(dict(study.ask(self._distributions).params), scores=[], dropped=False)

    def _untried_near(self, suggestion: Trial) -> dict[str, Value] | None:
        """Optuna repeats itself, and the same values on the same sectors and dice would only score the same."""
        tried = {tuple(self.tidied(trial).values()) for trial in self._record.trials}
        wanted = self.tidied(suggestion)
        nearest = [each.nearest(wanted[each.key], len(tried)) for each in self._ranges]
        for reach in range(1, 1 + max(map(len, nearest))):
            for values in product(*(each[:reach] for each in nearest)):
                if values not in tried:
                    return dict(zip(wanted, values))
        return None

    def _is_behind(self, trial: Trial) -> bool:
        """Its score so far, against those that the trials which were played out had after as many games."""
        stage = len(trial.scores) - 1
        others = [other.scores[stage] for other in self._record.trials if not other.dropped]
        return len(others) >= _BEFORE_DROPPING and trial.score < statistics.median(others)

    def _as_optunas(self, trial: Trial) -> optuna.trial.FrozenTrial:
        return optuna.trial.create_trial(
            state=TrialState.PRUNED if trial.dropped else TrialState.COMPLETE,
            value=trial.score,
            params=dict(trial.values),
            distributions=self._distributions,
            intermediate_values=dict(enumerate(trial.scores)),
        )


def _distribution(span: Range) -> BaseDistribution:
    if span.is_choice:
        return CategoricalDistribution(span.values)
    low, high = span.ends
    by_ratios = 0 < _WIDE * low <= high
    if isinstance(span.values[0], int):
        return IntDistribution(int(low), int(high), log=by_ratios)
    return FloatDistribution(low, high, log=by_ratios)


def _stages(games: int) -> list[range]:
    ends = sorted({stage * (games // 2) // _STAGES for stage in range(_STAGES + 1)})
    return [range(first, last) for first, last in pairwise(ends)]
