"""Starting a process that works for ours, and what it does first."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

_SAFE_PATH, _BY_US = "PYTHONSAFEPATH", "starclash"
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def starting_workers() -> Iterator[None]:
    """Without this, multiprocessing would let them import from the current folder."""
    os.environ[_SAFE_PATH] = os.environ.get(_SAFE_PATH) or _BY_US
    try:
        yield
    finally:
        _restore_environment()


@contextmanager
def process_pool(count: int, prepare: Callable[[], object]) -> Iterator[ProcessPoolExecutor]:
    """Each process begins with `prepare`. Those that are still there at the end are killed."""
    others = set(multiprocessing.active_children())
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    with starting_workers():  # it starts a process that tracks its locks
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), prepare)
    try:
        _start_all(pool, count)
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _start_all(pool: ProcessPoolExecutor, count: int) -> None:
    """They inherit our deafness to Ctrl-C, so it cannot catch one while it is still starting."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with starting_workers():
            for _ in range(count):
                pool.submit(os.getpid)
    finally:
        signal.signal(signal.SIGINT, handler)


def follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends when that does, however it goes."""

    def outlive() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    _restore_environment()  # for `exec:python bot.py`, which imports from its folder on purpose
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=outlive, daemon=True).start()


def _restore_environment() -> None:
    if os.environ.get(_SAFE_PATH) == _BY_US:
        del os.environ[_SAFE_PATH]
