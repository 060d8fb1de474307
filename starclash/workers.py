"""Starting a process that works for ours, and what it does first."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SAFE_PATH, _BY_US = "PYTHONSAFEPATH", "starclash"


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
