"""A child's three pipes, used without ever blocking on one."""

import os
import queue
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Protocol

_CHUNK = 2**16
_BACKLOG = 16  # chunks, after which a child that floods us has to wait

Hear = Callable[[bytes], object]


class Pipes(Protocol):
    def send(self, data: bytes) -> None:
        """It goes as the child takes it."""

    def pump(self, seconds: float) -> bool:
        """Waits at most so long for the child to write. Returns whether it has."""

    def end_input(self) -> None: ...
    def close(self) -> None: ...


class SelectedPipes:
    def __init__(self, stdin: IO[bytes], listeners: dict[IO[bytes], Hear]) -> None:
        self._stdin, self._listeners = stdin, listeners
        self._open = list(listeners)
        self._unsent = memoryview(b"")
        for stream in (stdin, *listeners):
            os.set_blocking(stream.fileno(), False)

    def send(self, data: bytes) -> None:
        self._unsent = memoryview(bytes(self._unsent) + data)
        self._send_some()

    def pump(self, seconds: float) -> bool:
        ready, writable, _ = select.select(self._open, [self._stdin] if self._unsent else [], [], seconds)
        if writable:
            self._send_some()
        heard = False
        for stream in ready:
            if data := os.read(stream.fileno(), _CHUNK):
                self._listeners[stream](data)
                heard = True
            else:
                self._open.remove(stream)
        return heard

    def end_input(self) -> None:
        self._unsent = memoryview(b"")
        self._stdin.close()

    def close(self) -> None:
        for stream in (self._stdin, *self._listeners):
            stream.close()

    def _send_some(self) -> None:
        try:
            sent = os.write(self._stdin.fileno(), self._unsent[:_CHUNK])
        except BlockingIOError:
            sent = 0
        except OSError:
            sent = len(self._unsent)  # it has stopped reading, and its exit or its silence will say why
        self._unsent = self._unsent[sent:]


class ThreadedPipes:
    """For Windows, where a pipe cannot be selected. Each thread closes its own pipe when it is done."""

    def __init__(self, stdin: IO[bytes], listeners: dict[IO[bytes], Hear]) -> None:
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._incoming: queue.Queue[tuple[Hear, bytes]] = queue.Queue(_BACKLOG)
        self._closed = False
        threading.Thread(target=self._write, args=[stdin], daemon=True).start()
        for stream, hear in listeners.items():
            threading.Thread(target=self._read, args=[stream, hear], daemon=True).start()

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def pump(self, seconds: float) -> bool:
        try:
            hear, data = self._incoming.get(timeout=seconds)
        except queue.Empty:
            return False
        hear(data)
        return True

    def end_input(self) -> None:
        self._outgoing.put(b"")

    def close(self) -> None:
        self._closed = True
        self.end_input()
        with suppress(queue.Empty):
            while True:
                self._incoming.get_nowait()

    def _write(self, stdin: IO[bytes]) -> None:
        with suppress(OSError), stdin:
            while data := self._outgoing.get():
                while data:
                    data = data[os.write(stdin.fileno(), data) :]

    def _read(self, stream: IO[bytes], hear: Hear) -> None:
        with suppress(OSError), stream:
            while not self._closed and (data := os.read(stream.fileno(), _CHUNK)):
                self._incoming.put((hear, data))
