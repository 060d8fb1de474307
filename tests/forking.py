"""A plugin's process, forked from one that has made its imports. A new interpreter costs ten times as much.

The worker's code, its pipes, its session and its environment are the real ones. Only Python's own start and exit are
missing, so a test of those asks for the `new_interpreters` fixture.
"""

import multiprocessing
import os
import sys
import threading
from multiprocessing import forkserver

from starclash.plugins import child, worker
from starclash.plugins.limits import HASH_SEED

_WORKER_COMMAND = [sys.executable, "-P", "-m", worker.__name__]
_CONTEXT = multiprocessing.get_context("forkserver")
_MODULE_PATH = sys.path[1:]  # in the server, which has the current folder first
_asking = threading.Lock()  # the server tells an exit status only once

start_anew = child._start


def start_server(monkeypatch):
    _CONTEXT.set_forkserver_preload([__name__, "starclash._api"])
    for name, value in HASH_SEED.items():
        monkeypatch.setenv(name, value)
    forkserver.ensure_running()


def start(command, folder):
    is_a_worker = command[: len(_WORKER_COMMAND)] == _WORKER_COMMAND
    return ForkedWorker(command, folder) if is_a_worker else start_anew(command, folder)


class ForkedWorker:
    """As much of a Popen as a Child uses."""

    def __init__(self, command, folder):
        (its_stdin, stdin), (stdout, its_stdout), (stderr, its_stderr) = (_CONTEXT.Pipe(duplex=False) for _ in range(3))
        words, environment = command[len(_WORKER_COMMAND) :], {**os.environ, **HASH_SEED}
        arguments = [its_stdin, its_stdout, its_stderr], words, folder or os.curdir, environment
        self._process = _CONTEXT.Process(target=_work, args=arguments)
        with _asking:
            self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.stdin, self.stdout, self.stderr = stdin, stdout, stderr

    def poll(self):
        with _asking:
            self.returncode = self._process.exitcode
        return self.returncode

    def wait(self):
        with _asking:
            self._process.join()


def _work(pipes, words, folder, environment):
    os.setsid()
    for number, pipe in enumerate(pipes):
        os.dup2(pipe.fileno(), number)
        pipe.close()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:] = _MODULE_PATH
    worker.main(*words)
