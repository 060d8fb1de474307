"""An Action: one row of the table of all that a player can do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..keys import key_name
from .state import Need

ANY_KEY = "ANY"


class MenuEntry(NamedTuple):
    letter: str
    label: str
    leaves: bool = False  # then the menu says whether the game is kept


@dataclass(frozen=True)
class Action:
    """Each function takes the state of the action's mode: a PlayerTurn, a ReplayState, or any PlayState."""

    word: str
    keys: Sequence[str]
    help: str
    does: Callable[[Any], None] | None = None  # for its key, or its word alone
    typed: Callable[[Any, str], None] | None = None  # for its word and what follows; always so in the plain mode
    keyed: Callable[[Any, str], None] | None = None  # in place of `does`, where it matters which key was pressed
    example: str = ""  # of what follows the word
    needs: Need = Need.NOTHING
    label: str = ""  # in a footer, if not the word
    shown_keys: str = ""  # where the first of its keys would not explain it
    closing_key: str = ""  # ends what its key begins
    weighty: bool = False  # its key costs a cycle, so it must not count if it is being held down
    menu: MenuEntry | None = None  # its place in the Esc menu

    @property
    def key(self) -> str:
        """As it is shown to the player."""
        if self.shown_keys or not self.keys:
            return self.shown_keys
        return key_name(self.keys[0])

    @property
    def usage(self) -> str:
        return f"{self.word} {self.example}".strip()


class Group(NamedTuple):
    """Actions that stand under one heading in the help."""

    heading: str
    actions: Sequence[Action]
