"""What has happened, for a front end to show in its own way."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path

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
    PROBLEMS = auto()
    SOLUTION = auto()


@dataclass(frozen=True)
class Remark:
    text: str
    alert: bool = False
    advice: str = ""  # our own words, with actions in braces


@dataclass(frozen=True)
class Written:
    """Something new is on the desk, and should be read back."""

    disposition: Disposition


@dataclass(frozen=True)
class Ranged:
    first: int
    second: int


@dataclass(frozen=True)
class Saved:
    path: Path


@dataclass(frozen=True)
class Shown:
    """The player has asked for a display."""

    display: DisplayName
    again: bool  # whether it was on show already


@dataclass(frozen=True)
class Steer:
    """For the display on show, which may scroll, rotate or change its looks."""

    key: str


@dataclass(frozen=True)
class CycleOpened:
    """The player has a cycle before them that they have not seen."""

    resolved: bool  # whether a Resolution Phase has passed since they last looked
    recalled_for: str = ""  # why an advance or a deputy has stopped


@dataclass(frozen=True)
class Read:
    title: str
    text: str
    offer: str = ""  # the word of an action that the text invites


@dataclass(frozen=True)
class Open:
    page: Page


@dataclass(frozen=True)
class Leave:
    to_menu: bool
    sequel: Sequel | Retry | None = None  # a game to go on to


News = Remark | Written | Ranged | Saved | Shown | Steer | CycleOpened | Read | Open | Leave
