"""A Snapshot: a Game and what surrounds it. Saves, scenarios and replays are all snapshots."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..engine.game import Game
from ..engine.orders import Order
from ..staff.desk import Desk

DEFAULT_OPPONENT = "original"
MAX_MEMORY = 64 * 1024
OPPONENT_NAME_RULE = "1 to 32 characters, with no slash or colon, and not ending in .py"


def is_opponent_name(name: object) -> bool:
    """A file may name an opponent, but never a path or a command."""
    return (
        isinstance(name, str)
        and name.isprintable()
        and name == name.strip()
        and re.fullmatch(r"[^/\\:]{1,32}", name) is not None
        and not name.lower().endswith(".py")
    )


@dataclass(frozen=True)
class Seat:
    """Who commands a side, and what they have in hand."""

    opponent: str | None = None  # None for a person
    desk: Desk = Desk()  # noqa: RUF009 (immutable)
    memory: str | None = None  # an opponent's, as JSON
    log: tuple[tuple[int, str], ...] = ()  # what an opponent printed, by cycle
    aids: tuple[str, ...] = ()  # help that a record must own up to: "hint", "deputy"
    remote: str | None = None  # for a person at another computer, the id of their invitation


class Hint(NamedTuple):
    """Shown while all of its conditions hold. Of several such hints, the last is shown."""

    text: str
    first: int | None = None  # cycle
    last: int | None = None
    screen: str | None = None
    ordered: int | None = None  # this cycle's orders send units to this system
    leaving: int | None = None  # this cycle's orders take units from this system
    sent: int | None = None  # units are ordered or under way to this system
    owned: int | None = None
    contact: int | None = None


HINT_SYSTEMS = ("ordered", "leaving", "sent", "owned", "contact")
HINT_SCREENS = ("report", "tank", "system", "hyperspace", "times", "intelligence", "threats")


@dataclass(frozen=True)
class Scenario:
    """What an author adds to a position."""

    briefing: str = ""
    par: int | None = None  # the cycle in which a good player wins
    hints: tuple[Hint, ...] = ()
    solution: tuple[tuple[int, tuple[Order, ...]], ...] = ()  # the player's orders, by cycle
    identity: str | None = None  # in a save, the fingerprint of the scenario that is being played
    seeded: bool = True  # if not, the game's seed is drawn anew each time and never stored


@dataclass(frozen=True)
class Snapshot:
    game: Game
    title: str = ""  # a save's one-line header
    seats: tuple[Seat, Seat] = (Seat(), Seat(DEFAULT_OPPONENT))
    scenario: Scenario = Scenario()

    @property
    def humans(self) -> tuple[int, ...]:
        """The sides played at this keyboard."""
        return tuple(side for side, seat in enumerate(self.seats) if not seat.opponent and not seat.remote)

    def with_seat(self, side: int, **changes: Any) -> "Snapshot":
        seat = replace(self.seats[side], **changes)
        return replace(self, seats=(self.seats[0], seat) if side else (seat, self.seats[1]))
