"""What to do when the opponent is missing, or fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...keys import item_click, moved
from ...match.access import Stoppage
from ...plugins.faults import Fault
from ...snapshot.seats import DEFAULT_OPPONENT
from ..dialogue import Dialogue
from ..effects import Effect, RetryOpponent, SeatOpponent
from ..input.opponent_choice import OpponentChoice, choose_opponent
from ..input.questions import Then
from ..turn import PlayerTurn
from . import leaving


class Remedy(NamedTuple):
    key: str
    word: str
    label: str
    then: Then


@dataclass(eq=False)
class FaultChoice(Dialogue):
    """Only a remedy will do, so a line that names none has it asked again."""

    help = "The opponent gave no orders for this cycle. Yours are in, and the game is saved."

    opponent: str
    fault: Fault
    remedies: Sequence[Remedy]
    cursor: int = 0

    def press(self, key: str) -> bool:
        for index, remedy in enumerate(self.remedies):
            if key in (remedy.key, item_click(index)) or (key == "ENTER" and index == self.cursor):
                self._take(remedy)
        self.cursor = moved(self.cursor, key, len(self.remedies))
        return True

    def hear(self, line: str) -> bool:
        for remedy in self.remedies:
            if remedy.word == line.casefold():
                self._take(remedy)
        return True

    def _take(self, remedy: Remedy) -> None:
        self.close()
        remedy.then()


def mend(turn: PlayerTurn, stoppage: Stoppage) -> None:
    """Asks the player what is to be done about it."""

    def settle_by(effect: Effect) -> None:
        turn.status = turn.status._replace(stoppage=None)
        turn.emit(effect)

    def replace(question: str, default: str = DEFAULT_OPPONENT, on_cancel: Then | None = None) -> None:
        choice = OpponentChoice(question, default, lambda entry: settle_by(SeatOpponent(entry)), on_cancel)
        choose_opponent(turn, choice)

    name, leave = stoppage.opponent, partial(leaving.leave, turn)
    if stoppage.fault:
        hand_over = partial(replace, f"Who shall take over from {name}?")
        remedies = [
            Remedy("R", "retry", "Retry", partial(settle_by, RetryOpponent())),
            Remedy("A", "another", "Another opponent takes over", hand_over),
            Remedy("S", "quit", "Save and quit", partial(leaving.quit_program, turn)),
        ]
        turn.ask(FaultChoice(name, stoppage.fault, remedies))
    elif stoppage.has_namesake:
        trouble = f"The {name} here is not the same {name} that this game began with."
        advice = "To go on against the first, quit and give its file with --opponent."
        replace(f"{trouble} {advice} Or who shall take over?", name, leave)
    else:
        replace(f"This game's opponent, {name}, is missing. Who shall take its place?", on_cancel=leave)
