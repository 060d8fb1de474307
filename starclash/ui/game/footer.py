"""The lines of keys under a display. Which key does what comes from the table of actions."""

from collections.abc import Sequence
from functools import cache

from ...keys import with_substitute
from ...phrasing.ink import Ink, Line, Span, clickable, marked, offer, side_by_side, width
from ...play.action import Action
from ...play.dispatch import actions_in
from ...play.input.parsing import ALL
from ...play.input.questions import SystemQuestion
from ...play.news import DisplayName
from ...play.orders.dispositions import DispositionsReview
from ...play.orders.movement import OrderDraft
from ...play.orders.standing import StandingDraft
from ...play.orders.strikes import StrikeDraft
from ...play.state import Mode, PlayState

_COLUMNS = (1, 14, 27, 41, 59, 70)
_WORDS = {
    Mode.PLAYING: ("report tank system fleets move help", "range orders times intelligence done menu"),
    Mode.WATCHING: ("report tank system fleets last help", "times side fog log threats close"),
    Mode.SOLVING: ("report tank system fleets move help", "undo orders nudge next done close"),
}
_SEND = marked("`12 a b` Send")
_UNDER_THE_CHART: dict[Mode, tuple[list[Line], str]] = {
    Mode.PLAYING: ([_SEND, offer(("Enter", "End the cycle"))], "report tank help menu"),
    Mode.WATCHING: ([], "report tank side fog help close"),
    Mode.SOLVING: ([_SEND, offer(("Enter", "Done"))], "undo orders help close"),
}
_BACKING_OUT = ("Esc", "Cancel"), ("?", "Help")
_WHILE_ORDERING: dict[type, Line] = {
    OrderDraft: offer(("Backspace", "Back a step"), *_BACKING_OUT),
    SystemQuestion: [*marked("`A-T` Choose the system  "), *offer(*_BACKING_OUT)],
    StandingDraft: offer(("Enter", "Give the order"), *_BACKING_OUT),
    StrikeDraft: [*marked("`A-T` Add or drop  "), *offer((ALL, "Every source"), ("Enter", "Strike"), *_BACKING_OUT)],
}


def footer(state: PlayState) -> list[Line]:
    if isinstance(state.dialogue, DispositionsReview):
        return _for_dispositions(state.aids)
    mode = Mode.PLAYING if state.mode is Mode.ENDED else state.mode
    usual = _for_the_chart(mode) if state.display is DisplayName.CHART else _for_mode(mode)
    if state.aids and (keys := _WHILE_ORDERING.get(type(state.dialogue))):
        return [[" ", *keys], *([] for _ in usual[1:])]  # of the same height, so that the display holds still
    return usual


@cache
def _for_the_chart(mode: Mode) -> list[Line]:
    """One line, since its map needs the other."""
    first, words = _UNDER_THE_CHART[mode]
    keys = [clickable(action.key, _label(action), action.keys[0]) for action in _actions(mode, words)]
    return [[" ", *side_by_side([*first, *keys])]]


@cache
def _for_mode(mode: Mode) -> list[Line]:
    return [_in_columns(_actions(mode, words)) for words in _WORDS[mode]]


@cache
def offers(mode: Mode, words: str) -> Line:
    """The keys of some actions side by side, for the status line."""
    actions = _actions(mode, words)
    return side_by_side(clickable(each.key, (each.label or each.word).lower(), each.keys[0]) for each in actions)


def _for_dispositions(aids: bool) -> list[Line]:
    keys = [("y", "keep"), ("n", "scratch"), ("c", "change"), ("↑↓", "move"), ("Esc", "keep the rest")]
    if not aids:
        keys.remove(("c", "change"))
    return [[" ", Span("Keep it?  ", Ink.TITLE), *offer(*keys)], []]


def _actions(mode: Mode, words: str) -> list[Action]:
    by_word = {action.word: action for action in actions_in(mode)}
    return [by_word[word] for word in words.split()]


def _label(action: Action) -> str:
    return action.label or action.word.capitalize()


def _in_columns(actions: Sequence[Action]) -> Line:
    line: list[Span | str] = []
    for column, action in zip(_COLUMNS, actions):
        line += [" " * (column - width(line)), *clickable(with_substitute(action.key), _label(action), action.keys[0])]
    return line
