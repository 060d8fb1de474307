"""A Relay: one session of ssh, carried to and from the process that it is given, within the club's limits."""

import asyncio
import logging
import re
import select
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

import asyncssh

from ...engine.errors import StarclashError
from ...text import sentence
from .. import limits
from ..clock import in_words
from ..rations import Pace
from ..referee.club import Visit
from ..referee.referee import Referee
from ..replies import Kind, Nudge
from ..visitor.entry import TRY_AGAIN, Arrival, Main
from .visitors_process import VisitorsProcess

_GRACE = 2  # seconds for a process to put its terminal in order
_BETWEEN_LOOKS = 0.02  # at a line that is full
_KEYS_AT_ONCE = 256  # bytes, so that a flood costs few frames
_COST_OF_A_RESIZE = 50  # in keys
_TERMINAL = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+_-]{0,39}")

_log = logging.getLogger(__name__)


class Relay(asyncssh.SSHServerSession[bytes]):
    """A shell and a command are both only data for the visitor's process. A subsystem is refused."""

    def __init__(self, referee: Referee, main: Main, fingerprint: str, address: str, on_change: Callable[[], object]):
        """`on_change` is called when its visit begins and ends."""
        loop = asyncio.get_running_loop()
        self._referee, self._main, self._on_change = referee, main, on_change
        self._visit = Visit(fingerprint, address, self._nudge, lambda why: loop.call_soon_threadsafe(self.dismiss, why))
        self._process: VisitorsProcess | None = None
        self._unread = bytearray()
        self._new_size: tuple[int, int] | None = None
        self._is_at_the_end_of_input = False
        self._last_input = time.monotonic()
        self._has_input, self._can_send, self._must_end = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._can_send.set()
        self._parting_words = ""
        self.task: asyncio.Task[None] | None = None
        self.is_visiting = self.is_closed = False

    def dismiss(self, reason: str) -> None:
        self._parting_words = self._parting_words or reason
        self._must_end.set()

    async def wait_closed(self) -> None:
        await self._channel.wait_closed()

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self.task = asyncio.create_task(self._run())

    def data_received(self, data: bytes, datatype: int | None) -> None:
        """The client gets no more room to send until this has been passed on."""
        self._unread += data
        self._channel.pause_reading()
        self._has_input.set()

    def eof_received(self) -> bool:
        self._is_at_the_end_of_input = True
        self._has_input.set()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._new_size = width, height
        self._has_input.set()

    def pause_writing(self) -> None:
        self._can_send.clear()

    def resume_writing(self) -> None:
        self._can_send.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_closed = True
        self._can_send.set()
        self._must_end.set()

    # The visit

    async def _run(self) -> None:
        status = TRY_AGAIN
        try:
            await asyncio.to_thread(self._referee.arrive, self._visit)
        except StarclashError as refusal:
            self.dismiss(str(refusal))
        else:
            self._set_visiting(True)
            try:
                status = await self._host()
            except (OSError, EOFError) as error:
                _log.warning("A visitor's process could not be started: %s", error)
                self.dismiss("the club's computer has no room for another visitor: try again later")
            finally:
                await asyncio.to_thread(self._referee.leave, self._visit)
                self._set_visiting(False)
        if self._parting_words:
            line_break = "\n" if self._channel.get_terminal_type() is None else "\r\n"
            self._send(f"{sentence(self._parting_words)}{line_break}".encode(), asyncssh.EXTENDED_DATA_STDERR)
        self._channel.exit(TRY_AGAIN if self._parting_words else status)

    async def _host(self) -> int:
        columns, rows, *_ = self._channel.get_terminal_size()
        answer = partial(self._referee.answer, self._visit)
        process = await asyncio.to_thread(VisitorsProcess, self._main, self._arrival(), (columns, rows), answer)
        self._process = process
        process.nudge(Nudge.PERSONAL)  # for any that came as it was starting
        outputs = asyncio.create_task(self._pass_all_output(process))
        others = [asyncio.create_task(work) for work in (self._pass_input(process), self._mind_the_time())]
        try:
            await self._must_end.wait()
            process.hang_up()
            await asyncio.wait([outputs], timeout=_GRACE)
        finally:
            for task in (outputs, *others):
                task.cancel()
            await asyncio.gather(outputs, *others, return_exceptions=True)
        return await asyncio.to_thread(process.end, _GRACE)

    def _arrival(self) -> Arrival:
        """Of all that a client can say about itself, only its kind of terminal is passed on."""
        terminal = self._channel.get_terminal_type()
        if terminal is not None and not _TERMINAL.fullmatch(terminal):
            terminal = "dumb"
        return Arrival((self._channel.get_command() or "")[: limits.LINE + 1], terminal)

    async def _pass_input(self, process: VisitorsProcess) -> None:
        keys, bots_bytes = Pace(limits.KEYS), Pace(limits.BOTS_BYTES)
        while True:
            await self._has_input.wait()
            self._has_input.clear()
            while self._unread or self._new_size:
                if size := self._new_size:
                    self._new_size = None
                    process.resize(*size)
                    await asyncio.sleep(keys.delay_after(_COST_OF_A_RESIZE))
                    continue
                pace, most = (bots_bytes, len(self._unread)) if self._visit.kind is Kind.BOT else (keys, _KEYS_AT_ONCE)
                data = bytes(self._unread[:most])
                del self._unread[:most]
                self._last_input = time.monotonic()
                await process.write(data)
                await asyncio.sleep(pace.delay_after(len(data)))
            if self._is_at_the_end_of_input:
                await process.end_input()
                return
            self._channel.resume_reading()

    async def _pass_all_output(self, process: VisitorsProcess) -> None:
        streams = [(process.output, None), (process.errors, asyncssh.EXTENDED_DATA_STDERR)]
        await asyncio.gather(*(self._pass_output(process, end, datatype) for end, datatype in streams if end))
        self._must_end.set()

    async def _pass_output(self, process: VisitorsProcess, end: Connection, datatype: int | None) -> None:
        """While the client does not read, neither do we, and it is the visitor's own process that waits."""
        while data := await process.read(end):
            self._send(data, datatype)
            try:
                async with asyncio.timeout(limits.STALL_TIME):
                    await self._can_send.wait()
                    while self._is_line_full():
                        await asyncio.sleep(_BETWEEN_LOOKS)
            except TimeoutError:
                self._channel.abort()
                self._must_end.set()
                return

    async def _mind_the_time(self) -> None:
        """A bot may wait for challenges for ever."""
        await asyncio.sleep(limits.STRANGERS_TIME)
        if not self._visit.member:
            self.dismiss(f"a stranger has {in_words(limits.STRANGERS_TIME)} to enrol, and they are up")
        while self._visit.kind is Kind.PERSON:
            if (left := self._last_input + limits.IDLE_TIME - time.monotonic()) <= 0:
                self.dismiss(f"you were idle for {in_words(limits.IDLE_TIME)}, which is the limit. Nothing is lost")
                return
            await asyncio.sleep(left)

    def _is_line_full(self) -> bool:
        """asyncssh heeds only the room that a client says it has, and would buffer all of that."""
        line = None if self.is_closed else self._channel.get_extra_info("socket")
        if line is None or line.fileno() < 0:
            return False
        writability = select.poll()
        writability.register(line, select.POLLOUT)
        return not writability.poll(0)

    def _send(self, data: bytes, datatype: int | None) -> None:
        with suppress(BrokenPipeError):  # the client has gone
            self._channel.write(data, datatype)

    def _nudge(self, nudge: Nudge) -> None:
        if self._process:
            self._process.nudge(nudge)

    def _set_visiting(self, is_visiting: bool) -> None:
        self.is_visiting = is_visiting
        self._on_change()
