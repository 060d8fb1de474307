"""A child process that we exchange lines with, which can neither block us, flood us nor outlive us."""

import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from ..text import cause
from .faults import Fault
from .player import Transcript

MAX_LINE = 4 * 2**20
_CHUNK = 2**16
_POLL = 0.1  # seconds between looks at whether it has exited; its own children may keep its pipes open

# Waits for our end of a pipe to close, which happens even if we are killed outright.
_KEEPER = 'read line; kill -s KILL -- "-$0"'


class Child:
    def __init__(self, command: Sequence[str]) -> None:
        self._keeper: subprocess.Popen[bytes] | None = None
        self._closing = threading.Lock()
        self._closed = False
        self._received = bytearray()
        self._printed = Transcript()
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        try:
            # A session of its own keeps it off the terminal, and gathers its descendants in one group.
            self._process = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
            if os.name == "posix":
                watch = ["/bin/sh", "-c", _KEEPER, str(self._process.pid)]
                self._keeper = subprocess.Popen(
                    watch, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True
                )
        except OSError as error:
            raise Fault("exit", f"cannot be started: {command[0]}: {cause(error)}") from None
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._pipes = self._process.stdin, self._process.stdout, self._process.stderr
        self._in, self._out, self._err = (stream.fileno() for stream in self._pipes)
        self._open = [self._out, self._err]
        for descriptor in (self._in, *self._open):
            os.set_blocking(descriptor, False)

    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Sends a line, and returns the next one that the child writes."""
        deadline = time.monotonic() + seconds
        unsent = memoryview(line + b"\n")
        while True:
            if unsent:
                unsent = unsent[self._send(unsent) :]
            if not unsent and (end := self._received.find(b"\n")) >= 0:
                answer, self._received = bytes(self._received[:end]), self._received[end + 1 :]
                self._listen(0)
                return answer
            if len(self._received) > MAX_LINE:
                raise Fault("protocol", f"wrote more than {MAX_LINE // 2**20} MB in one reply")
            if (left := deadline - time.monotonic()) <= 0:
                raise Fault("timeout", f"passed the time limit of {seconds:g} s")
            wait = min(left, _POLL if self._open else 0.005)
            silent = not self._listen(wait, sending=bool(unsent))
            if silent and self._process.poll() is not None and not self._listen(0):
                raise Fault("exit", _last_act(self._process.returncode))

    def printed(self) -> str:
        """What it wrote to stderr since the last call."""
        heard, self._printed = self._printed, Transcript()
        return heard.text()

    def kill(self) -> None:
        """Safe from any thread: an exchange under way ends with a Fault."""
        with self._closing:
            if self._closed:
                return
            self._closed = True
            with suppress(OSError):
                if sys.platform == "win32":
                    subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            if self._keeper:
                self._keeper.kill()
                self._keeper.communicate()

    def close(self) -> None:
        self.kill()
        for stream in self._pipes:
            stream.close()

    def _send(self, data: memoryview) -> int:
        try:
            return os.write(self._in, data[:_CHUNK])
        except BlockingIOError:
            return 0
        except OSError:
            return len(data)  # it has stopped reading, and its exit or its silence will say why

    def _listen(self, seconds: float, sending: bool = False) -> bool:
        """Takes in what the child has written. Returns whether there was anything."""
        if sys.platform == "win32":  # where pipes cannot be selected
            time.sleep(min(seconds, 0.001))
            ready = list(self._open)
        else:
            ready, _, _ = select.select(self._open, [self._in] if sending else [], [], seconds)
        heard = False
        for descriptor in ready:
            with suppress(BlockingIOError):
                data = os.read(descriptor, _CHUNK)
                heard |= bool(data)
                if not data:
                    self._open.remove(descriptor)
                elif descriptor == self._out:
                    self._received += data
                else:
                    self._printed.write(data.decode(errors="replace"))
        return heard


def _last_act(status: int) -> str:
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
