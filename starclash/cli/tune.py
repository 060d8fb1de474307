"""`starclash tune`: searching for the best values of an opponent's options."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from tqdm import tqdm

from ..arena.tuning.ranges import ranges_from
from ..arena.tuning.scoring import Scorer
from ..engine.setup import check_seed
from ..extras import needing
from ..plugins.discovery import Locator, defaults_for
from ..plugins.options import typed, worded
from ..shell import quoted
from ..text import plural
from .output import say, warn
from .tournaments import TournamentOptions, tournament_for, venue_for

if TYPE_CHECKING:
    from ..arena.tuning.tuning import Tuning

_GAMES = 48


class TuneOptions(TournamentOptions):
    tuned: str
    ranges: list[str]
    against: list[str]
    trials: int = 30


def run(options: TuneOptions) -> int | None:
    with needing("tune", "Tuning"):
        from ..arena.tuning.tuning import Tuning

    specs = [options.tuned, *options.against]
    entries = list(map(Locator(specs, options.runner).locate, specs))
    tuned = entries[0]
    defaults = defaults_for(tuned._replace(options=""), options.runner)
    fixed = typed(tuned.options, defaults)
    ranges = ranges_from(options.ranges, tuned.name, defaults)
    seed = None if options.seed is None else check_seed(options.seed)
    games = options.games or _GAMES
    gauntlet = tournament_for(options, specs, entries, games + games % 2, seed=0, gauntlet=True)
    try:
        with venue_for(options, gauntlet) as venue, tqdm(unit=" games", leave=False, disable=None) as bar:
            scorer = Scorer(gauntlet, fixed, venue)
            scorer.on_game = bar.update
            conclusion = _tune(Tuning(scorer, ranges, defaults | fixed, seed), options.trials, bar)
    except KeyboardInterrupt:
        warn("Interrupted. The same command goes on from the last whole trial.")
        return 130
    if conclusion["first_fault"]:
        warn(f"\nSome games were forfeited. In the first, {conclusion['first_fault']}\n")
    bare_spec = options.tuned.rpartition(":")[0] if tuned.options else options.tuned
    conclusion["opponent"] = f"{bare_spec}:{conclusion.pop('options')}"
    say(json.dumps(conclusion, indent=2) if options.json else _as_text(conclusion))
    return None


def _tune(tuning: "Tuning", trials: int, bar: "tqdm[Any]") -> dict[str, Any]:
    def tell(news: str) -> None:
        bar.clear()
        warn(news)

    record = tuning.record
    if record.trials:
        tell(f"Going on after {plural(len(record.trials), 'trial')}, from {tuning.path}")
    for trial in tuning.trials(trials):
        remark = "dropped" if trial.dropped else "best so far" if trial is record.best else ""
        values = worded(tuning.values_of(trial))
        tell(f"Trial {len(record.trials):3} of {trials}  {trial.score:6.1%}  {remark:11}  {values}")
    tell("Playing the best and the starting values on fresh sectors.")
    return tuning.conclusion()


def _as_text(conclusion: Mapping[str, Any]) -> str:
    start, gain = conclusion["start"], conclusion["gain"]
    interval = "{score:6.1%}   {low:6.1%} to {high:6.1%}"
    if conclusion["best"] == start["values"]:
        verdict = "No trial did better than the starting values."
    elif gain["low"] > 0:
        verdict = f"The gain is real. To use it, name the opponent as {quoted(conclusion['opponent'])}"
    else:
        verdict = "No gain is shown beyond luck. More --games would tell a smaller one."
    lines = [
        f"{plural(len(conclusion['trials']), 'trial')}, --seed {conclusion['seed']}",
        "",
        f"{conclusion['games']} fresh games each",
        "         Score       95% interval",
        f"Best    {interval.format(**conclusion)}   {worded(conclusion['best'])}",
        f"Start   {interval.format(**start)}   {worded(start['values'])}",
        "Gain   {score:+7.1%}  {low:+7.1%} to{high:+7.1%}".format(**gain),
        "",
        verdict,
    ]
    return "\n".join(lines)
