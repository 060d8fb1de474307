"""The actions that only a game at a club has."""

from dataclasses import dataclass
from functools import partial

from ...engine.errors import StarclashError
from ..dialogue import Dialogue
from ..effects import AgreeDraw, ClaimOnTime
from ..input.questions import Question
from ..turn import PlayerTurn


@dataclass(eq=False)
class Vigil(Dialogue):
    """No line is read until the cycle has been resolved."""

    busy = True


def wait(turn: PlayerTurn) -> None:
    if not turn.desk.done:
        raise StarclashError("it is your move, so there is nothing to wait for")
    turn.ask(Vigil())


def draw(turn: PlayerTurn) -> None:
    """A word that is typed in the plain mode is no slip of the finger."""
    assert turn.status.club
    agree = partial(turn.emit, AgreeDraw())
    if not turn.on_screen:
        agree()
    elif turn.status.club.is_offered_a_draw:
        turn.ask(Question("Take the draw that is offered?", agree))
    else:
        turn.ask(Question("Offer a draw?", agree))


def claim(turn: PlayerTurn) -> None:
    turn.emit(ClaimOnTime())
