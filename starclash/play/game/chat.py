"""Messages to a player at another computer."""

from ...keys import require_room
from ...match.access import MAX_MESSAGE
from ..effects import Say
from ..input.parsing import Misworded
from ..input.questions import TextDraft
from ..turn import PlayerTurn


class ChatDraft(TextDraft):
    """It is typed under what has been said so far."""


def begin_message(turn: PlayerTurn) -> None:
    def send(text: str) -> None:
        if text:
            say(turn, text)

    turn.ask(ChatDraft("Say:", MAX_MESSAGE, send))


def say(turn: PlayerTurn, text: str) -> None:
    if not text:
        raise Misworded("there is nothing to send")
    require_room(text, MAX_MESSAGE)
    turn.emit(Say(text))
    turn.remark("Sent.")
