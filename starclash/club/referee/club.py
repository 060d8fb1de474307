"""A Club: what each of the referee's functions works on."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol, TypeVar

from ...engine.errors import StarclashError
from .. import limits
from ..rations import Ration
from ..replies import Kind, Nudge
from . import members
from .database import Database
from .members import Member

T = TypeVar("T")

Act = Callable[[Callable[["Club"], object]], None]  # runs a function as a transaction of the referee's


class Queue(Protocol):
    """Of costly work, which is done in another process."""

    def add(self, job: Callable[[], Iterable[T]], hear: Callable[[T | StarclashError], object]) -> None:
        """Returns at once. `hear` is called from another thread with each thing that the job yields, or its failure."""


@dataclass(eq=False)
class Visit:
    """One session of ssh. Its two functions return at once, and may be called from any thread."""

    fingerprint: str  # of the key that was proven
    address: str
    nudge: Callable[[Nudge], object]
    dismiss: Callable[[str], object]
    member: int | None = None  # or a stranger
    name: str = ""
    kind: Kind | None = None


@dataclass
class Aftermath:
    """What is to be done once a transaction is on the disk, and not otherwise."""

    members: set[int | None] = field(default_factory=set)  # whose games or challenges have changed
    is_general: bool = False  # so has something on everyone's first screen
    notices: list[tuple[int, str]] = field(default_factory=list)  # each for a member who is away
    thinking: set[int] = field(default_factory=set)  # the games in which a built-in opponent has a new cycle
    days_without_par: set[date] = field(default_factory=set)


class Uptime:
    """The seconds for which the club has been open, in all. Clocks run by it, so they stop while it is down."""

    def __init__(self, recorded: float) -> None:
        self.go_back_to(recorded)

    def now(self) -> float:
        return time.monotonic() - self._origin

    def go_back_to(self, recorded: float) -> None:
        self.recorded = recorded
        self._origin = time.monotonic() - recorded


class Club:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.uptime = Uptime(database.value("SELECT uptime FROM club"))
        self.visits: list[Visit] = []
        self.aftermath = Aftermath()
        self.guesses_by_key = Ration(limits.GUESSES_BY_A_KEY, "wrong codes")
        self.guesses_by_address = Ration(limits.GUESSES_FROM_AN_ADDRESS, "wrong codes from your address")
        self.challenges = Ration(limits.CHALLENGES, "challenges")
        self.messages = Ration(limits.MESSAGES, "messages")

    def member_of(self, visit: Visit) -> Member:
        assert visit.member
        return members.with_id(self.database, visit.member)

    def is_here(self, member: int | None) -> bool:
        return member is not None and any(visit.member == member for visit in self.visits)

    def notify(self, member: int | None, news: str) -> None:
        if member and not self.is_here(member):
            self.aftermath.notices.append((member, news))

    def next_game_id(self) -> int:
        """A challenge has the id that its game will have."""
        self.database.run("UPDATE club SET last_game = last_game + 1")
        return int(self.database.value("SELECT last_game FROM club"))
