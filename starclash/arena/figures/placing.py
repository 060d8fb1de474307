"""An entrant's place on the built-in opponents' scale, from its own games against them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...plugins.rating_scale import expected_score
from .standings import Pairing, Standings

_DEVIATIONS = 1.96  # for 95%
_LOWEST, _HIGHEST = -5000.0, 7000.0


class Placing(NamedTuple):
    """Without a win there is only a highest rating, and without a loss only a lowest."""

    rating: int | None = None
    low: int | None = None
    high: int | None = None


class Meeting(NamedTuple):
    """An entrant's games against one built-in opponent."""

    rating: int
    games: Pairing  # as the entrant sees them


def placings(standings: Standings) -> list[Placing]:
    tournament = standings.tournament
    if tournament.extra[0] != tournament.extra[1]:
        return [Placing() for _ in tournament.entries]
    known = {
        entrant: entry.rating
        for entrant, entry in enumerate(tournament.entries)
        if entry.source.built_in and not entry.options and entry.rating is not None
    }
    meetings: list[list[Meeting]] = [[] for _ in tournament.entries]
    for (a, b), pairing in standings.pairings.items():
        if b in known:
            meetings[a].append(Meeting(known[b], pairing))
        if a in known:
            turned = Pairing(pairing.losses, pairing.wins, pairing.draws, pairing.unfinished)
            meetings[b].append(Meeting(known[a], turned))
    return [
        Placing(known[entrant], known[entrant], known[entrant]) if entrant in known else placing(own)
        for entrant, own in enumerate(meetings)
    ]


def placing(meetings: Sequence[Meeting]) -> Placing:
    """Wilson's interval: the ratings at which these points are no surprise. A sector's two games count as one."""

    def surprise(rating: float) -> float:
        """By how many standard deviations the points fall short of what that rating would earn."""
        shortfall = variance = 0.0
        for theirs, pairing in meetings:
            sectors, expected = pairing.games / 2, expected_score(rating, theirs)
            shortfall += sectors * (expected - pairing.score)
            variance += sectors * expected * expected_score(theirs, rating)
        return shortfall / math.sqrt(variance)

    has_won = any(meeting.games.wins for meeting in meetings)
    has_lost = any(meeting.games.losses for meeting in meetings)
    return Placing(
        _rating_at(0, surprise) if has_won and has_lost else None,
        _rating_at(-_DEVIATIONS, surprise) if has_won else None,
        _rating_at(_DEVIATIONS, surprise) if has_lost else None,
    )


def _rating_at(wanted: float, surprise: Callable[[float], float]) -> int:
    low, high = _LOWEST, _HIGHEST
    while high - low > 0.01:
        middle = (low + high) / 2
        if surprise(middle) < wanted:
            low = middle
        else:
            high = middle
    return round(low)
