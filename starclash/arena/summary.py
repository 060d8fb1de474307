"""A tournament's standings, as data and as text."""

import textwrap
from typing import Any

from ..shell import command
from . import sprt
from .ratings import rate
from .standings import Standings

Summary = dict[str, Any]


def summarise(standings: Standings, until_known: bool) -> Summary:
    tournament, labels = standings.tournament, standings.tournament.labels
    ratings = [
        {
            "name": label,
            **rating._asdict(),
            "illegal_orders": entrant.illegal,
            "forfeits": dict(entrant.forfeits),
            "first_fault": entrant.complaint or None,
            "first_fault_replay": entrant.complaint_replay,
        }
        for label, rating, entrant in zip(labels, rate(standings.pairings, len(labels)), standings.entrants)
    ]
    pairings = [
        {"a": labels[a], "b": labels[b]}
        | {key: getattr(pairing, key) for key in ("games", "wins", "losses", "draws", "unfinished", "score")}
        for (a, b), pairing in standings.pairings.items()
    ]
    verdict = sprt.verdict(standings.pairings[0, 1]) if until_known else None
    return {
        "seed": str(tournament.seed),  # too large for many readers' numbers
        "cycles": standings.cycles,
        "ratings": sorted(ratings, key=lambda rating: -rating["elo"]),
        "pairings": pairings,
        **({"sprt": verdict} if until_known else {}),
        # These two depend on the machine, so they stand apart from the results.
        "ms_per_cycle": {
            label: {"median": round(1000 * entrant.median, 3), "slowest": round(1000 * entrant.slowest, 3)}
            for label, entrant in zip(labels, standings.entrants)
        },
        "replays": {label: entrant.replay for label, entrant in zip(labels, standings.entrants) if entrant.replay},
    }


def as_text(summary: Summary) -> str:
    names = [rating["name"] for rating in summary["ratings"]]
    room = max(8, *map(len, names))
    games = sum(pairing["games"] for pairing in summary["pairings"])
    lines = [f"{games} games, {summary['cycles']} cycles, --seed {summary['seed']}", ""]
    lines.append(f"   {'':{room}}    Elo     95% interval  forfeits  illegal  ms a cycle (slowest)")
    for place, rating in enumerate(summary["ratings"], 1):
        times = summary["ms_per_cycle"][rating["name"]]
        lines.append(
            f"{place:2} {rating['name']:{room}} {rating['elo']:+6.0f}  {rating['low']:+6.0f} to {rating['high']:+5.0f}"
            f"{sum(rating['forfeits'].values()):10}{rating['illegal_orders']:9}{times['median']:12.2f} "
            f"({times['slowest']:.1f})"
        )
    lines += ["", *_cross_table(summary, names, room), ""]
    for p in summary["pairings"]:
        counts = f"{p['wins']} won, {p['losses']} lost, {p['draws']} drawn, {p['unfinished']} unfinished"
        lines.append(f"{p['a']} against {p['b']}: {p['score']:.1%} ({counts})")
    if "sprt" in summary:
        first = summary["pairings"][0]
        verdicts = {"a": f"{first['a']} is better", "b": f"{first['b']} is better", None: "not yet known"}
        lines.append(f"SPRT: {verdicts.get(summary['sprt'], f'they are within {sprt.MARGIN} Elo')}.")
    for rating in summary["ratings"]:
        if rating["first_fault"]:
            lines += ["", f"{rating['name']} " + textwrap.indent(rating["first_fault"], "    ").lstrip()]
        if rating["first_fault_replay"]:
            mishap = "lose" if rating["forfeits"] else "give that order"
            lines.append(f"    To watch {rating['name']} {mishap}: {command('replay', rating['first_fault_replay'])}")
    faulty = {rating["name"] for rating in summary["ratings"] if rating["forfeits"]}
    if losses := {name: path for name, path in summary["replays"].items() if name not in faulty}:
        lines += ["", *(f"To watch {name} lose: {command('replay', path)}" for name, path in losses.items())]
    return "\n".join(lines)


def _cross_table(summary: Summary, names: list[str], room: int) -> list[str]:
    scores = {(p["a"], p["b"]): p["score"] for p in summary["pairings"] if p["games"]}
    scores |= {(b, a): 1 - score for (a, b), score in scores.items()}
    lines = [f"   {'Score':{room}}" + "".join(f"{f'v {place}':>8}" for place in range(1, len(names) + 1))]
    for place, name in enumerate(names, 1):
        cells = (f"{scores[name, other]:8.1%}" if (name, other) in scores else f"{'-':>8}" for other in names)
        lines.append(f"{place:2} {name:{room}}{''.join(cells)}")
    return lines
