"""A Python opponent's end of the protocol, both for our own workers and for `opponents serve`."""

import json
import os
import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

import msgspec

from ..engine.errors import IllegalOrder
from ..engine.orders import Order, as_order
from ..wire.view_messages import PROTOCOL, Message
from ..wire.views import decode_view
from .faults import Fault
from .loading import load_class
from .options import defaults_of, typed, with_options, worded
from .player import Direct, Player
from .sources import Entry

Replies = Callable[[BinaryIO, BinaryIO], Iterator[Message]]  # from the inbox and the outbox


def serve(replies: Replies) -> Fault | None:
    """On stdin and stdout, until the input ends or the opponent fails."""
    inbox, outbox = _take_the_pipes()
    try:
        for reply in replies(inbox, outbox):
            _send(outbox, reply)
    except Fault as fault:
        _send(outbox, {"type": "error", "kind": fault.kind, "message": str(fault), "detail": fault.detail})
        return fault
    return None


def replies_as_a_program(entry: Entry, lines: Iterable[bytes]) -> Iterator[Message]:
    """It declares its options as any program does, and the game's hello may set them."""
    messages = messages_in(lines)
    greeting = next(messages, None)
    if greeting is None:
        return
    kind = load_class(entry._replace(options=""))
    own = defaults_of(kind)
    declared = own | typed(entry.options, own)
    # Null stands for a default that JSON cannot hold, such as infinity.
    asked = {key: value for key, value in greeting.get("options", {}).items() if value is not None}
    changed = {key: value for key, value in (declared | asked).items() if value != own.get(key)}
    player = Direct(entry.label, with_options(kind, worded(changed)))
    yield {"type": "hello", "protocol": PROTOCOL, "name": entry.name, "summary": entry.summary, "options": declared}
    yield from orders_for(messages, player)


def messages_in(lines: Iterable[bytes]) -> Iterator[Message]:
    for line in filter(bytes.strip, lines):
        try:
            yield msgspec.json.decode(line, type=dict)
        except msgspec.DecodeError:
            raise Fault("protocol", "was sent a line that is not a JSON object") from None


def orders_for(messages: Iterable[Message], player: Player) -> Iterator[Message]:
    """The reply to each `view` and `update`."""
    view = None
    for message in messages:
        try:
            view = decode_view(message, view)
        except ValueError as error:
            raise Fault("protocol", f"was sent something that is no view: {error}") from None
        if message["type"] == "view":
            player.forget()
        kept = message.get("memory")
        reply = player.play(view, None if kept is None else json.dumps(kept))
        orders = list(map(_sendable, reply.orders))
        memory = reply.memory and json.loads(reply.memory)
        yield {"type": "orders", "cycle": view.cycle, "orders": orders, "memory": memory, "notes": reply.notes}


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the protocol out of the plugin's way: its stdout goes to stderr, and its stdin is empty."""
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", 1, encoding="utf-8", errors="replace", closefd=False)
    return inbox, outbox


def _send(outbox: BinaryIO, message: Message) -> None:
    if not sys.stderr.closed:
        sys.stderr.flush()  # first, so that what was printed is filed under this cycle
    outbox.write(json.dumps(message, default=_plain, skipkeys=True).encode() + b"\n")
    outbox.flush()


def _sendable(order: object) -> object:
    """What is no order is sent all the same, to be dropped with a reason."""
    try:
        return as_order(order)._asdict()
    except IllegalOrder:
        return order._asdict() if isinstance(order, Order) else reprlib.repr(order)


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else reprlib.repr(value)
