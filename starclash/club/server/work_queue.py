"""Costly work waits in a queue for one process of low priority, so that keys stay quick."""

import logging
import os
import queue
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ...engine.errors import StarclashError
from ...workers import follow_parent
from .forking import Forked

T = TypeVar("T")

_log = logging.getLogger(__name__)


class WorkQueue:
    """First come, first served. Its worker starts with the first job, and again after any that kills it."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Iterable[Any]], Callable[[Any], object]]] = queue.SimpleQueue()
        threading.Thread(target=self._keep_a_worker, daemon=True).start()

    def add(self, job: Callable[[], Iterable[T]], hear: Callable[[T | StarclashError], object]) -> None:
        """The job is pickled, and must not yield None."""
        self._jobs.put((job, hear))

    def _keep_a_worker(self) -> None:
        while True:
            job, hear = self._jobs.get()
            try:
                ours, theirs = Pipe()
                with theirs:
                    worker = Forked(_work, theirs, self._niceness)
                try:
                    while True:
                        ours.send(job)
                        while (result := ours.recv()) is not None:
                            hear(result)
                        job, hear = self._jobs.get()
                finally:
                    ours.close()
                    worker.end(patience=1)
            except (EOFError, OSError):
                _log.warning("A worker was lost. Another starts with the next job.")
                hear(StarclashError("the club's worker was stopped: try again"))


def _work(jobs: Connection, niceness: int) -> None:
    follow_parent()
    os.nice(niceness)
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            job = jobs.recv()
            try:
                for result in job():
                    jobs.send(result)
            except StarclashError as error:
                jobs.send(StarclashError(str(error)))
            except Exception:
                traceback.print_exc()
                jobs.send(StarclashError("the club's worker has failed, which is its own fault and not yours"))
            jobs.send(None)
