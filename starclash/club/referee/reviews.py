"""Reviews, which are worked out one at a time in the slowest queue. The latest are kept for whoever asks next."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from ...engine.errors import StarclashError
from ...match.replay import Replay
from ...storage import binary
from .. import limits, requests
from ..replies import Nudge, ReviewSoFar
from . import archive
from .club import Act, Club, Queue, Visit

_KEPT = 200
_BETWEEN_REPORTS = 0.5  # seconds


@dataclass
class _Job:
    asked_by: int | None
    so_far: ReviewSoFar | StarclashError = field(default_factory=ReviewSoFar)
    waiting: set[Visit] = field(default_factory=set)

    @property
    def is_over(self) -> bool:
        return isinstance(self.so_far, StarclashError) or self.so_far.is_done


class Reviews:
    def __init__(self, queue: Queue, act: Act) -> None:
        self._queue, self._act = queue, act
        self._jobs: dict[tuple[int, int], _Job] = {}  # by game and side, the oldest first

    def ask(self, club: Club, visit: Visit, request: requests.AskReview) -> ReviewSoFar:
        """The visit is nudged when there is more. A member who has their share of the queue waits outside it."""
        game, key = archive.opened_to(club, visit, request.game), (request.game, request.side)
        own = [job for job in self._jobs.values() if job.asked_by == visit.member and not job.is_over]
        if key not in self._jobs and len(own) >= limits.QUEUED_REVIEWS:
            own[0].waiting.add(visit)
            return ReviewSoFar()
        if key not in self._jobs:
            self._begin(key, _Job(visit.member), binary.encode(game.snapshot))
        job = self._jobs[key]
        if isinstance(job.so_far, StarclashError):
            del self._jobs[key]  # so that it can be tried again
            raise job.so_far
        if not job.is_over:
            job.waiting.add(visit)
        return job.so_far

    def _begin(self, key: tuple[int, int], job: _Job, game: bytes) -> None:
        def take(so_far: ReviewSoFar | StarclashError, club: Club) -> None:
            job.so_far = so_far
            while job.waiting:
                job.waiting.pop().nudge(Nudge.PERSONAL)

        for old in [each for each, earlier in self._jobs.items() if earlier.is_over][:-_KEPT]:
            del self._jobs[old]
        self._jobs[key] = job
        self._queue.add(partial(review, game, key[1]), lambda so_far: self._act(partial(take, so_far)))


def review(game: bytes, side: int) -> Iterator[ReviewSoFar]:
    """In a worker's process."""
    from ...coach.review.game_review import Review  # the server itself needs no numpy

    due = 0.0
    for report in Review(Replay(binary.decode(game, "the game")), side).work():
        if report.is_done or time.monotonic() > due:
            yield ReviewSoFar(report.encoded(), report.is_done)
            due = time.monotonic() + _BETWEEN_REPORTS
