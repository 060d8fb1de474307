"""The service record, as a player reads it."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import NamedTuple

from ...plugins.discovery import built_in
from ...plugins.rating_scale import expected_score
from ...snapshot.seats import RETRY, TAKEOVER
from ...storage import service
from ...storage.library import find_packs, is_won
from ...storage.packs import Pack
from ...storage.service import Company, Result, ServedGame
from . import daily
from .migration import carry_over
from .rating import Interval, Rating, Suggestion, interval, is_provisional, suggestion

AT_A_DISTANCE = "over the network"


class RatedGame(NamedTuple):
    game: ServedGame
    rating: Rating  # after it
    interval: Interval

    @property
    def is_provisional(self) -> bool:
        return is_provisional(self.rating, self.interval)


class Tally(NamedTuple):
    opponent: str
    won: int
    lost: int
    drawn: int


class PackProgress(NamedTuple):
    pack: str
    title: str
    won: int
    scenarios: int


class ServiceRecord:
    def __init__(self) -> None:
        carry_over()
        self.games, self.damaged = service.served()
        self.ladder = built_in().entries
        self.rated = list(self._rated())

    @property
    def rating(self) -> Rating | None:
        return self.rated[-1].rating if self.rated else None

    @property
    def interval(self) -> Interval | None:
        return self.rated[-1].interval if self.rated else None

    def chance_against(self, rating: int) -> float:
        """A player who has no rating yet is taken for a newcomer."""
        return expected_score((self.rating or Rating()).value, rating)

    @property
    def suggestion(self) -> Suggestion:
        return suggestion(self.rating or Rating(), self.ladder)

    @property
    def streak(self) -> int:
        return daily.streak(self.games, time.time())

    def daily_result(self, day: date) -> ServedGame | None:
        return next((game for game in self.games if game.daily == day), None)

    @cached_property
    def tallies(self) -> list[Tally]:
        """Up the ladder, and then the rest."""
        results: dict[str, Counter[Result]] = {entry.name: Counter() for entry in self.ladder}
        for game in filter(_is_tallied, self.games):
            name = game.opponent if game.company is Company.OPPONENT else AT_A_DISTANCE
            results.setdefault(name, Counter())[game.rated_as or game.result] += 1
        return [Tally(name, *(counts[result] for result in Result)) for name, counts in results.items() if counts]

    @cached_property
    def packs(self) -> list[PackProgress]:
        return [PackProgress(pack.name, pack.title, _won_in(pack), len(pack.entries)) for pack in find_packs()[0]]

    def _rated(self) -> Iterator[RatedGame]:
        """Only the first game from each start counts, since its secrets are known after that."""
        rating, starts = Rating(), set()
        opponents: list[int] = []
        score = 0.0
        for game in self.games:
            if game.rated_as and game.start not in starts and game.opponent_rating is not None:
                opponents.append(game.opponent_rating)
                score += game.rated_as.score
                rating = rating.after(opponents[-1], game.rated_as.score)
                yield RatedGame(game, rating, interval(rating, opponents, score))
            starts.add(game.start)


def _is_tallied(game: ServedGame) -> bool:
    """Scenarios, retries and other people's games say little of an opponent."""
    if game.rated_as:
        return True
    return game.company is not Company.KEYBOARD and not game.scenario and not {RETRY, TAKEOVER} & set(game.aids)


def _won_in(pack: Pack) -> int:
    return sum(is_won(pack, entry) for entry in pack.entries)
