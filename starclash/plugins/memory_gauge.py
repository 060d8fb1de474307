"""Holding a child process, with all that it has started, to a limit of memory."""

import time
from contextlib import suppress

import psutil

from .faults import Fault

_RECOUNT = 0.1  # seconds between searches for new descendants, since one reads the list of all processes


class MemoryGauge:
    """It measures what is resident. A limit on address space would stop runtimes that reserve more than they use."""

    def __init__(self, process_id: int, megabytes: int) -> None:
        self._process_id, self._megabytes = process_id, megabytes
        self._family: list[psutil.Process] = []
        self._next_count = 0.0

    def check(self) -> None:
        if time.monotonic() >= self._next_count:
            self._find_family()
        if sum(map(_resident, self._family)) > self._megabytes * 2**20:
            raise Fault("memory", f"passed the memory limit of {self._megabytes} MB")

    def _find_family(self) -> None:
        with suppress(psutil.Error):
            head = psutil.Process(self._process_id)
            self._family = [head, *head.children(recursive=True)]
        self._next_count = time.monotonic() + _RECOUNT


def _resident(process: psutil.Process) -> int:
    try:
        return int(process.memory_info().rss)
    except psutil.Error:  # it has ended
        return 0
