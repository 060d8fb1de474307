"""Playing one fixture, and boiling it down to a result."""

import math
from collections import Counter
from contextlib import suppress

import msgspec

from ..match.duel import Conduct, Duel
from ..plugins.faults import Fault
from ..plugins.isolated import Isolated
from ..plugins.player import Player
from ..plugins.runner import Runner
from ..storage import binary
from ..storage.snapshot import Snapshot
from .schedule import Fixture, Tournament

BINS_PER_DECADE = 20


class Showing(msgspec.Struct, omit_defaults=True):
    """How one entrant behaved in one game."""

    times: dict[int, int]  # cycles, counted by the logarithm of their time
    slowest: float
    illegal: int = 0
    forfeit: str | None = None  # the kind of fault
    complaint: str = ""  # the forfeit or the first illegal order, in words


class Result(msgspec.Struct):
    fixture: Fixture
    winner: int | None  # an entrant
    unfinished: bool
    cycles: int
    showings: tuple[Showing, Showing]  # by seat

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.fixture.a + self.fixture.b - self.winner


class Referee:
    """Keeps each entrant's process from game to game."""

    def __init__(self, tournament: Tournament, keep_all: bool) -> None:
        self._tournament, self._keep_all = tournament, keep_all
        self._players: dict[int, Player] = {}
        self._shown: set[tuple[int, str]] = set()  # each entrant's mishaps that a replay has been given for

    def play(self, fixture: Fixture) -> tuple[Result, bytes | None]:
        """The replay comes too if all are kept, or if it may be an entrant's first loss, forfeit or illegal order."""
        tournament, seats = self._tournament, fixture.seats
        title = f"{tournament.labels[seats[0]]} against {tournament.labels[seats[1]]}, arena game {fixture.number + 1}"
        duel = Duel(Snapshot(tournament.game(fixture), title), [self._player(entrant) for entrant in seats])
        duel.play(tournament.max_cycles)
        outcome = duel.game.outcome
        winner = None if not outcome or outcome.winner is None else seats[outcome.winner]
        first, second = map(_showing, duel.conduct)
        result = Result(fixture, winner, not outcome, len(duel.game.turns), (first, second))
        mishaps = _mishaps(result)
        is_wanted = self._keep_all or not mishaps <= self._shown
        self._shown |= mishaps
        return result, binary.encode(duel.snapshot) if is_wanted else None

    def close(self) -> None:
        for player in self._players.values():
            player.close()

    def _player(self, entrant: int) -> Player:
        if entrant not in self._players:
            entry, tournament = self._tournament.entries[entrant], self._tournament
            runner = Runner(tournament.trust or entry.source.built_in, tournament.time_limit)
            self._players[entrant] = runner.player(entry)
        if isinstance(player := self._players[entrant], Isolated):
            with suppress(Fault):  # it will fail again in the game, and forfeit there
                player.warm_up()
        return player


def _mishaps(result: Result) -> set[tuple[int, str]]:
    found = set() if result.loser is None else {(result.loser, "loss")}
    for entrant, showing in zip(result.fixture.seats, result.showings):
        if showing.complaint:
            found.add((entrant, "forfeit" if showing.forfeit else "illegal order"))
    return found


def _showing(conduct: Conduct) -> Showing:
    times = Counter([round(BINS_PER_DECADE * math.log10(seconds + 1e-9)) for seconds in conduct.seconds])
    showing = Showing(dict(times), max(conduct.seconds, default=0), conduct.illegal)
    if fault := conduct.fault:
        showing.forfeit, showing.complaint = fault.kind, f"{fault}\n{fault.detail}".strip()
    elif conduct.first_illegal:
        showing.complaint = "gave an illegal order in cycle {}: {}".format(*conduct.first_illegal)
    return showing
