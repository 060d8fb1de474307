"""Optuna chooses each trial's values, and says when a trial is hopeless."""

import statistics
from collections.abc import Mapping, Sequence
from itertools import pairwise

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution
from optuna.trial import TrialState

from ...plugins.options import Value
from ..games.schedule import derived_seed
from .ranges import Range
from .record import Trial, TuningRecord
from .scoring import Scorer

_STAGES = 4
_BEFORE_DROPPING = 4  # trials that are played out, to judge the later ones by
_AT_RANDOM = 8  # trials, before the sampler has enough to go on
_WIDE = 100  # a range whose ends differ by this factor is searched by ratios


class Search:
    """Each trial follows from the seed and the record alone, so a stop changes nothing."""

    def __init__(self, ranges: Sequence[Range], defaults: Mapping[str, Value], record: TuningRecord) -> None:
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        self._ranges, self._record = ranges, record
        self._distributions = {each.key: _distribution(each) for each in ranges}
        self._study = optuna.create_study(direction="maximize", pruner=optuna.pruners.MedianPruner(_BEFORE_DROPPING))
        self._study.add_trials(map(self._as_optunas, record.trials))
        if not record.trials:
            self._study.enqueue_trial(
                {each.key: defaults[each.key] for each in ranges if each.holds(defaults[each.key])}
            )

    def play_trial(self, scorer: Scorer) -> Trial:
        seed = int(self._record.seed)
        dice = derived_seed(f"tuning/{seed}/{len(self._record.trials)}") % 2**32
        self._study.sampler = optuna.samplers.TPESampler(seed=dice, n_startup_trials=_AT_RANDOM)
        asked = self._study.ask(self._distributions)
        trial = Trial(dict(asked.params), scores=[], dropped=False)
        scores: list[float] = []
        for stage, sectors in enumerate(_stages(scorer.gauntlet.games)):
            if stage and asked.should_prune():
                trial.dropped = True
                break
            scores += scorer.scores(self.tidied(trial), seed, sectors)
            trial.scores.append(statistics.mean(scores))
            asked.report(trial.score, stage)
        if trial.dropped:
            self._study.tell(asked, state=TrialState.PRUNED)
        else:
            self._study.tell(asked, trial.score)
        self._record.trials.append(trial)
        return trial

    def tidied(self, trial: Trial) -> dict[str, Value]:
        """The values that it was played with."""
        return {each.key: each.tidied(trial.values[each.key]) for each in self._ranges}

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
