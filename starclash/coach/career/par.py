"""A daily sector's par: the cycle in which admiral wins it from the player's seat."""

from contextlib import suppress
from datetime import date

from msgspec import structs

from ...match.duel import Duel
from ...plugins.discovery import built_in_class
from ...plugins.player import Direct
from ...snapshot.seats import opponent_in
from ...snapshot.snapshot import Snapshot
from ...staff.surrender import is_beaten
from ...storage.daily_notes import Par, read_notes, write_notes
from ...storage.disk import BadFile
from .daily import day_of, start_of

PACEMAKER = "admiral"

_LONGEST = 80  # cycles, after which the pacemaker has not won


class ParRace:
    """The pacemaker's game against a start's built-in opponent. It takes a surrender, as the player may."""

    def __init__(self, start: Snapshot) -> None:
        self.par: Par | None = None  # once the game is decided
        self._side = start.player_side
        self._duel = Duel(start, [_player(opponent_in(seat) or PACEMAKER) for seat in start.seats])

    def step(self) -> None:
        self._duel.step()
        game, side = self._duel.game, self._side
        has_won = game.outcome and game.outcome.winner == side
        if has_won or is_beaten(game.view(1 - side)):
            self.par = Par(game.cycle)
        elif game.outcome or is_beaten(game.view(side)) or len(game.turns) >= _LONGEST:
            self.par = Par(None)

    def run(self) -> Par:
        """It takes up to a few seconds."""
        while not self.par:
            self.step()
        return self.par


def par_of(day: date) -> Par:
    """It is worked out once, so a day keeps its par when the opponents change."""
    return read_notes(day).par or keep_par(day, ParRace(start_of(day)).run())


def keep_par(day: date, par: Par) -> Par:
    with suppress(BadFile):  # it can be worked out again
        write_notes(day, structs.replace(read_notes(day), par=par))
    return par


def known_par(snapshot: Snapshot) -> int | None:
    """If it is a daily sector, whose par has been worked out."""
    day = day_of(snapshot)
    par = read_notes(day).par if day else None
    return par.cycle if par else None


def _player(name: str) -> Direct:
    return Direct(name, built_in_class(name))
