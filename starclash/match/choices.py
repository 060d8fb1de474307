"""The choices that a new game is made from, whether asked for on screen or given as flags."""

from dataclasses import dataclass, field

from ..engine.sector import SIZE
from ..engine.setup import DEFAULT_NAMES, new_game
from ..plugins.sources import Entry
from ..storage.seats import DEFAULT_OPPONENT, OpponentSeat, PersonSeat
from ..storage.snapshot import Snapshot


@dataclass
class Choices:
    systems: int = 12
    depth: int = SIZE
    humans: int = 1
    opponent: Entry | None = None
    names: list[str] = field(default_factory=lambda: list(DEFAULT_NAMES))
    extra: list[int] = field(default_factory=lambda: [0, 0])
    fair: bool = False
    seed: int | None = None

    @property
    def opponent_name(self) -> str:
        return self.opponent.name if self.opponent else DEFAULT_OPPONENT


def game_from(choices: Choices) -> Snapshot:
    game = new_game(choices.systems, choices.depth, choices.seed, choices.extra, choices.fair, choices.names)
    second = OpponentSeat(choices.opponent_name) if choices.humans == 1 else PersonSeat()
    return Snapshot(game, seats=(PersonSeat(), second))
