"""All that a visitor's process can ask of the referee. Each names the type of its reply."""

from datetime import date
from typing import Annotated, Any, Generic, TypeVar, get_args

from msgspec import Meta, Struct

from ..storage.daily_notes import ProblemResult
from ..storage.settings import Settings
from ..storage.stored.seat import StoredDesk, StoredPlans
from . import replies
from .terms import Terms

Reply = TypeVar("Reply")

LARGEST_ID = 2**31
GameId = Annotated[int, Meta(ge=0, le=LARGEST_ID)]


class Request(Struct, Generic[Reply], tag=True):
    @classmethod
    def reply_type(cls) -> Any:
        return get_args(vars(cls)["__orig_bases__"][0])[0]


class AboutAGame(Request[Reply]):
    game: GameId


# Members


class WhoAmI(Request[replies.Identity | None]):
    """None for a stranger."""


class TryCode(Request[bool]):
    """Whether the code needs a name with it. It is refused if it is no good."""

    code: str


class Enrol(Request[replies.Identity]):
    code: str
    name: str
    as_a_bot: bool = False


class ShowAccount(Request[replies.Account]):
    pass


class CodeForAKey(Request[str]):
    pass


class CodeForABot(Request[str]):
    pass


class RemoveKey(Request[None]):
    fingerprint: str


class KeepSettings(Request[None]):
    settings: Settings


# Lists


class ShowOverview(Request[replies.Overview]):
    pass


class ShowLadder(Request[list[replies.Standing]]):
    """With the built-in opponents in their places."""


class ListFinished(Request[list[replies.GameRow]]):
    """One page, the latest first."""

    only_mine: bool
    before: GameId = LARGEST_ID


class ShowDaily(Request[replies.DailyTable]):
    day: date | None = None  # or today


class AskProblem(Request[replies.SoFar]):
    """Its data is the day's Problem, pickled."""

    day: date


class NoteProblem(Request[None]):
    day: date
    result: ProblemResult


# Beginning a game


class Challenge(Request[replies.Challenged]):
    name: str
    terms: Terms


class Accept(AboutAGame[replies.Challenged]):
    pass


class Decline(AboutAGame[None]):
    """Or, for the challenger, withdraws it."""


class Rematch(AboutAGame[replies.Challenged]):
    pass


class PlayDaily(Request[int]):
    pass


class PlayOn(AboutAGame[int]):
    """A new game against a built-in opponent, from a cycle of a finished one."""

    side: Annotated[int, Meta(ge=0, le=1)]
    cycle: int


# Playing


class Look(AboutAGame[replies.GameState]):
    known_cycle: int | None = None  # that of the view which the visitor has


class HandIn(AboutAGame[None]):
    """The whole desk. It is refused unless it was made from the one that the referee has."""

    cycle: int
    revision: int
    desk: StoredDesk
    plans: StoredPlans


class BotsOrders(AboutAGame[None]):
    cycle: int
    orders: list[tuple[int, int, int]]
    memory: str | None
    log: str


class Note(AboutAGame[None]):
    aid: str | None = None
    told: str | None = None


class MarkSeen(AboutAGame[None]):
    cycle: int
    message: int
    ending: bool


class Say(AboutAGame[None]):
    text: str


class Resign(AboutAGame[None]):
    is_a_forfeit: bool = False  # of a bot that has failed


class AcceptSurrender(AboutAGame[None]):
    pass


class AgreeDraw(AboutAGame[None]):
    pass


class ClaimOnTime(AboutAGame[None]):
    pass


class Advise(AboutAGame[replies.Advice | None]):
    """None while it waits in the queue."""

    cycle: int
    adviser: str
    memory: str | None


# Finished games


class Download(AboutAGame[bytes]):
    pass


class ListOwnReviews(Request[list[replies.OwnReview]]):
    """The latest, oldest first."""


class AskReview(AboutAGame[replies.SoFar]):
    """Its data is an encoded Report."""

    side: Annotated[int, Meta(ge=0, le=1)]
