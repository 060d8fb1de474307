"""Asking the staff's adviser what it would order."""

from dataclasses import dataclass

from ...engine.errors import StarclashError
from ...match.answer import Answer
from ...phrasing.advice import Explanation
from ...plugins.faults import Fault
from ...snapshot.seats import HINT, MOPPING_UP
from ...staff.desk import with_only
from ...text import plural
from ..dialogue import Dialogue
from ..effects import Consult, DismissAdviser
from ..messages import Answered, Reply
from ..news import Read
from ..turn import PlayerTurn
from .rated_games import ask_before, is_mopping_up, note_aid

ADVISER = "admiral"  # the best of the opponents that can explain their orders


@dataclass(eq=False)
class HintRequest(Dialogue):
    """Any key cuts it short."""

    busy = True

    turn: PlayerTurn

    def press(self, key: str) -> bool:
        self.close()
        return True

    def receive(self, reply: Reply) -> None:
        if not isinstance(reply, Answered):
            return
        self.close()
        if isinstance(reply.answer, StarclashError):
            raise StarclashError(failure(ADVISER, reply.answer))
        self._offer(reply.answer)

    def close(self) -> None:
        super().close()
        self.turn.emit(DismissAdviser())

    def _offer(self, answer: Answer) -> None:
        turn = self.turn
        turn.hinted = answer.orders
        explanation = Explanation(turn.view, turn.desk, answer.orders, turn.board, turn.likely)
        note_aid(turn, _aid(turn))
        turn.emit(Read("HINT", explanation.text(ADVISER, answer.notes), offer="accept"))


def ask_for_hint(turn: PlayerTurn) -> None:
    def consult() -> None:
        turn.ask(HintRequest(turn))
        turn.emit(Consult(ADVISER))

    ask_before(turn, _aid(turn), consult)


def _aid(turn: PlayerTurn) -> str:
    return MOPPING_UP if is_mopping_up(turn) else HINT


def accept_hint(turn: PlayerTurn) -> None:
    if turn.hinted is None:
        raise StarclashError("there has been no hint in this cycle")
    turn.write(with_only(turn.view, turn.desk, turn.hinted))
    turn.remark(f"{plural(len(turn.hinted), 'order')} given.", advice="{Undo} to take that back.")


def failure(name: str, error: StarclashError) -> str:
    """A Fault's words follow the opponent's name. Any other error is a whole message."""
    return f"the opponent {name} {error}" if isinstance(error, Fault) else str(error)
