"""A Link: asking the referee, and hearing that it is worth asking again."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec

from ...engine.errors import StarclashError
from .. import limits
from ..replies import Envelope, Nudge
from ..requests import Request

Reply = TypeVar("Reply")


class Link:
    """Safe from any thread. To know whether an answer has gone stale, note a count of nudges before asking."""

    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        self.personal_nudges = self.all_nudges = 0
        self._exchange = exchange
        self._asking = threading.Lock()
        self._nudged = threading.Condition()
        self._on_nudge: Callable[[], object] = lambda: None
        self._wants_general = False

    def ask(self, request: Request[Reply]) -> Reply:
        """Raises StarclashError with the referee's refusal."""
        try:
            encoded = msgspec.msgpack.encode(request)
        except OverflowError:
            raise StarclashError("that number is far too large") from None
        if len(encoded) > limits.REQUEST_SIZE:
            raise StarclashError(f"that is over the club's limit of {limits.REQUEST_SIZE // 1024} KB")
        with self._asking:
            envelope = msgspec.msgpack.decode(self._exchange(encoded), type=Envelope)
        if envelope.refusal is not None:
            raise StarclashError(envelope.refusal)
        reply: Reply = _decoder(request.reply_type()).decode(envelope.reply)
        return reply

    def watch(self, on_nudge: Callable[[], object], general_too: bool = False) -> None:
        """It is called from another thread, and takes the place of the last."""
        self._on_nudge, self._wants_general = on_nudge, general_too

    def take(self, nudge: Nudge) -> None:
        with self._nudged:
            self.all_nudges += 1
            if nudge is Nudge.PERSONAL:
                self.personal_nudges += 1
            self._nudged.notify_all()
        if nudge is Nudge.PERSONAL or self._wants_general:
            self._on_nudge()

    def wait(self, since: int, seconds: float | None = None) -> None:
        """Until there have been more personal nudges than `since`."""
        with self._nudged:
            self._nudged.wait_for(lambda: self.personal_nudges != since, seconds)


@cache
def _decoder(kind: Any) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind)
