"""What a person needs of a game, whether it runs here or at another computer."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Protocol

from ..engine.view import View
from ..staff.desk import Desk
from ..storage.snapshot import Scenario, Snapshot

MAX_MESSAGE = 200  # characters


class Table(Protocol):
    @property
    def humans(self) -> tuple[int, ...]:
        """The sides played at this keyboard."""

    @property
    def scenario(self) -> Scenario: ...

    @property
    def snapshot(self) -> Snapshot | None:
        """The whole game, for saving and replaying. A guest has none until the game is over."""

    def view(self, side: int) -> View: ...
    def desk(self, side: int) -> Desk: ...
    def write(self, side: int, cycle: int, desk: Desk) -> None: ...
    def note_aid(self, side: int, aid: str) -> None: ...
    def resign(self, side: int) -> None: ...


class Link(Protocol):
    """The line to a player at another computer."""

    @property
    def messages(self) -> Sequence[tuple[bool, str]]:
        """Each with whether it is ours, oldest first."""

    @property
    def trouble(self) -> str | None:
        """What is wrong with the connection, while something is."""

    @property
    def peer_done(self) -> bool: ...
    @property
    def welcome(self) -> tuple[str, str] | None:
        """A host's invitation, and how a guest can reach it."""

    def say(self, text: str) -> None: ...


def unseen(messages: Sequence[tuple[bool, str]], last_seen: object) -> list[tuple[bool, str]]:
    """The peer's messages since the very one that was seen last."""
    newer = takewhile(lambda message: message is not last_seen, reversed(messages))
    return [message for message in newer if not message[0]][::-1]
