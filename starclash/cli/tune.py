"""`starclash tune`: searching for the best values of an opponent's options."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..extras import needing
from ..flags import argument, count, flag
from ..plugins.options import Value, worded
from ..shell import quoted
from ..text import plural
from .output import say, warn
from .tournaments import Progress, TournamentFlags

if TYPE_CHECKING:
    from ..arena.tuning.tuning import Tuning


class TuneFlags(TournamentFlags):
    tuned: str = argument("OPPONENT", "with any options that stay fixed")
    ranges: list[str] = argument("KEY=LOW:HIGH", "an attribute, and the values to search", nargs="+")
    against: list[str] = flag("OPPONENT", "its rivals", nargs="+", action="extend", required=True)
    trials: int = count("in all (default 30)", 10**4, 30)
    games: int | None = count("of a trial, for each rival (default 48)", 10**4, group="games")


def run(flags: TuneFlags) -> int | None:
    with needing("tune", "Tuning"):
        from ..arena.tuning.tuning import tuning_of

    progress = Progress(flags)
    try:
        with progress.bar, tuning_of([flags.tuned, *flags.against], flags.ranges, flags, progress) as tuning:
            conclusion = _tune(tuning, flags.trials, progress.tell)
    except KeyboardInterrupt:
        warn("Interrupted. The same command goes on from the last whole trial.")
        return 130
    if conclusion["first_fault"]:
        warn(f"\nSome games were forfeited. In the first, {conclusion['first_fault']}\n")
    bare_spec = flags.tuned.rpartition(":")[0] if tuning.has_fixed_options else flags.tuned
    conclusion["opponent"] = f"{bare_spec}:{conclusion.pop('options')}"
    say(json.dumps(conclusion, indent=2) if flags.json else _as_text(conclusion))
    return None


def _tune(tuning: "Tuning", trials: int, tell: Callable[[str], object]) -> dict[str, Any]:
    record = tuning.record
    if record.trials:
        tell(f"Going on after {plural(len(record.trials), 'trial')}, from {tuning.path}")
    if tuning.outside:
        tell(_of_values_outside(tuning.start, tuning.outside))
    for trial in tuning.trials(trials):
        remark = "dropped" if trial.dropped else "best so far" if trial is record.best else ""
        values = worded(tuning.values_of(trial))
        tell(f"Trial {len(record.trials):3} of {trials}  {trial.score:6.1%}  {remark:11}  {values}")
    if len(record.trials) < trials:
        tell(f"The ranges hold only {len(record.trials)} sets of values, and each has been tried.")
    tell("Playing the best and the starting values on fresh sectors.")
    return tuning.conclusion()


def _of_values_outside(start: Mapping[str, Value], keys: Sequence[str]) -> str:
    return f"The present {worded({key: start[key] for key in keys})} lies outside the ranges, so it is in no trial."


def _as_text(conclusion: Mapping[str, Any]) -> str:
    start, gain = conclusion["start"], conclusion["gain"]
    interval = "{score:6.1%}   {low:6.1%} to {high:6.1%}"
    if conclusion["best"] == start["values"]:
        verdict = "No trial did better than the starting values."
    elif gain["low"] > 0:
        verdict = f"The gain is real. To use it, name the opponent as {quoted(conclusion['opponent'])}"
    elif gain["high"] < 0:
        verdict = "The starting values are better than the best trial's."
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
    if start["outside"]:
        lines.append(_of_values_outside(start["values"], start["outside"]))
    return "\n".join(lines)
