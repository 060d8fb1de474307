"""A tournament's standings as data: what `--json` prints."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...plugins.limits import USUAL_LIMITS
from ...shell import command
from ..games.schedule import Tournament
from .placing import placings
from .ratings import Rating, bound_of, rate
from .sprt import LIMIT, Sprt
from .standings import Crash, Pairing, Standings

Summary = dict[str, Any]


def summarise(standings: Standings, specs: Sequence[str], left_out: Mapping[str, str], sprt: Sprt | None) -> Summary:
    """`specs` are the words that the entrants were asked for by."""
    tournament, labels = standings.tournament, standings.tournament.labels
    ratings = rate(standings.pairings, len(labels))
    rows = [
        {
            "name": label,
            **rating._asdict(),
            "bound": bound_of(standings.pairings, number),
            "ladder": placing.rating,
            "ladder_low": placing.low,
            "ladder_high": placing.high,
            "illegal_orders": entrant.illegal,
            "forfeits": dict(entrant.forfeits),
            "first_fault": entrant.complaint or None,
            "first_fault_replay": _text(entrant.complaint_replay),
        }
        for number, (label, rating, placing, entrant) in enumerate(
            zip(labels, ratings, placings(standings), standings.entrants)
        )
    ]
    pairings = [
        {"a": labels[a], "b": labels[b]}
        | {key: getattr(pairing, key) for key in ("games", "wins", "losses", "draws", "unfinished", "score")}
        for (a, b), pairing in standings.pairings.items()
    ]
    losses = {label: _text(entrant.first_loss) for label, entrant in zip(labels, standings.entrants)}
    return {
        "seed": str(tournament.seed),  # too large for many readers' numbers
        "cycles": standings.cycles,
        "adjudicated": standings.adjudicated,
        "ratings": sorted(rows, key=lambda row: -row["elo"]),
        "pairings": pairings,
        "difference": _difference(ratings, bound_of(standings.pairings, 0)),
        **(_test(sprt, standings.pairings[0, 1]) if sprt else {}),
        "left_out": dict(left_out),
        # These depend on the machine, so they stand apart from the results.
        "ms_per_cycle": {
            label: {"median": round(1000 * entrant.median, 3), "slowest": round(1000 * entrant.slowest, 3)}
            for label, entrant in zip(labels, standings.entrants)
        },
        "replays": {label: path for label, path in losses.items() if path},
        "crashes": [_reproduction(crash, tournament, specs) for crash in standings.crashes],
    }


def _text(path: Path | None) -> str | None:
    return str(path) if path else None


def _difference(ratings: Sequence[Rating], bound: str | None) -> Summary | None:
    """Two ratings that average 0 are each half of it."""
    if len(ratings) != 2:
        return None
    return {key: 2 * value for key, value in ratings[0]._asdict().items()} | {"bound": bound}


def _test(sprt: Sprt, pairing: Pairing) -> Summary:
    likelihood = {
        "ratio": round(sprt.ratio(pairing), 2),
        "limit": round(LIMIT, 2),
        "bounds": sprt.bounds,
        "rejected": sprt.rejected(pairing),
    }
    return {"sprt": sprt.verdict(pairing), "likelihood": likelihood}


def _reproduction(crash: Crash, tournament: Tournament, specs: Sequence[str]) -> Summary:
    entrant, other = crash.fixture.seats[crash.side], crash.fixture.seats[1 - crash.side]
    cycle = tournament.game(crash.fixture).cycle + crash.cycles_played
    words = ["opponents", "check", specs[entrant], "--from", str(crash.replay), "--cycle", str(cycle)]
    if tournament.entries[entrant].label == tournament.entries[other].label:
        words += ["--side", str(crash.side)]
    if tournament.runner.trust:
        words += ["--trust"]
    else:
        for name, limit in tournament.runner.limits._asdict().items():
            if limit != getattr(USUAL_LIMITS, name):
                words += [f"--{name.replace('_', '-')}", f"{limit:.10g}"]
    return {"name": tournament.labels[entrant], "cycle": cycle, "replay": str(crash.replay), "command": command(*words)}
