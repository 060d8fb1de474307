"""What a host and a guest have in common: a thread for the network, one connection to the peer, and their talk."""

import asyncio
import secrets
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from ..match.access import MAX_MESSAGE, ChatLine
from ..text import one_line
from .connection import Connection
from .peer_messages import Message, Say

_KEPT = 200


class Endpoint:
    """Its own methods run in its own thread; the screen's calls are passed over with `soon`."""

    def __init__(self) -> None:
        self.chat: tuple[ChatLine, ...] = ()
        self.trouble: str | None = None
        self.visit = secrets.token_hex(8)
        self._on_change: Callable[[], object] = lambda: None
        self._chatting = threading.Lock()
        self._connection: Connection | None = None
        self._said: deque[Say] = deque(maxlen=_KEPT)
        self._heard: deque[str] = deque(maxlen=_KEPT)
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)  # nothing may be printed over the screen
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def watch(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change

    def say(self, text: str) -> None:
        message = Say(secrets.token_hex(8), text[:MAX_MESSAGE])
        self._add_to_chat(message.text, ours=True)

        def send() -> None:
            self._said.append(message)
            self._send(message)

        self.soon(send)

    def soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # closed meanwhile
            self._loop.call_soon_threadsafe(action)

    def close(self) -> None:
        if self._loop.is_closed():
            return

        async def hang_up() -> None:
            connection, tasks = self._connection, asyncio.all_tasks() - {asyncio.current_task()}
            self._stop()
            if connection:
                await connection.close()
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

    def _connect(self, connection: Connection) -> None:
        self._connection, self.trouble = connection, None
        connection.beat()
        for message in self._said:  # the peer may have missed some
            connection.send(message)

    def _send(self, message: Message) -> None:
        if self._connection:
            self._connection.send(message)

    def _hear(self, message: Say) -> None:
        if message.key not in self._heard:
            self._heard.append(message.key)
            self._add_to_chat(one_line(message.text), ours=False)
            self._on_change()

    def _add_to_chat(self, text: str, ours: bool) -> None:
        with self._chatting:
            number = self.chat[-1].number + 1 if self.chat else 1
            self.chat = (*self.chat[-_KEPT:], ChatLine(number, ours, text))
