"""The process in which a Python plugin is isolated. Its arguments are those of `main`."""

import gc
import importlib
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ..wire.view_messages import PROTOCOL, Message
from .faults import Fault
from .file_watch import FileUse, Watcher
from .limits import ASIDE
from .loading import describe, load_classes
from .options import defaults_of, with_options
from .player import Direct
from .serving import messages_in, orders_for, serve
from .sources import Source


def main(kind: str, target: str, label: str, *import_path: str) -> None:
    sys.path += import_path
    importlib.import_module("starclash._api")  # first, since the libraries that we use are not the plugin's
    gc.freeze()  # or a fifth of a short life goes on searching those for garbage
    serve(partial(_replies, Source("file" if kind == "file" else "module", target, ""), label))


def _replies(source: Source, label: str, inbox: BinaryIO, outbox: BinaryIO) -> Iterator[Message]:
    watcher = Watcher(partial(_send_file_use, outbox))
    watcher.start()
    messages = messages_in(inbox)
    greeting = next(messages, {})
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
    yield from orders_for(messages, Direct(label, kind))


def _send_file_use(outbox: BinaryIO, file_use: FileUse) -> None:
    """At once, since the file may be what makes the opponent crash or hang."""
    with suppress(OSError, ValueError):  # nobody listens any more
        outbox.write(ASIDE + json.dumps(file_use).encode() + b"\n")
        outbox.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
