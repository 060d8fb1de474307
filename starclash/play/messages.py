"""What `update` is told: the player's input, the passing of time, and what came of an effect."""

from msgspec import Struct

from ..coach.review.problems import Mark
from ..engine.errors import StarclashError
from ..match.access import SideState, Status
from ..match.answer import Answer
from ..plugins.discovery import Catalogue
from ..plugins.sources import Entry
from .news import DisplayName


class Message(Struct):
    pass


class Pressed(Message):
    key: str


class Typed(Message):
    """A whole line, from the plain mode or the command line."""

    line: str


class Pasted(Message):
    text: str


class Tick(Message):
    """The pause that the state asked for is over."""


class Begin(Message):
    deputy: Entry | None = None  # plays in the person's place
    after_setup: bool = False
    after_absence: bool = False  # a cycle was resolved while the player was away


class Changed(Message):
    """How the game stands now, which may be just as it stood."""

    side: SideState
    status: Status
    aids: bool
    home: DisplayName


class Reply(Message):
    """What came of an effect. It goes to the dialogue that has the floor."""


class Answered(Reply):
    """What came of `Consult`."""

    answer: Answer | StarclashError


class Listed(Reply):
    """What came of `ListOpponents`."""

    catalogue: Catalogue


class Kept(Reply):
    """What came of `Keep`."""

    problem: str | None


class Marked(Reply):
    """What came of `MarkOrders`."""

    mark: Mark
