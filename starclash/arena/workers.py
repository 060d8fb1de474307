"""Sharing fixtures among processes. Results come back in the order of the schedule."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import cache
from itertools import islice

from ..engine.errors import StarclashError
from .referee import Referee, Result
from .schedule import Fixture, Tournament

Played = tuple[Result, bytes | None]

_AHEAD = 8  # fixtures queued for each worker: enough to keep it busy, few enough to keep memory flat
_MOST_ON_WINDOWS = 61
_GARBAGE = 50_000  # new objects between collections: a game makes many, and frees them all by itself


def play_all(
    tournament: Tournament, fixtures: Iterator[Fixture], jobs: int, keep_all: bool
) -> Generator[Played, None, None]:
    if jobs == 1:
        gc.set_threshold(_GARBAGE)
        with closing(Referee(tournament, keep_all)) as referee:
            yield from map(referee.play, fixtures)
        return
    others = set(multiprocessing.active_children())
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_worker)
    queue: deque[Future[Played]] = deque()
    try:
        # Workers inherit this, so a Ctrl-C cannot catch one while it is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            queue += (pool.submit(_play, tournament, keep_all, fixture) for fixture in islice(fixtures, jobs * _AHEAD))
        finally:
            signal.signal(signal.SIGINT, handler)
        while queue:
            yield queue.popleft().result()
            queue += (pool.submit(_play, tournament, keep_all, fixture) for fixture in islice(fixtures, 1))
        pool.shutdown()  # the workers dismiss their opponents, which may have files to finish
    except GeneratorExit:
        pool.shutdown(cancel_futures=True)
        raise
    except BrokenProcessPool:
        raise StarclashError(
            "a worker process died; if you gave --trust, run without it to see which opponent did that"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _become_worker() -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_GARBAGE)
    threading.Thread(target=follow_parent, daemon=True).start()


@cache
def _referee(tournament: Tournament, keep_all: bool) -> Referee:
    referee = Referee(tournament, keep_all)
    atexit.register(referee.close)
    return referee


def _play(tournament: Tournament, keep_all: bool, fixture: Fixture) -> Played:
    return _referee(tournament, keep_all).play(fixture)
