"""The daily sector: the same fair start and opponent for everyone, worked out from the date alone."""

import hashlib
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from ...engine.errors import StarclashError
from ...engine.game import Game, opening
from ...engine.replaying import replayed
from ...engine.setup import new_game
from ...snapshot.seats import OpponentSeat, PersonSeat, opponent_in
from ...snapshot.snapshot import Snapshot
from ...storage import disk, folders
from ...storage.daily_notes import ProblemResult, read_notes, write_notes
from ...storage.files import read_snapshot, write_snapshot
from ...storage.service import ServedGame

_DAY_BITS = 22  # the low bits of a seed, which hold its date
_MARKS = 10  # in the line that shows how a game went


class Day(NamedTuple):
    name: str
    opponent: str
    systems: int


# Results that people have shared depend on this table and on `seed_of`.
WEEK = (
    Day("Monday", "aggressive", 8),
    Day("Tuesday", "original", 8),
    Day("Wednesday", "original", 12),
    Day("Thursday", "captain", 10),
    Day("Friday", "commodore", 12),
    Day("Saturday", "admiral", 12),
    Day("Sunday", "sovereign", 12),
)


def seed_of(day: date) -> int:
    scattered = int.from_bytes(hashlib.sha256(f"starclash daily {day}".encode()).digest()[:8])
    return scattered << _DAY_BITS | day.toordinal()


def start_of(day: date) -> Snapshot:
    _, opponent, systems = WEEK[day.weekday()]
    game = new_game(systems, seed=seed_of(day), fair=True)
    return Snapshot(game, f"Daily sector {day}", (PersonSeat(), OpponentSeat(opponent)))


def day_of(snapshot: Snapshot) -> date | None:
    """The date whose sector and opponent this game really has, whatever its title says."""
    ordinal = snapshot.game.seed % 2**_DAY_BITS
    if not 1 <= ordinal <= date.max.toordinal():
        return None
    day = date.fromordinal(ordinal)
    if snapshot.game.seed != seed_of(day):
        return None
    start = start_of(day)
    same_seats = list(map(opponent_in, snapshot.seats)) == list(map(opponent_in, start.seats))
    return day if same_seats and opening(snapshot.game) == start.game else None


def result_path(day: date) -> Path:
    return folders.home() / "daily" / f"daily-{day}.clash"


def keep_result(day: date, finished: Snapshot) -> None:
    path = result_path(day)
    if path.exists():  # a friend's has the same name
        disk.put_aside(path, path.parent)
    write_snapshot(finished, path)


def result_in_file(served: ServedGame) -> Game | None:
    """Unless the file has been moved away to be shared, or another has taken its place."""
    assert served.daily
    with suppress(StarclashError):
        kept = read_snapshot(result_path(served.daily))
        is_as_long = day_of(kept) == served.daily and len(kept.game.turns) == served.cycles
        if is_as_long and served.held in ((), systems_held(kept.game)):
            return kept.game
    return None


def systems_held(game: Game) -> tuple[int, ...]:
    """At a few evenly spread moments, which gives nothing of the sector away."""
    return tuple(then.position.owners.count(0) for then in _moments(game))


def chances_in(finished: Game, side: int = 0) -> tuple[int, ...]:
    """That side's, in percent, at the same moments."""
    from ...neural.critic import true_chance  # numpy waits until a game is over

    return tuple(round(100 * true_chance(then, side)) for then in _moments(finished))


def _moments(game: Game) -> list[Game]:
    course = list(replayed(game))
    marks = sorted({round(mark * (len(course) - 1) / (_MARKS - 1)) for mark in range(_MARKS)})
    return [course[mark] for mark in marks]


def problem_noter(day: date) -> Callable[[tuple[int, bool, bool]], None]:
    """It is told how one sitting has gone so far, and adds that to the earlier ones. After a solution, none counts."""
    earlier = read_notes(day).problem or ProblemResult()

    def note(sitting: tuple[int, bool, bool]) -> None:
        if not earlier.solved:
            result = earlier.followed_by(*sitting)
            write_notes(day, structs.replace(read_notes(day), problem=result))

    return note


def is_on_time(day: date, finished_on: date) -> bool:
    """A game may run past midnight, and a friend further east may share tomorrow's."""
    return abs((finished_on - day).days) <= 1


def streak_until(games: Sequence[ServedGame], day: date) -> int:
    """The days in a row that end with that one."""
    days = {game.streak_day for game in games}
    return days_running(days, day) if day in days else 0


def streak(games: Sequence[ServedGame], now: float) -> int:
    """The days in a row that were earned. Today is the date here, or where the last was earned if that is kinder."""
    earned = [game for game in games if game.streak_day]
    if not earned:
        return 0
    days = {game.streak_day for game in earned}
    return max(days_running(days, today) for today in (date.fromtimestamp(now), earned[-1].date_there(now)))


def days_running(days: Container[date | None], today: date) -> int:
    last = today if today in days else today - timedelta(1)  # today's may be still to come
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length
