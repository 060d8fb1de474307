"""The server's end of a visitor's process: its terminal or pipes, and its link to the referee."""

import asyncio
import os
import termios
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection

from .. import limits
from ..rations import Pace
from ..replies import Nudge
from ..visitor.entry import Arrival, Ends, Main, enter
from .forking import Forked

_CHUNK = 16 * 1024
_WIDEST, _TALLEST = 500, 200
_END_OF_INPUT = b"\x04"


class VisitorsProcess:
    """Making one blocks, as does `end`. The coroutines belong to the server's loop."""

    def __init__(self, main: Main, arrival: Arrival, size: tuple[int, int], answer: Callable[[bytes], bytes]) -> None:
        self._is_on_a_terminal = arrival.terminal is not None
        self._nudging = threading.Lock()
        with ExitStack() as theirs, ExitStack() as ours:
            self._input, self.output, self.errors, streams = _terminal() if self._is_on_a_terminal else _pipes()
            requests, its_requests = Pipe()
            its_nudges, self._nudges = Pipe(duplex=False)
            for end in (*streams, its_requests, its_nudges):
                theirs.enter_context(end)
            for end in filter(None, (self._input, self.output, self.errors, self._nudges)):
                os.set_blocking(ours.enter_context(end).fileno(), False)
            self.resize(*size)
            self._process = Forked(enter, main, arrival, Ends(streams, its_requests, its_nudges))
            self._ends = ours.pop_all()
        threading.Thread(target=_attend, args=(requests, answer), daemon=True).start()

    def nudge(self, nudge: Nudge) -> None:
        """Never waits: a pipe that is full holds nudges enough."""
        with self._nudging, suppress(OSError):
            os.write(self._nudges.fileno(), nudge.value)

    def hang_up(self) -> None:
        """It puts its terminal in order, and ends."""
        with self._nudging:
            self._nudges.close()

    def end(self, patience: float) -> int:
        self.hang_up()
        self._ends.close()
        return self._process.end(patience)

    def resize(self, columns: int, rows: int) -> None:
        if self._is_on_a_terminal:
            termios.tcsetwinsize(self._input.fileno(), (min(rows, _TALLEST), min(columns, _WIDEST)))

    async def write(self, data: bytes) -> None:
        """What a process that has ended cannot take is dropped."""
        loop = asyncio.get_running_loop()
        while data:
            try:
                data = data[os.write(self._input.fileno(), data) :]
            except BlockingIOError:
                await _ready(self._input, loop.add_writer, loop.remove_writer)
            except OSError:
                return

    async def end_input(self) -> None:
        if self._is_on_a_terminal:
            await self.write(_END_OF_INPUT)
        else:
            self._input.close()

    async def read(self, end: Connection) -> bytes:
        """Nothing, once the process has closed its own end."""
        loop = asyncio.get_running_loop()
        while True:
            await _ready(end, loop.add_reader, loop.remove_reader)
            try:
                return os.read(end.fileno(), _CHUNK)
            except BlockingIOError:
                continue
            except OSError:  # as a terminal says it
                return b""


async def _ready(end: Connection, watch: Callable[..., object], stop_watching: Callable[[int], object]) -> None:
    is_ready = asyncio.Event()
    watch(end.fileno(), is_ready.set)
    try:
        await is_ready.wait()
    finally:
        stop_watching(end.fileno())


# A Connection is used here only as a descriptor that can be handed to a forked process.
_Wiring = tuple[Connection, Connection, Connection | None, tuple[Connection, ...]]


def _terminal() -> _Wiring:
    """Ctrl-Z and Ctrl-\\ mean nothing, since there is no shell to go back to."""
    master, slave = os.openpty()
    mode = termios.tcgetattr(slave)
    mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = b"\0"
    termios.tcsetattr(slave, termios.TCSANOW, mode)
    return Connection(os.dup(master)), Connection(master), None, (Connection(slave),)


def _pipes() -> _Wiring:
    (stdin, input), (output, stdout), (errors, stderr) = (Pipe(duplex=False) for _ in range(3))
    return input, output, errors, (stdin, stdout, stderr)


def _attend(requests: Connection, answer: Callable[[bytes], bytes]) -> None:
    """In a thread of its own, so that neither the disk nor a slow visitor holds up anyone's keys."""
    by_count, by_work = Pace(limits.REQUESTS), Pace(limits.REFEREES_TIME)
    with requests, suppress(EOFError, OSError):
        while True:
            began = time.thread_time()
            requests.send_bytes(answer(requests.recv_bytes(limits.REQUEST_SIZE)))
            time.sleep(max(by_count.delay_after(1), by_work.delay_after(1000 * (time.thread_time() - began))))
