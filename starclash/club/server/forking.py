"""The fork server, from which visitors' processes and workers start.

It is a new interpreter that has made its imports and never seen the database, so its children are quick to start,
share most of their memory, and inherit no secret.
"""

import multiprocessing.connection
import os
import threading
from collections.abc import Callable
from multiprocessing import forkserver

from ...plugins.limits import HASH_SEED
from ...workers import starting_workers

_CONTEXT = multiprocessing.get_context("forkserver")
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # a process with threads cannot safely fork
_asking = threading.Lock()  # the fork server tells an exit status only once, and starting a process asks for them all


def start_fork_server(preload: str) -> None:
    """Returns once it is ready. `preload` is the module that imports and warms all that its children share."""
    os.environ.update(_ONE_THREAD | HASH_SEED)
    _CONTEXT.set_forkserver_preload([preload])
    with starting_workers():
        forkserver.ensure_running()
    os.chdir("/")  # each child begins by entering ours, which may be closed to this user, or be removed
    Forked(os.getpid).end(patience=None)


class Forked:
    """A child of the fork server. Safe from any thread."""

    def __init__(self, target: Callable[..., object], *arguments: object) -> None:
        self._process = _CONTEXT.Process(target=target, args=arguments, daemon=True)
        with _asking, starting_workers():  # a fork server that has died is started again
            self._process.start()

    def end(self, patience: float | None) -> int:
        """Kills it, if it has not ended within so many seconds. Returns its exit status, as a shell would give it."""
        process = self._process
        if not multiprocessing.connection.wait([process.sentinel], patience):
            process.kill()
            multiprocessing.connection.wait([process.sentinel])
        with _asking:
            process.join()
            status = process.exitcode or 0
            process.close()
        return status if status >= 0 else 128 - status
