"""A Player in a process of its own: a Python plugin or any other program, by the same protocol."""

import json
import math
import sys
import threading
import time
from typing import Any

import msgspec

from ..engine.orders import Order
from ..engine.view import View
from ..wire.view_messages import PROTOCOL, Message
from ..wire.views import encode_view, follows
from .child import Child
from .faults import PAST_A_LIMIT, Fault, Kind
from .file_watch import WORKER, FileUse, OnFileUse
from .limits import GRACE, START_LIMIT, USUAL_LIMITS, Limits
from .memory import to_json
from .options import typed
from .player import MAX_ORDERS, Reply, tidy_notes
from .programs import command_words
from .sources import Entry, Source

_NEARLY_DONE = 0.2  # seconds


def start(
    source: Source, label: str = "", on_file_use: OnFileUse | None = None, memory_limit: int | None = None
) -> Child:
    if source.kind == "exec":
        return Child(command_words(source.target), source.working_folder, memory_limit)
    worker = [sys.executable, "-P", "-m", WORKER]  # -P keeps the current folder off the module path
    child = Child(
        [*worker, source.kind, source.target, label, *source.import_path], source.working_folder, memory_limit
    )
    child.on_aside = lambda line: on_file_use and on_file_use(FileUse(*json.loads(line)))
    return child


def greet(child: Child, seconds: float, **more: object) -> Message:
    try:
        hello = _ask(child, {"type": "hello", "protocol": PROTOCOL, **more}, "hello", seconds)
    except Fault as fault:
        reasons = {"timeout": f"hangs on starting: it {fault}", "exit": f"{fault} on starting"}
        raise Fault(fault.kind, reasons.get(fault.kind, str(fault)), child.printed.take() + fault.detail) from None
    if hello.get("protocol") != PROTOCOL:
        raise Fault("protocol", f"speaks protocol {str(hello.get('protocol'))[:20]}, and this game speaks {PROTOCOL}")
    return hello


class Isolated:
    def __init__(self, entry: Entry, limits: Limits = USUAL_LIMITS, on_file_use: OnFileUse | None = None) -> None:
        self.name = entry.label
        self._entry = entry
        self._greeting = _greeting_for(entry)
        self._limits = limits
        self._time_left = math.inf  # in this game
        self._on_file_use = on_file_use
        self._child: Child | None = None
        self._last: View | None = None
        self._closed = False
        self._at_work = threading.Lock()

    def warm_up(self) -> Child:
        """Starts the process, if it is not running, so that its start-up counts toward no cycle."""
        if self._child is None:
            self._child = start(self._entry.source, self._entry.own_label, self._on_file_use, self._limits.memory_limit)
            if self._closed:
                self._child.kill()
            try:
                greet(self._child, max(self._limits.time_limit, START_LIMIT), **self._greeting)
            except Fault:
                self._stop(0)
                raise
        return self._child

    def play(self, view: View, memory: str | None) -> Reply:
        with self._at_work:
            child = self.warm_up()
            try:
                return _reply_in(self._ask_in_time(child, self._message(view, memory)), view, child)
            except Fault as fault:
                fault.detail = child.printed.take() + fault.detail
                self._stop(0 if fault.kind in PAST_A_LIMIT else GRACE)
                raise

    def forget(self) -> None:
        self._last = None

    def close(self) -> None:
        """Safe while another thread is waiting in `play`. An opponent that is nearly done may finish its work."""
        self._closed = True
        if self._at_work.acquire(timeout=_NEARLY_DONE):
            self._stop(GRACE)
            self._at_work.release()
        elif child := self._child:
            child.kill()

    def _ask_in_time(self, child: Child, message: Message) -> Message:
        if message["type"] == "view":
            self._time_left = self._limits.game_time or math.inf
        began = time.monotonic()
        try:
            answer = _ask(child, message, "orders", min(self._limits.time_limit, self._time_left))
        except Fault as fault:
            if fault.kind == "timeout" and self._time_left < self._limits.time_limit:
                raise Fault("game_time", f"used up its {self._limits.game_time:g} s for the whole game") from None
            raise
        self._time_left -= time.monotonic() - began
        return answer

    def _message(self, view: View, memory: str | None) -> Message:
        message = encode_view(view, self._last)
        if not follows(view, self._last):
            line = memory and to_json(json.loads(memory))  # a text save may have spread it over several
            message["memory"] = line and msgspec.Raw(line)
        self._last = view
        return message

    def _stop(self, grace: float) -> None:
        if self._child:
            self._child.dismiss(grace)
        self._child = self._last = None


def _greeting_for(entry: Entry) -> Message:
    """A program that has options is given every one. A Python plugin finds its own in its label."""
    defaults = dict(entry.defaults)
    return {"options": defaults | typed(entry.options, defaults)} if defaults else {}


def _reply_in(answer: Message, view: View, child: Child) -> Reply:
    orders = answer.get("orders", "")
    if orders in (None, {}):  # an empty list, as Go and Lua write it
        orders = []
    if not isinstance(orders, list):
        raise Fault("protocol", 'replied without a list of "orders"')
    if answer.get("cycle") not in (None, view.cycle):
        raise Fault("protocol", f"replied for another cycle than {view.cycle}")
    given = [_order(item) for item in orders[: MAX_ORDERS + 1]]
    return Reply(given, to_json(answer.get("memory")), tidy_notes(answer.get("notes")), child.printed.take())


def _ask(child: Child, message: Message, expected: str, seconds: float) -> Message:
    line = child.exchange(msgspec.json.encode(message), seconds)
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        raise Fault("protocol", f"wrote {line[:60].decode(errors='replace')!r} to stdout, which is not a JSON object")
    if answer.get("type") == "error":
        kind: Kind = answer["kind"] if answer.get("kind") in ("exit", "protocol") else "exception"
        raise Fault(kind, str(answer.get("message"))[:500], str(answer.get("detail", ""))[:8000])
    if answer.get("type") != expected:
        raise Fault("protocol", f'replied without "type": "{expected}"')
    return answer


def _order(item: Any) -> object:
    """Anything else is left as it is, to be dropped with a reason like any illegal order."""
    if isinstance(item, dict) and all(field in item for field in Order._fields):
        return Order(item["source"], item["destination"], item["units"])
    return item
