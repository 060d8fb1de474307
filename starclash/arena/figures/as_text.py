"""A tournament's summary, as text."""

import textwrap
from collections.abc import Iterator

from ...shell import command
from ...text import plural
from .sprt import MARGIN
from .summary import Summary

_CRASHES_SHOWN = 3  # for each entrant
# By the end of the interval that stands alone after a shutout.
_ELO_CELLS = {
    None: "{elo:+z6.0f}  {low:+z6.0f} to {high:+z5.0f}",
    "low": "        {low:+z6.0f} or more ",
    "high": "        {high:+z6.0f} or less ",
}
_DIFFERENCES = {
    None: "{elo:+z.0f} (95% interval {low:+z.0f} to {high:+z.0f})",
    "low": "{low:+z.0f} or more. Without a loss, the games cannot show how much more",
    "high": "{high:+z.0f} or less. Without a win, the games cannot show how much less",
}


def as_text(summary: Summary) -> str:
    parts = [_heading, _ratings, _cross_table, _conclusions, _faults, _losses, _league]
    return "\n\n".join(filter(None, ("\n".join(part(summary)).strip("\n") for part in parts)))


def _heading(summary: Summary) -> Iterator[str]:
    games = sum(pairing["games"] for pairing in summary["pairings"])
    called = f" ({summary['adjudicated']} adjudicated)" if summary["adjudicated"] else ""
    yield f"{plural(games, 'game')}{called}, {plural(summary['cycles'], 'cycle')}, --seed {summary['seed']}"
    if summary["left_out"]:
        yield f"Left out, as broken: {', '.join(summary['left_out'])}"


def _room(summary: Summary) -> int:
    return max(8, *(len(rating["name"]) for rating in summary["ratings"]))


def _ratings(summary: Summary) -> Iterator[str]:
    room = _room(summary)
    yield f"   {'':{room}}    Elo     95% interval  forfeits  illegal  ms a cycle (slowest)"
    for place, rating in enumerate(summary["ratings"], 1):
        times = summary["ms_per_cycle"][rating["name"]]
        elo = _ELO_CELLS[rating["bound"]].format(**rating)
        faults = f"{sum(rating['forfeits'].values()):10}{rating['illegal_orders']:9}"
        yield f"{place:2} {rating['name']:{room}} {elo}{faults}{times['median']:12.2f} ({times['slowest']:.1f})"


def _cross_table(summary: Summary) -> Iterator[str]:
    names, room = [rating["name"] for rating in summary["ratings"]], _room(summary)
    scores = {(p["a"], p["b"]): p["score"] for p in summary["pairings"] if p["games"]}
    scores |= {(b, a): 1 - score for (a, b), score in scores.items()}
    yield f"   {'Score':{room}}" + "".join(f"{f'v {place}':>8}" for place in range(1, len(names) + 1))
    for place, name in enumerate(names, 1):
        cells = (f"{scores[name, other]:8.1%}" if (name, other) in scores else f"{'-':>8}" for other in names)
        yield f"{place:2} {name:{room}}{''.join(cells)}"


def _conclusions(summary: Summary) -> Iterator[str]:
    for p in summary["pairings"]:
        counts = f"{p['wins']} won, {p['losses']} lost, {p['draws']} drawn, {p['unfinished']} unfinished"
        yield f"{p['a']} against {p['b']}: {p['score']:.1%} ({counts})"
    if difference := summary["difference"]:
        yield "Elo difference: " + _DIFFERENCES[difference["bound"]].format(**difference)
    if places := list(filter(None, map(_place_on_the_ladder, summary["ratings"]))):
        yield f"On the built-in opponents' scale: {', '.join(places)}"
    if "sprt" in summary:
        yield _verdict(summary)


def _place_on_the_ladder(rating: Summary) -> str | None:
    name, low, high = rating["name"], rating["ladder_low"], rating["ladder_high"]
    if low is None:
        return None if high is None else f"{name} at most {high}"
    if high is None:
        return f"{name} at least {low}"
    return f"{name} {low}" if low == high else f"{name} {rating['ladder']} ({low} to {high})"


def _verdict(summary: Summary) -> str:
    pairing, test = summary["pairings"][0], summary["likelihood"]
    a, b = pairing["a"], pairing["b"]
    low, high = test["bounds"] or (0, 0)
    verdicts = {
        None: "not yet known",
        "a": f"{a} is better: it is rejected that they are level",
        "b": f"{b} is better: it is rejected that they are level",
        "even": f"they are within {MARGIN} Elo: such a lead for either is rejected",
        "high": f"{a} stands above {low:+g} Elo: that lead is rejected, in favour of {high:+g}",
        "low": f"{a} stands below {high:+g} Elo: that lead is rejected, in favour of {low:+g}",
    }
    ratio = f"The LLR is {test['ratio']:+.2f}, and {test['limit']} either way decides"
    return f"SPRT: {verdicts[summary['sprt']]}. {ratio}."


def _faults(summary: Summary) -> Iterator[str]:
    for rating in summary["ratings"]:
        name = rating["name"]
        if rating["first_fault"]:
            yield f"\n{name} " + textwrap.indent(rating["first_fault"], "    ").lstrip()
        crashes = [crash for crash in summary["crashes"] if crash["name"] == name]
        for crash in crashes[:_CRASHES_SHOWN]:
            yield (
                f"    To reproduce it: {crash['command']}"
                if crash is crashes[0]
                else f"    Or another: {crash['command']}"
            )
        if len(crashes) > _CRASHES_SHOWN:
            yield f"    {len(crashes) - _CRASHES_SHOWN} more are kept beside those, and --json lists them."
        if rating["first_fault_replay"]:
            mishap = "lose" if rating["forfeits"] else "give that order"
            yield f"    To watch {name} {mishap}: {command('replay', rating['first_fault_replay'])}"


def _losses(summary: Summary) -> Iterator[str]:
    faulty = {rating["name"] for rating in summary["ratings"] if rating["forfeits"]}
    for name, path in summary["replays"].items():
        if name not in faulty:
            yield f"To watch {name} lose: {command('replay', path)}"


def _league(summary: Summary) -> Iterator[str]:
    for name, reason in summary["refused"].items():
        yield f"{name} " + textwrap.indent(reason, "    ").lstrip()
    if "round" in summary:
        yield f"This is round {summary['round']} of the league. Its roster is {summary['roster']}"
