"""Where an opponent runs: in a process of its own, or in ours."""

from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from .isolated import Isolated
from .limits import TIME_LIMIT
from .loading import load_class
from .player import Overheard, Player, Transcript
from .sources import Entry


class Runner(NamedTuple):
    trust: bool = False
    time_limit: float = TIME_LIMIT  # for each cycle; none applies to a trusted opponent

    def player(self, entry: Entry) -> Player:
        if self.trust and entry.source.kind != "exec":
            with redirect_stdout(Transcript()), redirect_stderr(Transcript()):  # it may print as it is imported
                return Overheard(entry.name, load_class(entry))
        return Isolated(entry, self.time_limit)
