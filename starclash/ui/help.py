"""The help for a game or a replay, made from the table of actions."""

from collections.abc import Callable

from ..phrasing.rules import RULES
from ..play.action import Action
from ..play.dispatch import available_actions
from ..play.state import Mode, PlayState
from ..play.table import TABLE

_SIGNS = "An F-key also answers to the sign shown beside it, and to Alt and its digit."
_MOUSE = "With a mouse: click a source, turn the wheel for the count, click a destination."
_SYSTEMS = "A system is its initial or its name. An order needs no word: 12 a b sends 12 units from A to B."


def help_for_screen(state: PlayState, on_show: str) -> str:
    """What is being done and shown, then the actions, then the rules."""
    begun = state.dialogue.help if state.dialogue else ""
    groups = _groups(state, "`{}`", lambda action: f"{_key_column(action)} {action.word:12} {action.help}")
    notes = [_SIGNS, _MOUSE] if state.mode is Mode.PLAYING and state.aids else [_SIGNS]
    return "\n\n".join(filter(None, [begun, on_show, *groups, "\n".join(notes), RULES]))


def help_for_typing(state: PlayState) -> str:
    groups = _groups(state, "{}:", lambda action: f"{action.usage}: {action.help}.")
    return "\n".join([*groups, _SYSTEMS] if state.mode is Mode.PLAYING else groups)


def _key_column(action: Action) -> str:
    return f"`{action.key}`".ljust(8) if action.key else " " * 6


def _groups(state: PlayState, heading: str, row: Callable[[Action], str]) -> list[str]:
    texts, available = [], available_actions(state)
    for group in TABLE[state.mode]:
        if rows := [row(action) for action in group.actions if action in available]:
            texts.append("\n".join([heading.format(group.heading), *rows]))
    return texts
