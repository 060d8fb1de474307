"""Playing a game's turns again."""

from collections.abc import Iterator

from .errors import Diverged
from .game import CONCESSIONS, Game, begin, opening


def without_record(game: Game) -> Game:
    """The present position as the start of a game."""
    return begin(game.names, game.seed, game.sector, game.position, game.goal)


def replayed(game: Game) -> Iterator[Game]:
    """The game at each of its cycles, from the start. Raises Diverged on reaching a contradiction."""
    now = opening(game)
    for turn in game.turns:
        yield now
        now = now.after_replaying(turn)
    is_conceded = game.outcome is not None and game.outcome.reason in CONCESSIONS
    resolved_outcome = None if is_conceded else game.outcome
    if now.position != game.position or now.outcome != resolved_outcome:
        raise Diverged(now.cycle, "the position is not the one that its orders lead to")
    yield game
