"""Calling a game that is as good as decided."""

from ...engine.game import Game
from ...engine.position import Position
from ...engine.sector import SIDES

LEAD = 3  # times the other side's strength
CYCLES = 3  # in a row
_PAYBACK = 10  # cycles of output that count as strength


class Adjudicator:
    """Is shown one game, after each of its cycles."""

    def __init__(self) -> None:
        self._cycles_ahead = [0, 0]

    def winner(self, game: Game) -> int | None:
        if game.outcome or game.goal:  # the weaker side may still reach a goal
            return None
        for side in SIDES:
            is_ahead = _strength(game.position, side) >= LEAD * _strength(game.position, 1 - side)
            self._cycles_ahead[side] = self._cycles_ahead[side] + 1 if is_ahead else 0
        return next((side for side in SIDES if self._cycles_ahead[side] >= CYCLES), None)


def _strength(position: Position, side: int) -> int:
    output = sum(built for built, owner in zip(position.productivity, position.owners) if owner == side)
    return sum(position.units[side]) + position.in_hyperspace(side) + _PAYBACK * output
