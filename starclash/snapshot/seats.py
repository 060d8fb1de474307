"""Who commands a side: a person at this keyboard, an opponent, or a person at another computer."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..staff.desk import Desk

DEFAULT_OPPONENT = "original"
MAX_MEMORY = 64 * 1024
OPPONENT_NAME_RULE = "1 to 32 characters, with no slash or colon, and not ending in .py"
OPTIONS_RULE = "up to 1,000 characters of KEY=VALUE, parted by commas, with no slash or colon"
THE_HOST = "host"  # in place of an invitation, in the copy of a game that its guest keeps

# The aids: all that a result must own up to.
HINT, DEPUTY = "hint", "deputy"
MOPPING_UP = "mopping up"  # the staff's help, once the result was beyond doubt
RETRY = "retry"  # the player had seen this game's sector, or its later cycles, already
TAKEOVER = "takeover"  # someone else played part of it
CHANGE_OF_OPPONENT = "change of opponent"

# What a person is told once in a game: that it is as good as won, or as good as lost; and MOPPING_UP is offered once.
VICTORY, DEFEAT = "victory", "defeat"


class LogEntry(NamedTuple):
    """What an opponent printed while it chose one cycle's orders."""

    cycle: int
    text: str


@dataclass(frozen=True, kw_only=True)
class _Belongings:
    """These stay with the side when its command changes hands."""

    desk: Desk = Desk()  # noqa: RUF009 (immutable)
    log: tuple[LogEntry, ...] = ()
    aids: tuple[str, ...] = ()
    told: tuple[str, ...] = ()


@dataclass(frozen=True)
class PersonSeat(_Belongings):
    pass


@dataclass(frozen=True)
class OpponentSeat(_Belongings):
    name: str  # with any options, as in admiral:greed=2
    memory: str | None = None  # as JSON
    revision: str = ""  # of its code; unknown in an arena's game, and in any from the first release
    origin: str = ""  # tells it from another of its name


@dataclass(frozen=True)
class RemoteSeat(_Belongings):
    invitation: str  # its id


Seat = PersonSeat | OpponentSeat | RemoteSeat


def opponent_in(seat: Seat) -> str | None:
    return seat.name if isinstance(seat, OpponentSeat) else None


def memory_in(seat: Seat) -> str | None:
    return seat.memory if isinstance(seat, OpponentSeat) else None


def invitation_of(seat: Seat) -> str | None:
    return seat.invitation if isinstance(seat, RemoteSeat) else None


def commander(side_name: str, seat: Seat) -> str:
    if isinstance(seat, OpponentSeat) and seat.name != side_name:
        return f"{side_name} ({seat.name})"
    return side_name


def seat_for(opponent: str | None, memory: str | None = None, invitation: str | None = None) -> Seat:
    """Files tell the kinds apart by which of these they give."""
    if invitation is not None:
        return RemoteSeat(invitation)
    if opponent is not None:
        return OpponentSeat(opponent, memory)
    return PersonSeat()


def is_opponent_name(name: object) -> bool:
    """A file may name an opponent, but never a path or a command."""
    return (
        isinstance(name, str)
        and name.isprintable()
        and name == name.strip()
        and re.fullmatch(r"[^/\\:]{1,32}", name) is not None
        and not name.lower().endswith(".py")
    )


def are_options(text: str) -> bool:
    if len(text) > 1000 or not text.isprintable():
        return False
    return all(re.fullmatch(r"[^/\\:=]+=[^/\\:]*", setting) for setting in text.split(","))


def is_opponent_label(label: str) -> bool:
    """A name, with or without options."""
    name, colon, options = label.partition(":")
    return is_opponent_name(name) and (not colon or (name != "exec" and are_options(options)))


def name_in(label: str) -> str:
    return label.partition(":")[0]
