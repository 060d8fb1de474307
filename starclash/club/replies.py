"""All that the referee tells a visitor's process. Nothing here has a place for an open game's secrets."""

from datetime import date
from enum import Enum, StrEnum, auto
from typing import Any

from msgspec import Raw, Struct, structs

from ..coach.career.days import DailyGame, DayPlayed
from ..match.access import ChatLine, Surrender
from ..storage.furthest_cycles import Stake
from ..storage.service import Result
from ..storage.settings import Settings
from ..storage.stored.scenario import StoredScenario
from ..storage.stored.seat import StoredDesk, StoredPlans
from .terms import Terms


class Envelope(Struct):
    refusal: str | None
    reply: Raw


class Nudge(bytes, Enum):
    """Says only that it is worth asking again."""

    PERSONAL = b"p"
    GENERAL = b"g"


class Kind(StrEnum):
    PERSON = auto()
    BOT = auto()
    BUILT_IN = auto()


class Identity(Struct):
    name: str
    kind: Kind
    settings: Settings


class Standing(Struct):
    """A row of the ladder."""

    name: str
    rating: int
    margin: int
    games: int  # that were rated
    kind: Kind
    rank: int | None = None  # of a member who has played a rated game
    is_provisional: bool = False


class GameRow(Struct):
    """A game as one side knows it; or for someone who did not play in it, as the first side does."""

    game: int
    name: str
    opponent: str
    opponents_kind: Kind
    is_mine: bool
    title: str
    terms: Terms
    is_challenger: bool
    stake: Stake
    aids: tuple[str, ...]
    cycle: int
    your_move: bool
    their_move: bool
    seconds_left: float | None  # with no clock, None
    their_seconds_left: float | None
    is_offered_a_draw: bool
    has_offered_a_draw: bool
    unread: int  # messages
    outcome: Result | None
    reason: str | None
    ended_at: float | None
    rating_change: int | None

    def later(self, seconds: float) -> "GameRow":
        """With the clocks that are running as they will be then."""
        row = structs.replace(self)
        if row.your_move and row.seconds_left is not None:
            row.seconds_left -= seconds
        if row.their_move and row.their_seconds_left is not None:
            row.their_seconds_left -= seconds
        return row

    @property
    def running_clock(self) -> float | None:
        """Ours, or else theirs."""
        if self.outcome:
            return None
        return self.seconds_left if self.your_move else self.their_seconds_left

    @property
    def may_claim(self) -> bool:
        is_late = self.their_move and self.their_seconds_left is not None and self.their_seconds_left <= 0
        return is_late and not self.your_move

    @property
    def awaits_me(self) -> bool:
        """Among a member's current games, in which a finished one stays until its end has been seen."""
        return bool(self.your_move or self.outcome or self.unread or self.is_offered_a_draw)


class ChallengeRow(Struct):
    game: int  # the id that it will have
    challenger: str
    challenged: str
    is_mine: bool
    terms: Terms
    is_rematch: bool
    is_declined: bool


class Overview(Struct):
    """The first screen."""

    games: list[GameRow]  # the current ones, most urgent first
    challenges: list[ChallengeRow]
    here: list[str]
    leaders: list[Standing]
    me: Standing


class Challenged(Struct):
    game: int
    opponent: str
    has_begun: bool


class GameState(Struct):
    row: GameRow
    view: dict[str, Any] | None  # unless the visitor has it already
    scenario: StoredScenario | None  # with the first view
    desk: StoredDesk
    plans: StoredPlans
    revision: int  # of the desk
    told: tuple[str, ...]
    memory: str | None  # a bot's own
    opponent_is_here: bool
    allows_advice: bool
    surrender: Surrender
    chat: list[ChatLine]
    read_message: int
    seen_cycle: int
    standing: Standing
    seed: str | None  # once the game is over
    is_offered_a_rematch: bool
    daily: DayPlayed | None  # if it is the member's attempt at a daily sector


class Advice(Struct):
    orders: list[tuple[int, int, int]]
    memory: str | None
    notes: list[str]


class SoFar(Struct):
    """Of a piece of slow work."""

    data: bytes | None = None  # None while it waits in the queue
    is_done: bool = False


class OwnReview(Struct):
    game: int
    opponent: str
    report: bytes


class DailyResult(Struct):
    id: int  # of the game
    name: str
    game: DailyGame


class DailyTable(Struct):
    day: date
    today: date
    results: list[DailyResult]  # best first
    playing: list[str]
    my_game: int | None
    month: list[DayPlayed]  # the member's own, for each of its days

    @property
    def mine(self) -> DayPlayed:
        return self.month[self.day.day - 1]


class Key(Struct):
    fingerprint: str
    added_at: float
    is_in_use: bool  # by this visit


class Account(Struct):
    keys: list[Key]
    bots: list[str]
