"""A Report: all that a review found, as plain data. It can be stored or sent, and shown without numpy or a net."""

from collections.abc import Iterator
from enum import StrEnum

import msgspec
from msgspec import Struct

from ...engine.errors import StarclashError
from ...engine.orders import LegalOrders, Order
from ...match.replay import Replay
from .themes import Theme

Orders = tuple[Order, ...]

SWING = 0.145  # a change in the chance that is always explained: whatever may be shown as 15 points
LEAST_COST = 0.045  # of a verdict, unless the game was all but decided
TELLING = SWING / 4  # a part of the account that is worth a sentence. Every swing has one

# Two causes that only square a cost with the chance, and tell nothing of the game.
LET_OFF = "the cost goes by what you could know, and as things really stood your orders did less harm"
OPENING = "the cost was a gain that you missed, and the chart had never counted on it"


class Verdict(StrEnum):
    BLUNDER = "blunder"
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"

    @property
    def mark(self) -> str:
        return {Verdict.BLUNDER: "??", Verdict.MISTAKE: "?", Verdict.INACCURACY: "?!"}[self]


class Step(Struct, frozen=True):
    """One cycle of a line."""

    orders: LegalOrders  # both sides'
    chance: float  # once they are carried out


class Fault(Struct, frozen=True, kw_only=True):
    verdict: Verdict
    theme: Theme
    better: Orders  # in full
    error: str  # a phrase: what was wrong with the orders given
    reason: str  # that, and what the better ones gain. Orders stand between backticks
    system: int  # that it turns on
    weight: float  # ranks the faults, even where the chance can hardly move
    given_line: tuple[Step, ...] = ()
    better_line: tuple[Step, ...] = ()


class Part(Struct, frozen=True):
    """A share of one cycle's change in the chance."""

    change: float = 0
    cause: str = ""  # a phrase, if the change is telling


class Account(Struct, frozen=True):
    """What moved the chance in one cycle, apart from what the orders cost."""

    dice: Part = Part()
    enemy: Part = Part()
    guessing: Part = Part()


class CycleReport(Struct, frozen=True, kw_only=True):
    """`after` is `chance - cost + luck`, once the review is done."""

    cycle: int
    chance: float  # from the true position, before the orders
    after: float
    given: Orders
    cost: float = 0  # judged on what the side could know
    given_up: float = 0  # the part of the cost that was still there when the side resigned
    account: Account = Account()
    fault: Fault | None = None
    praise: str = ""  # a sentence on a good move

    @property
    def luck(self) -> float:
        return self.account.dice.change + self.account.enemy.change + self.account.guessing.change

    @property
    def change(self) -> float:
        return self.after - self.chance

    @property
    def is_swing(self) -> bool:
        return abs(self.change) >= SWING or abs(round(100 * self.after) - round(100 * self.chance)) >= 15

    @property
    def is_notable(self) -> bool:
        return bool(self.fault or self.praise or self.is_swing)


class Report(Struct, frozen=True, kw_only=True):
    """While the review is under way, it has the chances and the faults so far. At first it has no cycles at all."""

    side: int
    mirrored: bool = False
    cycles: tuple[CycleReport, ...] = ()
    mean_cost: float | None = None  # of the cycles in which the game was open, if there were any
    progress: float = 0

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def chances(self) -> list[float]:
        """One for each cycle, and one for the end."""
        return [*(each.chance for each in self.cycles), self.cycles[-1].after]

    def costly(self) -> list[tuple[CycleReport, Fault]]:
        """The cycles that have a verdict, costliest first."""
        faults = [(each, each.fault) for each in self.cycles if each.fault]
        return sorted(faults, key=lambda pair: -pair[1].weight)

    def encoded(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def decoded(cls, data: bytes) -> "Report":
        try:
            return msgspec.json.decode(data, type=cls)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise StarclashError(f"the review is damaged, or from a later release: {error}") from None


class ReviewedElsewhere(Replay):
    """A game whose review another process works out, as at a club."""

    def reports(self, side: int) -> Iterator[Report]:
        raise NotImplementedError


def require_reviewable(replay: Replay) -> None:
    if replay.confidential:
        raise StarclashError("only a finished game can be reviewed, and this one is still open")
    if replay.problem:
        raise StarclashError(replay.problem)
    if len(replay) < 2:
        raise StarclashError("this game ended before any orders were carried out, so there is nothing to review")
