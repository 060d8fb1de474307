"""The daily sector: the same fair start and opponent for everyone, worked out from the date alone."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from ..engine.record import opening, replayed
from ..engine.setup import new_game
from ..storage import disk, folders
from ..storage.disk import BadFile
from ..storage.files import read_snapshot, write_snapshot
from ..storage.saves import AUTOSAVE
from ..storage.seats import OpponentSeat, PersonSeat, opponent_in
from ..storage.service import ServedGame
from ..storage.snapshot import Snapshot
from ..text import plural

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


class Attempt(NamedTuple):
    snapshot: Snapshot
    autosave: Path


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


def first_attempt(day: date) -> Attempt | None:
    """Begun now or earlier, unless it is over or has been thrown away."""
    path, begun = folders.saves() / f"{AUTOSAVE}daily-{day}.clash", result_path(day).with_name(f".begun-{day}")
    if not begun.exists():
        write_snapshot(start_of(day), path)
        disk.write(begun, b"begun")
    for candidate in (path, folders.older_saves() / path.name):
        with suppress(BadFile):
            snapshot = read_snapshot(candidate)
            if snapshot.game.outcome or result_path(day).exists():
                return None
            return Attempt(snapshot, candidate.replace(path))
    return None


def keep_result(day: date, finished: Snapshot) -> None:
    if not result_path(day).exists():
        write_snapshot(finished, result_path(day))


def streak(games: Iterable[ServedGame], today: date) -> int:
    """The days in a row whose sector was played on the day, or finished on the next. Today's may be still to come."""
    days = {
        game.daily for game in games if game.daily and 0 <= (date.fromtimestamp(game.ended_at) - game.daily).days <= 1
    }
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length


def to_share(served: ServedGame, days_running: int) -> list[str]:
    """It gives nothing of the sector away."""
    assert served.daily
    game = read_snapshot(result_path(served.daily)).game
    aids = f"with {', '.join(served.aids)}" if served.aids else "unaided"
    owners = [then.position.owners for then in replayed(game)]
    marks = sorted({round(mark * (len(owners) - 1) / (_MARKS - 1)) for mark in range(_MARKS)})
    return [
        f"starclash daily {served.daily}, {WEEK[served.daily.weekday()].name}",
        f"{served.result.capitalize()} against {served.opponent} in cycle {game.cycle}, {aids}",
        f"Systems held: {' '.join(str(owners[mark].count(0)) for mark in marks)} of {served.systems}",
        f"Streak: {plural(days_running, 'day')}",
    ]
