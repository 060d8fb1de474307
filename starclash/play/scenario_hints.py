"""A scenario's hints: which one fits this moment, and its wording for the front end in use.

A hint names an action in braces, as in "{Done}" or "{move 12 a s}". Older packs name keys between backticks.
Words that speak of the picture stand in "{map: ...}", and the plain mode leaves them out.
"""

import re

from ..engine.view import Owner, outcome_of
from ..keys import INITIALS, as_command
from ..snapshot.scenario import Hint
from .action import Action
from .dispatch import action_named, actions_in
from .input.parsing import SHARES
from .news import DisplayName
from .state import Mode, PlayState
from .turn import PlayerTurn

_ACTION = re.compile(r"\{([A-Za-z]+)((?: [^{}\n]+)?)\}")
_OF_THE_MAP = re.compile(r"\{map: ([^{}]*)\}( ?)")
_KEYS = re.compile(
    r"""(?P<verb>[Pp]ress\ )?
        `(?P<key>[^`\ ]+)(?P<rest>[^`]*)`
        (?P<answers>(?:,\ then\ `(?:[a-t=]|[0-9]+)`(?:\ for\ the\ target|\ to\ use\ every\ source)?)*)
        (?:,?\ (?:then\ |and\ |and\ then\ )?`(?:y|Enter)`)?""",
    re.VERBOSE,
)
_IN_PLAIN_MODE = {"select": "system", "menu": "quit", "leave": "quit"}  # for what only the full screen has


def current_hint(turn: PlayerTurn) -> str:
    fitting = (hint for hint in reversed(turn.scenario.hints) if _fits(hint, turn))
    hint = next(fitting, None)
    return spelled_out(hint.text, turn) if hint else ""


def spelled_out(text: str, state: PlayState) -> str:
    """Each action as what to press or type, between backticks."""
    text = _OF_THE_MAP.sub(r"\1\2" if state.on_screen else "", text)
    if not state.on_screen:
        text = _KEYS.sub(_as_command, text)
    return _ACTION.sub(lambda found: _instruction(found, state), text)


def _fits(hint: Hint, turn: PlayerTurn) -> bool:
    view, desk = turn.view, turn.desk
    outcome = outcome_of(view)
    if outcome or (turn.on_screen and turn.display is DisplayName.RESOLUTION):
        # There is nothing to advise: only the closing words of a win may show.
        won = outcome and outcome.winner == view.side
        if not won or hint.owned is None:
            return False
    orders = [*desk.orders, *(leg for strike in desk.strikes for leg in strike.legs)]
    ordered = {order.destination for order in orders}
    return (
        (hint.first or 0) <= view.cycle <= (hint.last or view.cycle)
        and hint.screen in (None, turn.display)
        and hint.ordered in (None, *ordered)
        and hint.leaving in (None, *(order.source for order in orders))
        and hint.sent in (None, *ordered, *(fleet.destination for fleet in view.my_fleets))
        and hint.owned in (None, *(s.id for s in view.systems if s.owner is Owner.ME))
        and hint.contact in (None, *(s.id for s in view.systems if s.my_units and s.enemy_units))
    )


def _instruction(found: re.Match[str], state: PlayState) -> str:
    word, arguments = found[1], found[2].split()
    action = action_named(Mode.SOLVING if state.mode is Mode.SOLVING else Mode.PLAYING, word)
    if not action:
        return found[0]
    text = _by_keys(action, arguments, state) if state.on_screen else _by_words(action, arguments)
    return text[0].upper() + text[1:] if word[0].isupper() else text


def _by_words(action: Action, arguments: list[str]) -> str:
    if action.word == "move" and arguments:  # an order needs no word
        return f"type `{' '.join(arguments)}`"
    return f"type `{_plain_command(action, arguments)}`"


def _plain_command(action: Action, arguments: list[str]) -> str:
    return " ".join([_IN_PLAIN_MODE.get(action.word, action.word), *arguments])


def _by_keys(action: Action, arguments: list[str], state: PlayState) -> str:
    if not action.keys:
        return f"press `;` and type `{' '.join([action.word, *arguments])}`"
    if not arguments:
        is_done_by_enter = action.word == "done" and state.display is DisplayName.CHART  # as its footer says
        key = "Enter" if is_done_by_enter else action.key
        return f"press `{key}`, then `y`" if action.closing_key == "y" else f"press `{key}`"
    keys = [SHARES.get(argument, argument) for argument in arguments]
    if action.word == "select" or (action.word == "move" and state.aids):
        return f"type `{' '.join(keys)}`"
    if action.word == "move":
        keys.insert(1, "Enter")
    closing = f" and `{action.closing_key}`" if action.closing_key else ""
    return f"type `{' '.join([action.key, *keys])}`{closing}"


def _as_command(found: re.Match[str]) -> str:
    """A key of the full screen, with those that answer it, as the words that do the same."""
    key = as_command(found["key"])
    action = next((action for action in actions_in(Mode.PLAYING) if key in action.keys), None)
    is_selection = key in INITIALS and found["verb"]
    if not action or key == "ENTER" or action.word == "send" or (key in INITIALS and not is_selection):
        return found[0]
    arguments = [found["key"]] if is_selection else [*found["rest"].split(), *found["answers"].split("`")[1::2]]
    verb = {"Press ": "Type ", "press ": "type "}.get(found["verb"], "")
    return f"{verb}`{_plain_command(action, arguments)}`"
