"""What has happened, for a front end to show in its own way."""

from enum import Enum, StrEnum, auto
from pathlib import Path

from msgspec import Struct

from ..match.access import Retry, Sequel
from ..staff.desk import Disposition


class DisplayName(StrEnum):
    """A scenario's hints know the displays by these values."""

    CHART = auto()
    REPORT = auto()
    TANK = auto()
    SYSTEM = auto()
    HYPERSPACE = auto()
    TIMES = auto()
    INTELLIGENCE = auto()
    THREATS = auto()
    RESOLUTION = auto()
    DISPOSITIONS = auto()
    LOG = auto()


class Page(Enum):
    """What a front end shows beside the game, and runs by itself."""

    HELP = auto()
    MENU = auto()
    COMMAND_LINE = auto()
    SETTINGS = auto()
    INVITATION = auto()
    REPLAY = auto()
    DEBRIEF = auto()
    REVIEW = auto()
    OTHER_REVIEW = auto()
    STORY = auto()
    POSITION = auto()
    PROBLEMS = auto()
    SOLUTION = auto()


class News(Struct):
    pass


class Remark(News):
    text: str
    alert: bool = False
    advice: str = ""  # our own words, with actions in braces


class Written(News):
    """Something new is on the desk, and should be read back."""

    disposition: Disposition


class Ranged(News):
    first: int
    second: int


class Saved(News):
    path: Path


class Shown(News):
    """The player has asked for a display."""

    display: DisplayName
    again: bool  # whether it was on show already


class Steer(News):
    """For the display on show, which may scroll, rotate or change its looks."""

    key: str


class CycleOpened(News):
    """The player has a cycle before them that they have not seen."""

    resolved: bool  # whether a Resolution Phase has passed since they last looked
    recalled_for: str = ""  # why an advance or a deputy has stopped


class Read(News):
    title: str
    text: str
    offer: str = ""  # the word of an action that the text invites


class Copy(News):
    """For the clipboard."""

    text: str


class Open(News):
    page: Page


class Leave(News):
    to_menu: bool
    sequel: Sequel | Retry | None = None  # a game to go on to
