"""Playing a game's record again."""

from collections.abc import Iterator
from dataclasses import replace

from .errors import IllegalOrder, StarclashError
from .game import CONCESSIONS, Game, begin
from .resolve import resolve


class Diverged(StarclashError):
    """A record whose orders do not lead to what it says happened."""

    def __init__(self, cycle: int, how: str) -> None:
        super().__init__(f"the record does not reproduce: it diverges in cycle {cycle}, where {how}")


def opening(game: Game) -> Game:
    return replace(begin(game.names, game.seed, game.sector, game.start, game.goal), confidential=game.confidential)


def without_record(game: Game) -> Game:
    """The present position as the start of a game."""
    return begin(game.names, game.seed, game.sector, game.position, game.goal)


def replayed(game: Game) -> Iterator[Game]:
    """The game at each of its cycles, from the start. Raises Diverged on reaching a contradiction."""
    now = opening(game)
    for turn in game.turns:
        yield now
        cycle = now.cycle
        if now.outcome:
            raise Diverged(cycle, "the game was already over")
        try:
            now, events = resolve(now, turn.orders)
        except IllegalOrder as refusal:
            raise Diverged(cycle, f"an order is illegal ({refusal})") from None
        if tuple(events) != turn.events:
            raise Diverged(cycle, "its orders lead to other events than those recorded")
    conceded = game.outcome is not None and game.outcome.reason in CONCESSIONS
    if now.position != game.position or now.outcome != (None if conceded else game.outcome):
        raise Diverged(now.cycle, "the position is not the one that its orders lead to")
    yield game
