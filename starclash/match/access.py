"""All that a front end can ask of a game, whether it runs here or at another computer.

Nothing here takes a side or gives out a Game, so a front end cannot reach the secrets of a side that it does not play.
"""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from ..engine.view import View
from ..plugins.faults import Fault
from ..plugins.sources import Entry
from ..snapshot.scenario import Scenario
from ..staff.desk import Desk
from ..storage.furthest_cycles import Stake
from ..storage.packs import Pack, PackEntry
from ..storage.service import ServedGame
from ..text import Tell
from .choices import Choices
from .replay import Replay

MAX_MESSAGE = 200  # characters


class SideState(NamedTuple):
    """A side's view and its desk, from the same moment."""

    view: View
    desk: Desk


class SideAccess(Protocol):
    def state(self) -> SideState: ...
    def write(self, cycle: int, desk: Desk) -> None: ...
    def note_aid(self, aid: str) -> None: ...
    def told(self) -> Sequence[str]:
        """Which of victory and defeat the person has heard is at hand."""

    def note_told(self, result: str) -> None: ...
    def resign(self) -> None: ...


class ChatLine(NamedTuple):
    number: int
    ours: bool
    text: str


class Welcome(NamedTuple):
    """A host's invitation, and how a guest can reach it."""

    invitation: str
    directions: str


class Peer(NamedTuple):
    """The player at another computer."""

    done: bool
    trouble: str | None  # what is wrong with the connection, while something is
    chat: Sequence[ChatLine]  # oldest first
    welcome: Welcome | None = None
    read_before: int = 0  # the last line that was read on an earlier visit

    def unread(self, last_read: int) -> list[ChatLine]:
        return [line for line in self.chat if line.number > max(last_read, self.read_before) and not line.ours]


class AtClub(NamedTuple):
    """What differs in a game at a club. There the orders can be changed until both sides' are in."""

    allows_advice: bool  # hints and the deputy
    is_answered_at_once: bool  # by a program, which is worth waiting for
    is_offered_a_draw: bool


class Stoppage(NamedTuple):
    """An opponent that the game cannot go on without."""

    opponent: str
    fault: Fault | None  # None if it is not installed
    has_namesake: bool = False  # another of its name is


class Sequel(Enum):
    """A game that follows from another."""

    RESTART = auto()
    REMATCH = auto()
    OTHER_SIDE = auto()
    NEXT = auto()  # of a pack
    AWAITING = auto()  # at a club, the next in which it is the player's move


class Retry(NamedTuple):
    """A game that plays on from a cycle of a finished one."""

    replay: Replay
    side: int
    cycle: int


class Credit(NamedTuple):
    """What a game counts for in the player's records."""

    stake: Stake = Stake.NOTHING
    warning: str = ""
    entry: ServedGame | None = None  # once the player has finished it
    best: str = ""  # once a scenario is over, how the result compares
    why_not: str = ""  # a clause, where it is known why the stake is less than everything
    par: int | None = None  # of a daily sector


class Surrender(Enum):
    """Whether the other side would give the game up."""

    NEVER = auto()
    NOT_NOW = auto()
    OFFERED = auto()


class Status(NamedTuple):
    """How the game is running, apart from the war itself."""

    trouble: str | None = None  # something that the player should know of, although play goes on
    stoppage: Stoppage | None = None
    peer: Peer | None = None
    unsaved: bool = False  # the autosave is failing
    seed: int | None = None  # once it is no secret
    credit: Credit = Credit()
    is_try_out: bool = False  # of a scenario in the editor, which it leads back to
    surrender: Surrender = Surrender.NEVER
    next_scenario: str = ""  # as PACK:SCENARIO, once this one is over
    club: AtClub | None = None


class GameAccess(Protocol):
    title: str
    scenario: Scenario

    @property
    def sides(self) -> Sequence[SideAccess]:
        """Those played at this keyboard."""

    def is_ready(self) -> bool:
        """False while a guest is still calling its host. Raises StarclashError if the call has failed."""

    def watch(self, on_change: Callable[[], object]) -> None:
        """`on_change` may be called from any thread."""

    def status(self) -> Status: ...
    def seat_opponent(self, entry: Entry) -> None: ...
    def retry_opponent(self) -> None: ...
    def accept_surrender(self) -> None:
        """Raises StarclashError unless one is offered."""

    def say(self, text: str) -> None: ...
    def save(self, header: str) -> Path: ...

    def keep(self) -> str | None:
        """Brings the autosave up to date. Returns the problem, if it cannot."""

    def replay(self) -> Replay | None:
        """Only once the game is over."""

    def close(self) -> None: ...


class Launcher(Protocol):
    """The ways into a game that a menu offers. Each raises StarclashError if the game cannot be had."""

    def new_game(self, choices: Choices) -> GameAccess: ...
    def resume(self, path: Path, tell: Tell, side: int | None = None) -> GameAccess:
        """Raises SideNeeded for a game that was hosted elsewhere."""

    def attempt(self, pack: Pack, entry: PackEntry) -> GameAccess: ...
    def follow(self, sequel: Sequel | Retry) -> GameAccess:
        """A Sequel follows the game that was launched last."""

    def daily(self, day: date) -> GameAccess:
        """The day's first attempt while that is open, and another try after it."""

    def host(self, choices: Choices) -> GameAccess: ...
    def join(self, invitation: str) -> GameAccess: ...
