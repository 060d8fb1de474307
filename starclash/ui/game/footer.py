"""The lines of keys under a display. Which key does what comes from the table of actions."""

from collections.abc import Sequence
from functools import cache

from ...keys import SUBSTITUTES
from ...phrasing.ink import Ink, Line, Span, offer
from ...play.action import Action
from ...play.dispatch import actions_in
from ...play.state import Mode

_COLUMNS = (1, 14, 27, 41, 59, 70)
_WORDS = {
    Mode.PLAYING: ("report tank system fleets move help", "range orders times intelligence done menu"),
    Mode.WATCHING: ("report tank system fleets last help", "times side fog log threats close"),
    Mode.SOLVING: ("report tank system fleets move help", "undo orders nudge next done close"),
}


@cache
def footer(mode: Mode) -> list[Line]:
    return [_in_columns(_actions(mode, words)) for words in _WORDS[mode]]


@cache
def offers(mode: Mode, words: str) -> Line:
    """The keys of some actions side by side, for the status line."""
    line: list[Span | str] = []
    for action in _actions(mode, words):
        line += [*_clickable(action, action.key, (action.label or action.word).lower()), "  "]
    return line[:-1]


def reviewing_dispositions(aids: bool) -> list[Line]:
    keys = [("y", "keep"), ("n", "scratch"), ("c", "change"), ("↑↓", "move"), ("Esc", "keep the rest")]
    if not aids:
        keys.remove(("c", "change"))
    return [[" ", Span("Keep it?  ", Ink.TITLE), *offer(*keys)]]


def _actions(mode: Mode, words: str) -> list[Action]:
    by_word = {action.word: action for action in actions_in(mode)}
    return [by_word[word] for word in words.split()]


def _in_columns(actions: Sequence[Action]) -> Line:
    line: list[Span | str] = []
    used = 0
    for column, action in zip(_COLUMNS, actions):
        key = f"{action.key} {SUBSTITUTES.get(action.key, '')}".strip()
        label = action.label or action.word.capitalize()
        line += [" " * (column - used), *_clickable(action, key, label)]
        used = column + len(key) + 1 + len(label)
    return line


def _clickable(action: Action, key: str, label: str) -> Line:
    return [Span(key, Ink.KEY, action.keys[0]), Span(f" {label}", Ink.PLAIN, action.keys[0])]
