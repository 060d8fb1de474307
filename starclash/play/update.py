"""`update`: the one way in which a turn, or the watching of a replay, moves on."""

from ..engine.errors import StarclashError
from ..keys import as_command
from ..text import sentence
from .dialogue import Dialogue
from .dispatch import obey_key, obey_line
from .effects import Effect
from .game import cycle
from .messages import Begin, Changed, Message, Pasted, Pressed, Reply, Tick, Typed
from .news import News, Open, Page, Ranged, Read, Remark, Steer, Written
from .state import PlayState
from .turn import PlayerTurn


def update(state: PlayState, message: Message) -> list[Effect | News]:
    """Changes the state, and returns the effects to run and the news to show, in order."""
    try:
        _apply(state, message)
    except StarclashError as refusal:
        state.emit(Remark(sentence(str(refusal)), alert=True))
    if isinstance(state, PlayerTurn):
        if isinstance(message, Pressed | Typed):
            state.just_answered = any(isinstance(output, Written | Ranged | Remark) for output in state.outbox)
        cycle.settle(state)
    outputs, state.outbox = state.outbox, []
    return outputs


def _apply(state: PlayState, message: Message) -> None:
    match message:
        case Pressed(key):
            _press(state, key)
        case Typed(line):
            _hear(state, line.strip())
        case Tick() if state.pause is not None:
            state.tick()
        case Pasted(text) if state.dialogue:
            _paste(state, state.dialogue, text)
        case Reply() if state.dialogue:
            state.dialogue.receive(message)
        case Begin() if isinstance(state, PlayerTurn):
            cycle.begin(state, message)
        case Changed() if isinstance(state, PlayerTurn):
            cycle.catch_up(state, message)


def _press(state: PlayState, typed: str) -> None:
    key = as_command(typed)
    while dialogue := state.dialogue:
        if key == "?" and dialogue.help:
            state.emit(Open(Page.HELP))
            return
        if dialogue.press(typed if dialogue.takes_text else key):
            return
        if not dialogue.closed:
            _leave_to_the_display(state, key)
            return
    if key == "ENTER" and isinstance(state, PlayerTurn) and state.just_answered and not state.aids:
        return
    if not obey_key(state, key):
        _leave_to_the_display(state, key)


def _paste(state: PlayState, dialogue: Dialogue, text: str) -> None:
    try:
        dialogue.paste(text)
    except StarclashError as refusal:
        state.emit(Read("THAT DID NOT WORK", sentence(str(refusal))))  # the dialogue would hide a remark


def _leave_to_the_display(state: PlayState, key: str) -> None:
    if key.isalpha() and not key.isascii():
        raise StarclashError(f"that key types {key.lower()}: switch the keyboard to Latin letters")
    if len(key) > 1:  # a display's own letters reach it only by way of its options
        state.emit(Steer(key))


def _hear(state: PlayState, line: str) -> None:
    if dialogue := state.dialogue:
        if dialogue.hear(line):
            return
        dialogue.close()
    if line:
        obey_line(state, line)
