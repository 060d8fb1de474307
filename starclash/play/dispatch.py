"""Finding the action that a key or a typed line asks for, and carrying it out."""

import difflib
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager

from ..engine.errors import StarclashError
from .action import ANY_KEY, Action
from .input.parsing import Misworded, begins_with_count
from .state import Mode, Need, PlayState
from .table import TABLE

_WHY_NOT = {
    Need.SCREEN: "belongs to the full screen",
    Need.AIDS | Need.SELECTION: "is an aid, and the classic game has none",
    Need.UNDECIDED: "must wait: your orders for this cycle are in",
    Need.SURRENDER: "is for an enemy that offers to surrender, and this one does not",
    Need.BEATEN: "must wait until the game is over, or as good as lost",
    Need.BRIEFING: "is for scenarios, and this game has none",
    Need.RESULT_TO_SHARE: "is for the first attempt at a daily sector",
    Need.NEXT_SCENARIO: "is for a scenario that another follows in its pack",
    Need.ADVICE: "is off in a rated game between members",
    Need.CLUB: "is for a game at a club",
    Need.PLAIN: "belongs to the plain mode",
    Need.LOCAL | Need.OPPONENT | Need.REMATCH: "is for a game against the program, at this computer",
    Need.PEER | Need.INVITATION: "is for a game with a player at another computer",
}

Permits = Mapping[Mode, Container[str]]  # the words of the actions that are open

_in_force: list[Permits] = []


@contextmanager
def keeping_to(permits: Permits) -> Iterator[None]:
    """Closes every other action, in the whole process, so that no screen can forget to."""
    _in_force.append(permits)
    try:
        yield
    finally:
        _in_force.remove(permits)


def _is_open(mode: Mode, action: Action) -> bool:
    return all(action.word in permits.get(mode, ()) for permits in _in_force)


def actions_in(mode: Mode) -> list[Action]:
    return [action for group in TABLE[mode] for action in group.actions]


def available_actions(state: PlayState) -> list[Action]:
    mode, circumstances = state.mode, state.circumstances
    return [action for action in actions_in(mode) if action.needs in circumstances and _is_open(mode, action)]


def action_named(mode: Mode, word: str) -> Action | None:
    word = "help" if word == "?" else word.lower()
    return next((action for action in actions_in(mode) if action.word == word), None)


def obey_key(state: PlayState, key: str) -> bool:
    """Returns whether any action has that key now."""
    actions = available_actions(state)
    claimants = [action for wanted in (key, ANY_KEY) for action in actions if wanted in action.keys]
    if not claimants:
        return False
    action = claimants[0]
    if action.keyed:
        action.keyed(state, key)
    elif action.does:
        action.does(state)
    return True


def is_weighty(state: PlayState, key: str) -> bool:
    if state.dialogue:
        return state.dialogue.is_weighty(key)
    return any(action.weighty and key in action.keys for action in available_actions(state))


def obey_line(state: PlayState, line: str) -> None:
    action, rest = _understood(state, line)
    is_like_its_key = not rest and action.does and state.on_screen
    try:
        if action.typed and not is_like_its_key:
            action.typed(state, rest)
        elif rest:
            raise Misworded(f"nothing follows {action.word}")
        elif action.does:
            action.does(state)
    except Misworded as error:
        raise StarclashError(f"{error}. Try: {action.usage}") from None


def is_for_the_cycle(state: PlayState, line: str) -> bool:
    """Whether a typed line would give orders, or hand them in."""
    action = action_named(state.mode, next(iter(line.split()), ""))
    return begins_with_count(line) or bool(action and Need.UNDECIDED in action.needs)


def completions(state: PlayState, typed: str) -> list[Action]:
    """The available actions that a line being typed may turn out to be."""
    word, space, _ = typed.lower().lstrip().partition(" ")
    if space:
        return [action for action in available_actions(state) if action.word == word]
    return [action for action in available_actions(state) if action.word.startswith(word)]


def _understood(state: PlayState, line: str) -> tuple[Action, str]:
    """The action, and what follows its word. A line that begins with a count needs no word."""
    if begins_with_count(line):
        implied = "cycle" if state.mode in (Mode.WATCHING, Mode.REVIEWING) else "move"
        line = f"{implied} {line}"
    word, *rest = line.split(maxsplit=1)
    action = action_named(state.mode, word)
    if not action:
        close = difflib.get_close_matches(word.lower(), [each.word for each in available_actions(state)], 1)
        advice = f"did you mean {close[0]}?" if close else "type help"
        raise StarclashError(f"{word[:30]!r} is not a command: {advice}")
    if not _is_open(state.mode, action):
        raise StarclashError(f"{action.word!r} is closed here")
    if missing := action.needs & ~state.circumstances:
        why = next(why for needs, why in _WHY_NOT.items() if needs & missing)
        raise StarclashError(f"{action.word!r} {why}")
    return action, "".join(rest)
