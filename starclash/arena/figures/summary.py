"""A tournament's standings as data: what `--json` prints."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...plugins.ladder import TENFOLD
from ...plugins.limits import TIME_LIMIT
from ...shell import command
from ..games.schedule import Tournament
from .ratings import Rating, rate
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
            "ladder": _on_the_ladder(rating, ratings, tournament),
            "illegal_orders": entrant.illegal,
            "forfeits": dict(entrant.forfeits),
            "first_fault": entrant.complaint or None,
            "first_fault_replay": _text(entrant.complaint_replay),
        }
        for label, rating, entrant in zip(labels, ratings, standings.entrants)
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
        "difference": _difference(ratings),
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


def _on_the_ladder(rating: Rating, ratings: Sequence[Rating], tournament: Tournament) -> int | None:
    """Measured from the nearest built-in opponent, since a score near a half says the most."""
    if tournament.extra[0] != tournament.extra[1]:
        return None
    anchors = [
        (rating.elo - theirs.elo, entry.rating)
        for theirs, entry in zip(ratings, tournament.entries)
        if entry.source.built_in and not entry.options and entry.rating is not None
    ]
    if not anchors:
        return None
    lead, rung = min(anchors, key=lambda anchor: abs(anchor[0]))
    return round(rung + lead * TENFOLD / 400)


def _difference(ratings: Sequence[Rating]) -> dict[str, float] | None:
    """Two ratings that average 0 are each half of it."""
    return {key: 2 * value for key, value in ratings[0]._asdict().items()} if len(ratings) == 2 else None


def _test(sprt: Sprt, pairing: Pairing) -> Summary:
    ratio = {"ratio": round(sprt.ratio(pairing), 2), "limit": round(LIMIT, 2), "bounds": sprt.bounds}
    return {"sprt": sprt.verdict(pairing), "likelihood": ratio}


def _reproduction(crash: Crash, tournament: Tournament, specs: Sequence[str]) -> Summary:
    entrant, other = crash.fixture.seats[crash.side], crash.fixture.seats[1 - crash.side]
    cycle = tournament.game(crash.fixture).cycle + crash.cycles_played
    words = ["opponents", "check", specs[entrant], "--from", str(crash.replay), "--cycle", str(cycle)]
    if tournament.entries[entrant].label == tournament.entries[other].label:
        words += ["--side", str(crash.side)]
    if tournament.trust:
        words += ["--trust"]
    elif tournament.time_limit != TIME_LIMIT:
        words += ["--time-limit", f"{tournament.time_limit:g}"]
    return {"name": tournament.labels[entrant], "cycle": cycle, "replay": str(crash.replay), "command": command(*words)}
