"""What a hint or a deputy does to a rated game, and saying so."""

from ...snapshot.seats import MOPPING_UP
from ...staff.estimate import beyond_doubt, clearly_lost
from ...storage.furthest_cycles import Stake
from ..effects import NoteAid
from ..input.questions import Question, Then
from ..news import Remark
from ..turn import PlayerTurn


def is_mopping_up(turn: PlayerTurn) -> bool:
    """Then the staff's help leaves the game rated."""
    return not turn.view.goal and beyond_doubt(turn.view)


def ask_before(turn: PlayerTurn, aid: str, then: Then) -> None:
    """A key may be a slip of the finger. A word that is typed in the plain mode is none."""
    if turn.on_screen and (price := _price(turn, aid)):
        turn.ask(Question("Go on?", then, warning=price))
    else:
        then()


def note_aid(turn: PlayerTurn, aid: str) -> None:
    if not turn.on_screen and (price := _price(turn, aid)):
        turn.emit(Remark(price))
    turn.emit(NoteAid(aid))


def _price(turn: PlayerTurn, aid: str) -> str:
    if aid == MOPPING_UP or turn.status.credit.stake is Stake.NOTHING:
        return ""
    if clearly_lost(turn.view):
        return f"This game is clearly lost. With a {aid} it is rated as a loss."
    return f"A {aid} makes this game unrated."
