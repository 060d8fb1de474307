"""Playing both lines of a fault on from the true position."""

from msgspec import structs

from ...engine.game import Game
from ...neural.critic import true_chance
from .mentor import mentor
from .report import Fault, Orders, Step

_CYCLES = 6


def with_lines(fault: Fault, start: Game, side: int, given: Orders, theirs: Orders) -> Fault:
    """Each set of orders meets `theirs` and the game's own dice. After that, the mentor plays both sides."""
    given_line, better_line = (_line(start, side, ours, theirs) for ours in (given, fault.better))
    return structs.replace(fault, given_line=given_line, better_line=better_line)


def _line(game: Game, side: int, ours: Orders, theirs: Orders) -> tuple[Step, ...]:
    orders = (ours, theirs) if side == 0 else (theirs, ours)
    steps: list[Step] = []
    while True:
        game = game.after(orders)
        steps.append(Step(orders, true_chance(game, side)))
        if game.outcome or len(steps) == _CYCLES:
            return tuple(steps)
        orders = mentor().orders(game.view(0)), mentor().orders(game.view(1))
