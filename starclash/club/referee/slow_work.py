"""The work of the slowest queue: reviews, the daily problem and the daily sector's par.

A review is kept for whoever asks next. So are the latest problems, but only in memory.
"""

import pickle
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from ...coach.career.par import ParRace
from ...engine.errors import StarclashError
from ...match.replay import Replay
from ...snapshot.snapshot import Snapshot
from ...storage import binary
from ...storage.daily_notes import Par
from .. import limits, requests
from ..replies import Nudge, SoFar
from . import archive, daily
from .club import Act, Club, Queue, Visit

_KEPT = 30
_BETWEEN_REPORTS = 0.5  # seconds


@dataclass
class _Job:
    asked_by: int | None
    work: Callable[[], Iterator[SoFar]]
    keep: Callable[[Club, bytes | None], object] = lambda club, data: None
    so_far: SoFar | StarclashError = field(default_factory=SoFar)
    waiting: set[Visit] = field(default_factory=set)

    @property
    def is_over(self) -> bool:
        return isinstance(self.so_far, StarclashError) or self.so_far.is_done


class SlowWork:
    def __init__(self, queue: Queue, act: Act) -> None:
        self._queue, self._act = queue, act
        self._jobs: dict[Hashable, _Job] = {}  # the oldest first
        self._races: set[date] = set()  # for par, that are under way

    def review(self, club: Club, visit: Visit, request: requests.AskReview) -> SoFar:
        game, key = archive.opened_to(club, visit, request.game), (request.game, request.side)
        if report := club.database.value("SELECT report FROM reviews WHERE game = ? AND side = ?", *key):
            return SoFar(report, is_done=True)

        def keep(club: Club, report: bytes | None) -> None:
            club.database.run("REPLACE INTO reviews VALUES (?, ?, ?)", *key, report)

        return self._so_far(visit, key, _Job(visit.member, partial(_review, game.stored_bytes(), request.side), keep))

    def problem(self, club: Club, visit: Visit, request: requests.AskProblem) -> SoFar:
        daily.require_begun(request.day)
        return self._so_far(visit, request.day, _Job(visit.member, partial(_set_problem, request.day)))

    def find_par(self, club: Club, day: date) -> None:
        """If it fails, it is begun again when someone next looks."""

        def hear(par: Par | StarclashError) -> None:
            if isinstance(par, Par):
                self._act(partial(daily.keep_par, day=day, par=par))
            self._races.discard(day)

        if day not in self._races:
            start = daily.start_of(club, day)
            self._races.add(day)
            self._queue.add(partial(_race, start), hear)

    def _so_far(self, visit: Visit, key: Hashable, wanted: _Job) -> SoFar:
        """The visit is nudged when there is more. A member who has their share of the queue waits outside it."""
        own = [job for job in self._jobs.values() if job.asked_by == visit.member and not job.is_over]
        if key not in self._jobs and len(own) >= limits.QUEUED_REVIEWS:
            own[0].waiting.add(visit)
            return SoFar()
        job = self._jobs.get(key) or self._begin(key, wanted)
        if isinstance(job.so_far, StarclashError):
            del self._jobs[key]  # so that it can be tried again
            raise job.so_far
        if not job.is_over:
            job.waiting.add(visit)
        return job.so_far

    def _begin(self, key: Hashable, job: _Job) -> _Job:
        def take(so_far: SoFar | StarclashError, club: Club) -> None:
            job.so_far = so_far
            while job.waiting:
                job.waiting.pop().nudge(Nudge.PERSONAL)
            if isinstance(so_far, SoFar) and so_far.is_done:
                job.keep(club, so_far.data)

        for old in [each for each, earlier in self._jobs.items() if earlier.is_over][:-_KEPT]:
            del self._jobs[old]
        self._jobs[key] = job
        self._queue.add(job.work, lambda so_far: self._act(partial(take, so_far)))
        return job


# These run in a worker's process. They import numpy there, since the server itself needs none.


def _review(game: bytes, side: int) -> Iterator[SoFar]:
    from ...coach.review.game_review import Review

    due = 0.0
    for report in Review(Replay(binary.decode(game, "the game")), side).work():
        if report.is_done or time.monotonic() > due:
            yield SoFar(report.encoded(), report.is_done)
            due = time.monotonic() + _BETWEEN_REPORTS


def _set_problem(day: date) -> Iterator[SoFar]:
    from ...coach.review.daily_problem import problem_of

    yield SoFar(pickle.dumps(problem_of(day)), is_done=True)


def _race(start: Snapshot) -> Iterator[Par]:
    yield ParRace(start).run()
