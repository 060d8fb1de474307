"""Games played on this computer: in this process, or shared among several."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import cache, partial

from ...engine.errors import StarclashError
from ...workers import follow_parent, starting_workers
from ..games.referee import Job, Played, Referee
from .queue import Awaited, Workers

_AHEAD = 4  # jobs queued for each worker
_MOST_ON_WINDOWS = 61
_GARBAGE = 50_000  # new objects between collections: a game makes many, and frees them all by itself


class ThisProcess(Workers):
    games_in_a_job = 1

    def __init__(self, referee: Referee) -> None:
        super().__init__()
        self._referee = referee

    def jobs_at_once(self) -> int:
        return 1

    def submit(self, job: Job) -> Awaited:
        return partial(self._referee.play, job)


class Processes(Workers):
    games_in_a_job = 2

    def __init__(self, pool: ProcessPoolExecutor, count: int) -> None:
        super().__init__()
        self._pool, self._count = pool, count

    def jobs_at_once(self) -> int:
        return _AHEAD * self._count

    def submit(self, job: Job) -> Awaited:
        with starting_workers():  # the pool starts one whenever it has none idle
            return self._pool.submit(_play, job).result


@contextmanager
def in_this_process() -> Iterator[Workers]:
    thresholds = gc.get_threshold()
    gc.set_threshold(_GARBAGE)
    try:
        with closing(Referee()) as referee:
            yield ThisProcess(referee)
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def in_processes(count: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    with starting_workers():  # it starts a process that tracks its locks
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _become_worker)
    try:
        _start_workers(pool, count)
        yield Processes(pool, count)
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
        with starting_workers():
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
