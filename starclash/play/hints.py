"""Asking the staff's adviser what it would order."""

from dataclasses import dataclass

from ..engine.errors import StarclashError
from ..engine.orders import shorthand
from ..engine.view import system_names
from ..match.answer import Answer
from ..plugins.faults import Fault
from ..text import plural
from .dialogue import Dialogue
from .effects import Consult, DismissAdviser, NoteAid
from .messages import Answered, Finding
from .news import Read
from .turn import PlayerTurn

ADVISER = "admiral"  # the best of the opponents that can explain their orders


@dataclass(eq=False)
class HintRequest(Dialogue):
    """Any key cuts it short."""

    turn: PlayerTurn

    @property
    def busy(self) -> bool:
        return True

    def press(self, key: str) -> bool:
        self.close()
        return True

    def receive(self, finding: Finding) -> None:
        if not isinstance(finding, Answered):
            return
        self.close()
        if isinstance(finding.answer, StarclashError):
            raise StarclashError(failure(ADVISER, finding.answer))
        self._offer(finding.answer)

    def close(self) -> None:
        super().close()
        self.turn.emit(DismissAdviser())

    def _offer(self, answer: Answer) -> None:
        turn = self.turn
        turn.hinted = answer.orders
        orders = ", ".join(f"`{shorthand(order, system_names(turn.view))}`" for order in answer.orders)
        lines = [f"{ADVISER} would order: {orders or 'nothing'}.", "", *answer.notes]
        turn.emit(NoteAid("hint"))
        turn.emit(Read("HINT", "\n".join(lines), offer="accept"))


def ask_for_hint(turn: PlayerTurn) -> None:
    turn.ask(HintRequest(turn))
    turn.emit(Consult(ADVISER))


def accept_hint(turn: PlayerTurn) -> None:
    """A strike with a fleet due now gives way too, since the hint has other uses for those units."""
    if turn.hinted is None:
        raise StarclashError("there has been no hint in this cycle")
    view, desk = turn.view, turn.desk
    later = [strike for strike in desk.strikes if all(strike.leaves(view, leg) > view.cycle for leg in strike.legs)]
    turn.write(desk._replace(orders=turn.hinted, strikes=tuple(later)))
    turn.remark(f"{plural(len(turn.hinted), 'order')} given.", advice="{Undo} to take that back.")


def failure(name: str, error: StarclashError) -> str:
    """A Fault's words follow the opponent's name. Any other error is a whole message."""
    return f"the opponent {name} {error}" if isinstance(error, Fault) else str(error)
