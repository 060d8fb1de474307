"""Games played on this computer: in this process, or shared among several."""

import atexit
import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from functools import cache, partial

from ...engine.errors import StarclashError
from ...workers import follow_parent, process_pool, starting_workers
from ..games.referee import Job, Played, Referee
from .queue import Awaited, Workers

_AHEAD = 4  # jobs queued for each worker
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
    try:
        with process_pool(count, _become_worker) as pool:
            yield Processes(pool, count)
            pool.shutdown(cancel_futures=True)  # the workers dismiss their opponents, which may have files to finish
    except BrokenProcessPool:
        raise StarclashError(
            "a worker process died; if you gave --trust, run without it to see which opponent did that"
        ) from None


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
