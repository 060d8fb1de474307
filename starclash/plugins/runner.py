"""Where an opponent runs: in a process of its own, or in ours."""

from typing import NamedTuple

from .file_watch import OnFileUse
from .isolated import Isolated
from .limits import START_LIMIT, TIME_LIMIT, TRUSTED_START_LIMIT, Limits
from .player import Player
from .sources import Entry
from .trusted import Trusted


class Runner(NamedTuple):
    trust: bool = False
    time_limit: float = TIME_LIMIT  # for each cycle; none applies to a trusted opponent
    game_time: float | None = None
    memory_limit: int | None = None

    @property
    def limits(self) -> Limits:
        return Limits(self.time_limit, self.game_time, self.memory_limit)

    @property
    def start_limit(self) -> float:
        return TRUSTED_START_LIMIT if self.trust else max(self.time_limit, START_LIMIT)

    @property
    def limits_when_isolated(self) -> Limits:
        """Where even a trusted opponent must have a process of its own."""
        return Limits(TRUSTED_START_LIMIT) if self.trust else self.limits

    def player(self, entry: Entry, on_file_use: OnFileUse | None = None) -> Player:
        if self.trust and entry.source.kind != "exec" and not entry.source.sealed:
            return Trusted(entry, on_file_use)
        return Isolated(entry, self.limits, on_file_use)


USUAL = Runner()
