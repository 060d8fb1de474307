"""Dispositions: going through what is on the desk, to keep, scratch or change each."""

from dataclasses import dataclass

from ...engine.orders import Order
from ...keys import moved
from ...staff.desk import Disposition, Strike, dispositions, without
from ..dialogue import Dialogue
from ..input.parsing import Count, Misworded, WordReader
from ..news import DisplayName
from ..turn import PlayerTurn
from .movement import OrderDraft
from .standing import edit_standing
from .strikes import edit_strike


@dataclass(eq=False)
class DispositionsReview(Dialogue):
    """After the last of them comes the home display."""

    help = "`y` keeps one and `n` scratches it. With the staff's help, `c` changes it. `Esc` keeps the rest."

    turn: PlayerTurn
    cursor: int = 0

    def __post_init__(self) -> None:
        self._display_before = self.turn.display
        self.turn.display = DisplayName.DISPOSITIONS

    @property
    def current(self) -> Disposition:
        return dispositions(self.turn.desk)[self.cursor]

    def press(self, key: str) -> bool:
        turn = self.turn
        if key in ("Y", "ENTER"):
            self.cursor += 1
        elif key in ("N", "DELETE"):
            turn.write(without(turn.desk, self.cursor))
        elif key == "C" and turn.aids:
            self._change()
        else:
            self.cursor = moved(self.cursor, key, len(dispositions(turn.desk)))
        if key in ("ESC", "F1") or self.cursor == len(dispositions(turn.desk)):
            self.close()
        return True

    def close(self) -> None:
        super().close()
        self.turn.display = self.turn.home

    def _change(self) -> None:
        """It stays as it was unless its replacement is completed."""
        turn, changed = self.turn, self.current
        rest, systems = without(turn.desk, self.cursor), turn.view.systems
        self.close()
        turn.display = self._display_before
        if isinstance(changed, Strike):
            edit_strike(turn, rest, changed)
        elif isinstance(changed, Order):
            source, candidate = systems[changed.source], systems[changed.destination]
            turn.ask(
                OrderDraft(turn, rest, Count(str(changed.units)), counted=True, source=source, candidate=candidate)
            )
        else:
            edit_standing(turn, rest, systems[changed.source])


def review(turn: PlayerTurn) -> None:
    if not dispositions(turn.desk):
        turn.remark("No orders have been given in this cycle.")
    elif turn.on_screen:
        turn.ask(DispositionsReview(turn))
    else:
        turn.show(DisplayName.DISPOSITIONS)


def scratch(turn: PlayerTurn, text: str) -> None:
    words = WordReader(turn.view, text)
    number = words.number()
    if number is None or not 1 <= number <= len(dispositions(turn.desk)):
        raise Misworded("give its number in the list of orders")
    words.finish()
    turn.write(without(turn.desk, number - 1))
    turn.remark("Scratched.")
