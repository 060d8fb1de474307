"""Playing fixtures, and boiling each down to a result."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from ...match.duel import Duel
from ...plugins.faults import Fault
from ...plugins.file_watch import FileUse
from ...plugins.isolated import Isolated
from ...plugins.loading import load_class
from ...plugins.player import Direct, Player
from ...plugins.sources import Entry
from ...snapshot.snapshot import Snapshot
from ...storage import binary
from .adjudication import Adjudicator
from .discretion import public_replay, title_of
from .result import Mishap, Result, showing_of
from .schedule import Fixture, Tournament


class Job(NamedTuple):
    """A few games, with all that is needed to play them anywhere."""

    tournament: Tournament
    fixtures: tuple[Fixture, ...]
    shown: frozenset[Mishap] | None  # those that need no more replays; None if every game's is kept


class Played(NamedTuple):
    result: Result
    replay: bytes | None
    file_uses: dict[int, list[FileUse]]  # by entrant: the files that it had not been seen to use before
    replay_for_all: bytes | None = None  # fit to publish, where every game is kept


class Referee:
    """Keeps each entrant's process from game to game, for as long as it is entered."""

    def __init__(self) -> None:
        self._players: dict[tuple[int, Entry], Player] = {}
        self._file_uses: dict[int, list[FileUse]] = defaultdict(list)

    def play(self, job: Job) -> list[Played]:
        for gone in self._players.keys() - enumerate(job.tournament.entries):
            self._players.pop(gone).close()
        return [self._play(job, fixture) for fixture in job.fixtures]

    def close(self) -> None:
        for player in self._players.values():
            player.close()

    def _play(self, job: Job, fixture: Fixture) -> Played:
        tournament, seats = job.tournament, fixture.seats
        start = Snapshot(tournament.game(fixture), title_of(fixture, tournament.labels))
        duel = Duel(start, [self._player(tournament, entrant) for entrant in seats])
        called_for = _play_out(duel, tournament)
        outcome = duel.game.outcome
        winning_side = outcome.winner if outcome else called_for
        result = Result(
            fixture,
            winner=None if winning_side is None else seats[winning_side],
            unfinished=not outcome and called_for is None,
            cycles=len(duel.game.turns),
            showings=(showing_of(duel.conduct[0]), showing_of(duel.conduct[1])),
            adjudicated=called_for is not None,
        )
        result.note_limits_passed(tournament.runner.limits)
        is_wanted = job.shown is None or result.has_crash or not result.mishaps <= job.shown
        file_uses = {entrant: self._file_uses.pop(entrant, []) for entrant in seats}
        whole = duel.snapshot
        replay = binary.encode(whole) if is_wanted else None
        if job.shown is not None:
            return Played(result, replay, file_uses)
        for_all = public_replay(whole, result)
        return Played(result, replay, file_uses, replay if for_all.seats == whole.seats else binary.encode(for_all))

    def _player(self, tournament: Tournament, entrant: int) -> Player:
        key = entrant, tournament.entries[entrant]
        if key not in self._players:
            self._players[key] = self._new_player(tournament, entrant)
        if isinstance(player := self._players[key], Isolated):
            with suppress(Fault):  # it will fail again in the game, and forfeit there
                player.warm_up()
        return player

    def _new_player(self, tournament: Tournament, entrant: int) -> Player:
        entry = tournament.entries[entrant]
        if entry.source.built_in:  # ours neither print nor wander
            return Direct(entry.label, load_class(entry))
        return tournament.runner.player(entry, lambda file_use: self._file_uses[entrant].append(file_use))


def _play_out(duel: Duel, tournament: Tournament) -> int | None:
    """Returns the side that the game was called for, if it was."""
    if not tournament.adjudicate:
        duel.play(tournament.max_cycles)
        return None
    adjudicator = Adjudicator()
    for _ in range(tournament.max_cycles):
        duel.play(1)
        winner = adjudicator.winner(duel.game)
        if duel.game.outcome or winner is not None:
            return winner
    return None
