"""What is kept of one game. These are also the lines of a league's results.jsonl."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

import msgspec

from ...match.duel import Conduct
from ...plugins.limits import Limits
from .schedule import Fixture

BINS_PER_DECADE = 20


class Mishap(NamedTuple):
    entrant: int
    kind: Literal["loss", "illegal order"]


class Showing(msgspec.Struct, omit_defaults=True):
    """How one entrant behaved in one game."""

    times: dict[int, int]  # cycles, counted by the logarithm of their time
    slowest: float
    illegal: int = 0
    forfeit: str | None = None  # the kind of fault
    complaint: str = ""  # the forfeit or the first illegal order, in words


class Result(msgspec.Struct, omit_defaults=True):
    fixture: Fixture
    winner: int | None  # an entrant
    unfinished: bool
    cycles: int
    showings: tuple[Showing, Showing]  # by seat
    adjudicated: bool = False
    time_limit: float | None = None  # each of these only if the game was lost by passing it
    game_time: float | None = None
    memory_limit: int | None = None
    round: int = 1  # in a league

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.fixture.a + self.fixture.b - self.winner

    @property
    def score(self) -> float:
        """Of the fixture's first entrant."""
        return 0.5 if self.winner is None else float(self.winner == self.fixture.a)

    @property
    def has_crash(self) -> bool:
        return any(showing.forfeit for showing in self.showings)

    @property
    def limits_passed(self) -> dict[str, float]:
        """By their names in `Limits`."""
        return {name: limit for name in Limits._fields if (limit := getattr(self, name)) is not None}

    def renumbered(self, numbers: Mapping[int, int]) -> Self:
        """Between a run's entrants and a league's members."""
        a, b, number = self.fixture
        winner = None if self.winner is None else numbers[self.winner]
        return msgspec.structs.replace(self, fixture=Fixture(numbers[a], numbers[b], number), winner=winner)

    def in_order(self) -> Self:
        """With the lower entrant first, as in a pairing."""
        is_in_order = self.fixture.a < self.fixture.b
        return self if is_in_order else msgspec.structs.replace(self, fixture=self.fixture.mirrored())

    def note_limits_passed(self, limits: Limits) -> None:
        kinds = {showing.forfeit for showing in self.showings}
        self.time_limit = limits.time_limit if "timeout" in kinds else None
        self.game_time = limits.game_time if "game_time" in kinds else None
        self.memory_limit = limits.memory_limit if "memory" in kinds else None

    @property
    def mishaps(self) -> set[Mishap]:
        found = set() if self.loser is None else {Mishap(self.loser, "loss")}
        seated = zip(self.fixture.seats, self.showings)
        return found | {Mishap(entrant, "illegal order") for entrant, showing in seated if showing.illegal}


def showing_of(conduct: Conduct) -> Showing:
    times = Counter([round(BINS_PER_DECADE * math.log10(seconds + 1e-9)) for seconds in conduct.seconds])
    showing = Showing(dict(times), max(conduct.seconds, default=0), conduct.illegal)
    if fault := conduct.fault:
        showing.forfeit, showing.complaint = fault.kind, f"{fault}\n{fault.detail}".strip()
    elif conduct.first_illegal:
        showing.complaint = "gave an illegal order in cycle {}: {}".format(*conduct.first_illegal)
    return showing
