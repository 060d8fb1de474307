"""What the player has done on each day, as plain values for a calendar and for sharing."""

from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ...storage.daily_notes import Par, ProblemResult, read_notes
from ...storage.service import Result
from . import daily
from .service_record import ServiceRecord


class DailyGame(NamedTuple):
    """The first attempt at a day's sector."""

    opponent: str
    result: Result
    cycle: int  # in which it ended
    by_surrender: bool = False
    aids: Sequence[str] = ()
    chances: Sequence[int] = ()  # of winning, in percent, through the game


class DayPlayed(NamedTuple):
    day: date
    game: DailyGame | None = None
    par: Par | None = None  # if it is known
    problem: ProblemResult | None = None
    streak: int = 0  # days in a row, up to this one

    @property
    def made_par(self) -> bool:
        """Where admiral did not win, any win does."""
        if not (self.game and self.par and self.game.result is Result.WON):
            return False
        return self.par.cycle is None or self.game.cycle <= self.par.cycle


def played_on(day: date, record: ServiceRecord) -> DayPlayed:
    notes, game = read_notes(day), None
    if served := record.daily_result(day):
        game = DailyGame(
            served.opponent, served.result, served.last_cycle, served.by_surrender, served.aids, served.chances
        )
    return DayPlayed(day, game, notes.par, notes.problem, daily.streak_until(record.games, day))


def in_full(day: date, record: ServiceRecord) -> DayPlayed:
    """An entry from before chances were kept gets them from its result file, if that is still there."""
    played, served = played_on(day, record), record.daily_result(day)
    if served and played.game and not served.chances and (finished := daily.result_in_file(served)):
        return played._replace(game=played.game._replace(chances=daily.chances_in(finished)))
    return played


def proof_of(day: date, record: ServiceRecord) -> Path | None:
    """The file by which anyone can check the day's result."""
    served = record.daily_result(day)
    return daily.result_path(day) if served and daily.result_in_file(served) else None


def played_in(days: Iterable[date], record: ServiceRecord) -> dict[date, DayPlayed]:
    return {day: played_on(day, record) for day in days}
