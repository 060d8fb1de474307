"""A child process that we exchange lines with, which can neither block us, flood us nor outlive us."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from ..text import cause
from .faults import Fault
from .limits import ASIDE, HASH_SEED
from .pipes import Pipes, SelectedPipes, ThreadedPipes
from .transcript import Transcript

MAX_LINE = 4 * 2**20
_POLL = 0.02  # seconds between looks at whether it has exited; its own children may keep its pipes open

# Waits for our end of a pipe to close, which happens even if we are killed outright.
_KEEPER = 'read line; kill -s KILL -- "-$0"'
_PIPES = ThreadedPipes if sys.platform == "win32" else SelectedPipes


class Child:
    """A line that begins with ASIDE answers nothing, and goes to `on_aside` if there is one."""

    on_aside: Callable[[bytes], object] | None = None

    def __init__(self, command: Sequence[str], folder: str = "", memory_limit: int | None = None) -> None:
        self._keeper: subprocess.Popen[bytes] | None = None
        self._killing = threading.Lock()
        self._killed = False
        self._received = bytearray()
        self.printed = Transcript()  # its stderr
        try:
            self._process = _start(command, folder)
            if os.name == "posix":
                self._keeper = _start_keeper(self._process.pid)
        except OSError as error:
            raise Fault("exit", f"cannot be started: {command[0]}: {cause(error)}") from None
        stdin, stdout, stderr = self._process.stdin, self._process.stdout, self._process.stderr
        assert stdin and stdout and stderr
        self._pipes: Pipes = _PIPES(stdin, {stderr: self.printed.write, stdout: self._received.extend})
        self._check_memory = _memory_check(self._process.pid, memory_limit)

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Sends a line, and returns the next one that the child writes, blank lines aside."""
        deadline = time.monotonic() + seconds
        self._pipes.send(line + b"\n")
        while not (answer := self._next_line()):
            if len(self._received) > MAX_LINE:
                raise Fault("protocol", f"wrote more than {MAX_LINE // 2**20} MB in one reply")
            self._check_memory()
            if (left := deadline - time.monotonic()) <= 0:
                raise Fault("timeout", f"passed the time limit of {seconds:g} s")
            if not self._pipes.pump(min(left, _POLL)) and self._has_said_all():
                raise Fault("exit", _last_act(self._process.returncode))
        self._pipes.pump(0)
        self._check_memory()
        return answer

    def dismiss(self, seconds: float) -> None:
        """Closes its input, and gives it so long to finish by itself."""
        deadline = time.monotonic() + seconds
        self._pipes.end_input()
        while (self._pipes.pump(0.005) or self._process.poll() is None) and time.monotonic() < deadline:
            while self._next_line():  # for the asides among them
                pass
            del self._received[MAX_LINE:]
        self.close()

    def kill(self) -> None:
        """Safe from any thread: an exchange under way ends with a Fault."""
        with self._killing:
            if self._killed:
                return
            self._killed = True
            with suppress(OSError):
                _kill_family(self._process)
            self._process.kill()
            self._process.wait()
            if self._keeper:
                self._keeper.kill()
                self._keeper.communicate()

    def close(self) -> None:
        self.kill()
        self._pipes.close()

    def _next_line(self) -> bytes:
        while end := self._received.find(b"\n") + 1:
            line = bytes(self._received[:end]).strip()
            del self._received[:end]
            if self.on_aside and line.startswith(ASIDE):
                self.on_aside(line.removeprefix(ASIDE))
            elif line:
                return line
        return b""

    def _has_said_all(self) -> bool:
        return self._process.poll() is not None and not self._pipes.pump(_POLL)


def _start(command: Sequence[str], folder: str) -> "subprocess.Popen[bytes]":
    """A session or group of its own keeps it off the terminal, and gathers its descendants."""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command,
        bufsize=0,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        cwd=folder or None,
        env={**os.environ, **HASH_SEED},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _memory_check(process_id: int, megabytes: int | None) -> Callable[[], None]:
    if megabytes is None:
        return lambda: None
    from .memory_gauge import MemoryGauge  # slow to import

    return MemoryGauge(process_id, megabytes).check


def _start_keeper(group: int) -> "subprocess.Popen[bytes]":
    command, nowhere = ["/bin/sh", "-c", _KEEPER, str(group)], subprocess.DEVNULL
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True)


def _kill_family(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)


def _last_act(status: int) -> str:
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
