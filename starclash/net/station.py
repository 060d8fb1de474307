"""What a host and a guest have in common: a thread for the network, one line to the peer, and their talk."""

import asyncio
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from ..match.table import MAX_MESSAGE
from ..text import one_line
from .line import Line
from .messages import Message, Say

_KEPT = 200


class Station:
    """Its own methods run in its own thread; the screen's calls are passed over with `soon`."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.messages: list[tuple[bool, str]] = []
        self.trouble: str | None = None
        self.welcome: tuple[str, str] | None = None
        self.visit = secrets.token_hex(8)
        self._on_change = on_change
        self._line: Line | None = None
        self._said: deque[Say] = deque(maxlen=_KEPT)
        self._heard: deque[str] = deque(maxlen=_KEPT)
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)  # nothing may be printed over the screen
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def say(self, text: str) -> None:
        message = Say(secrets.token_hex(8), text[:MAX_MESSAGE])
        self.messages = [*self.messages[-_KEPT:], (True, message.text)]

        def send() -> None:
            self._said.append(message)
            self._send(message)

        self.soon(send)

    def soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # closed meanwhile
            self._loop.call_soon_threadsafe(action)

    def close(self) -> None:
        async def hang_up() -> None:
            line, tasks = self._line, asyncio.all_tasks() - {asyncio.current_task()}
            self._stop()
            if line:
                await line.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(hang_up(), self._loop).result(3)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _stop(self) -> None:
        """Takes no more connections."""

    def _connect(self, line: Line) -> None:
        self._line, self.trouble = line, None
        line.beat()
        for message in self._said:  # the peer may have missed some
            line.send(message)

    def _send(self, message: Message) -> None:
        if self._line:
            self._line.send(message)

    def _hear(self, message: Say) -> None:
        if message.key not in self._heard:
            self._heard.append(message.key)
            self.messages = [*self.messages[-_KEPT:], (False, one_line(message.text))]
            self._on_change()
