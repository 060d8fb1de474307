"""The choices that a new game is made from, whether asked for on screen or given as flags."""

from dataclasses import dataclass, field

from ..engine.sector import SIZE
from ..engine.setup import DEFAULT_NAMES, new_game
from ..plugins.sources import Entry
from ..storage.snapshot import DEFAULT_OPPONENT, Seat, Snapshot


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

    def snapshot(self) -> Snapshot:
        game = new_game(self.systems, self.depth, self.seed, self.extra, self.fair, self.names)
        opponent = self.opponent.name if self.opponent else DEFAULT_OPPONENT
        return Snapshot(game, seats=(Seat(), Seat(opponent if self.humans == 1 else None)))
