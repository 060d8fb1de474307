"""The far end of the protocol for a Python plugin. Its arguments are those of `main`."""

import gc
import importlib
import json
import os
import reprlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

import msgspec

from ..engine.errors import IllegalOrder
from ..engine.orders import Order, as_order
from ..wire.view_messages import PROTOCOL, Message
from ..wire.views import decode_view
from .faults import Fault
from .file_watch import FileUse, Watcher
from .limits import ASIDE
from .loading import describe, load_classes
from .options import defaults_of, with_options
from .player import Direct
from .sources import Source


def main(kind: str, target: str, label: str, *import_path: str) -> None:
    sys.path += import_path
    inbox, outbox = _take_the_pipes()
    importlib.import_module("starclash._api")  # first, since the libraries that we use are not the plugin's
    gc.freeze()  # or a fifth of a short life goes on searching those for garbage
    watcher = Watcher(partial(_send_file_use, outbox))
    watcher.start()
    try:
        for reply in _replies(Source("file" if kind == "file" else "module", target, ""), label, inbox, watcher):
            _send(outbox, reply)
    except Fault as fault:
        _send(outbox, {"type": "error", "kind": fault.kind, "message": str(fault), "detail": fault.detail})


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the protocol out of the plugin's way: its stdout goes to stderr, and its stdin is empty."""
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = os.fdopen(2, "w", 1, encoding="utf-8", errors="replace", closefd=False)
    return inbox, outbox


def _replies(source: Source, label: str, inbox: BinaryIO, watcher: Watcher) -> Iterator[Message]:
    greeting = json.loads(inbox.readline() or "{}")
    name, _, options = label.partition(":")
    classes = load_classes(source)
    if name and name not in classes:
        raise Fault("protocol", f"no longer has an opponent named {name!r}")
    entries = [describe(kind, source) for kind in classes.values()]
    offered = [{"name": entry.name, "summary": entry.summary, "rating": entry.rating} for entry in entries]
    kind = with_options(classes[name or entries[0].name], options)
    for net in (getattr(each, "net", None) for each in classes.values()):
        if isinstance(net, str | Path):  # it is read only once a game begins, and a save notes it with the code
            watcher.note_reading(Path(net).absolute())
    defaults = defaults_of(kind) if greeting.get("defaults") else None
    yield {"type": "hello", "protocol": PROTOCOL, "opponents": offered, "defaults": defaults}

    view, player = None, Direct(label, kind)
    for message in map(msgspec.json.decode, inbox):
        view = decode_view(message, view)
        if message["type"] == "view":
            player.forget()
        kept = message.get("memory")
        reply = player.play(view, None if kept is None else json.dumps(kept))
        orders = list(map(_sendable, reply.orders))
        memory = reply.memory and json.loads(reply.memory)
        yield {"type": "orders", "cycle": view.cycle, "orders": orders, "memory": memory, "notes": reply.notes}


def _send(outbox: BinaryIO, message: Message) -> None:
    if not sys.stderr.closed:
        sys.stderr.flush()  # first, so that what was printed is filed under this cycle
    outbox.write(json.dumps(message, default=_plain, skipkeys=True).encode() + b"\n")
    outbox.flush()


def _send_file_use(outbox: BinaryIO, file_use: FileUse) -> None:
    """At once, since the file may be what makes the opponent crash or hang."""
    with suppress(OSError, ValueError):  # nobody listens any more
        outbox.write(ASIDE + json.dumps(file_use).encode() + b"\n")
        outbox.flush()


def _sendable(order: object) -> object:
    """What is no order is sent all the same, to be dropped with a reason."""
    try:
        return as_order(order)._asdict()
    except IllegalOrder:
        return order._asdict() if isinstance(order, Order) else reprlib.repr(order)


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else reprlib.repr(value)


if __name__ == "__main__":
    main(*sys.argv[1:])
