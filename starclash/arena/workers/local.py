"""Where games are played: in this process, or shared among several. `cluster` has a third place."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...workers import follow_parent
from ..games.referee import Job, Played, Referee
from ..games.result import Mishap
from ..games.schedule import Fixture, Tournament

Awaited = Callable[[], list[Played]]

_AHEAD = 4  # jobs queued for each worker: enough to keep it busy, few enough to keep memory flat
_MOST_ON_WINDOWS = 61
_GARBAGE = 50_000  # new objects between collections: a game makes many, and frees them all by itself


class Venue(NamedTuple):
    submit: Callable[[Job], Awaited]
    games_in_a_job: int
    jobs_at_once: int

    def play(self, tournament: Tournament, fixtures: Iterable[Fixture], keep_all: bool = False) -> Iterator[Played]:
        """In the order of the fixtures. A crash comes with its replay, and so does an entrant's first of any mishap."""
        waiting, shown = iter(fixtures), set[Mishap]()
        queue: deque[Awaited] = deque()
        while True:
            while len(queue) < self.jobs_at_once and (some := tuple(islice(waiting, self.games_in_a_job))):
                queue.append(self.submit(Job(tournament, some, None if keep_all else frozenset(shown))))
            if not queue:
                return
            for played in queue.popleft()():
                shown |= played.result.mishaps
                yield played


@contextmanager
def in_this_process() -> Iterator[Venue]:
    thresholds = gc.get_threshold()
    gc.set_threshold(_GARBAGE)
    try:
        with closing(Referee()) as referee:
            yield Venue(lambda job: partial(referee.play, job), games_in_a_job=1, jobs_at_once=1)
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def in_processes(count: int) -> Iterator[Venue]:
    others = set(multiprocessing.active_children())
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _become_worker)
    try:
        _start_workers(pool, count)
        yield Venue(lambda job: pool.submit(_play, job).result, games_in_a_job=2, jobs_at_once=count * _AHEAD)
        pool.shutdown(cancel_futures=True)  # the workers dismiss their opponents, which may have files to finish
    except BrokenProcessPool:
        raise StarclashError(
            "a worker process died; if you gave --trust, run without it to see which opponent did that"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _start_workers(pool: ProcessPoolExecutor, count: int) -> None:
    """They inherit our deafness to Ctrl-C, so it cannot catch one while it is still starting."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for _ in range(count):
            pool.submit(os.getpid)
    finally:
        signal.signal(signal.SIGINT, handler)


def _become_worker() -> None:
    follow_parent()
    gc.set_threshold(_GARBAGE)


@cache
def _referee() -> Referee:
    referee = Referee()
    atexit.register(referee.close)
    return referee


def _play(job: Job) -> list[Played]:
    return _referee().play(job)
