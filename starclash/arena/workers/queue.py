"""Handing out games a few at a time, and taking their results in order."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from ..games.referee import Job, Played
from ..games.result import Mishap
from ..games.schedule import Fixture, Tournament

Awaited = Callable[[], list[Played] | None]  # None if it is not done yet, and should be asked again


class Workers(ABC):
    games_in_a_job: int

    def __init__(self) -> None:
        self.sent: list[Path] = []  # the files that have left this computer

    @abstractmethod
    def jobs_at_once(self) -> int:
        """Enough to keep every worker busy, and few enough to keep memory flat."""

    @abstractmethod
    def submit(self, job: Job) -> Awaited: ...

    def play(self, tournament: Tournament, fixtures: Iterable[Fixture], keep_all: bool = False) -> Iterator[Played]:
        """In the order of the fixtures. A crash comes with its replay, and so does an entrant's first of any mishap."""
        waiting, shown = iter(fixtures), set[Mishap]()
        queue: deque[Awaited] = deque()
        while True:
            room = self.jobs_at_once()
            while len(queue) < room and (some := tuple(islice(waiting, self.games_in_a_job))):
                queue.append(self.submit(Job(tournament, some, None if keep_all else frozenset(shown))))
            if not queue:
                return
            if games := queue[0]():
                queue.popleft()
                for played in games:
                    shown |= played.result.mishaps
                    yield played
