"""The cores that training runs on. Games are played in processes, and the steps are taken in threads or on a GPU."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

import jax
from threadpoolctl import threadpool_limits

from ...engine.errors import StarclashError
from ...workers import cores, follow_parent, process_pool


def keep_calls_to_one_thread() -> None:
    """Before JAX's first use. Sharing a short call out saves nothing, and its sums would then depend on the cores."""
    os.environ.setdefault("PJRT_NPROC", "1")
    jax.config.update("jax_cpu_enable_async_dispatch", False)  # type: ignore[no-untyped-call]
    threadpool_limits(1)


@contextmanager
def players(tables: int) -> Iterator[Executor]:
    count = min(cores(), tables)
    if count == 1:
        thread = ThreadPoolExecutor(1)
        try:
            yield thread
        finally:
            thread.shutdown(cancel_futures=True)
        return
    try:
        with process_pool(count, _become_player) as pool:
            yield pool
    except BrokenProcessPool:
        raise StarclashError("a process that was playing has died, perhaps for want of memory") from None


def _become_player() -> None:
    follow_parent()
    jax.config.update("jax_platforms", "cpu")  # type: ignore[no-untyped-call]  # a GPU is the learner's alone
    keep_calls_to_one_thread()
