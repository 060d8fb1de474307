"""Finding opponents. Other people's code is only ever imported in a child process, unless asked for."""

import difflib
import os
import weakref
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..engine.view import View
from ..storage import folders
from ..storage.seats import is_opponent_name
from .faults import Fault
from .hooks import Opponent
from .isolated import Isolated, greet, start
from .limits import TIME_LIMIT
from .loading import describe, load_class, load_classes
from .sources import Entry, Source, all_sources, built_in_sources, entry_file, reserved_sources


class Catalogue(NamedTuple):
    entries: list[Entry]  # weakest first, then the unrated by name
    skipped: list[tuple[Source, Fault]]

    def named(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.name.casefold() == name.casefold()), None)

    def closest(self, name: str) -> str | None:
        """The name that was probably meant."""
        return next(iter(difflib.get_close_matches(name, [entry.name for entry in self.entries], 1)), None)

    def complaint(self, name: str) -> str:
        """Why a name is not found here."""
        close = self.closest(name)
        advice = f"did you mean {close}?" if close else f"there are {', '.join(e.name for e in self.entries)}"
        skipped = "".join(f"\n  skipped {source.origin}: it {fault}" for source, fault in self.skipped)
        return f"there is no opponent named {name!r}: {advice}{skipped}"


def catalogue() -> Catalogue:
    """Every opponent that is installed or dropped in, and every plugin that had to be skipped."""
    return _survey(all_sources())


def built_in() -> Catalogue:
    return _survey(built_in_sources())


def reserved() -> Catalogue:
    """The built-in opponents whose names no other may take."""
    return _survey(reserved_sources())


def by_name(name: str) -> Entry:
    """Never takes `name` for a path or a command, so it is safe for a name from a file."""
    if entry := reserved().named(name):
        return entry
    found = catalogue()
    if entry := found.named(name):
        return entry
    raise StarclashError(found.complaint(name))


def locate(spec: str, time_limit: float = TIME_LIMIT) -> Entry:
    """The opponent that a user asks for: a name, FILE.py, FILE.py:NAME or exec:COMMAND."""
    path, colon, name = spec.rpartition(":")
    if not colon or Path(spec).exists() or not is_opponent_name(name):
        path, name = spec, ""
    if spec.startswith("exec:"):
        source, name = Source("exec", spec.removeprefix("exec:"), spec), ""
    elif is_opponent_name(spec):
        return by_name(spec)
    elif entry_file(file := folders.typed_path(path)).is_file():
        source = Source("file", str(file.resolve()), path)
    else:
        raise StarclashError(f"{path}: there is no such Python file or package")
    try:
        offered = Catalogue(_offered(source, time_limit), [])
    except Fault as fault:
        raise StarclashError(f"{source.origin} {fault}\n{fault.detail}".rstrip()) from None
    if entry := offered.named(name) if name else offered.entries[0] if len(offered.entries) == 1 else None:
        return entry
    choices = ", ".join(f"{path}:{entry.name}" for entry in offered.entries)
    raise StarclashError(f"{spec}: choose one of {choices}")


def find_opponent(spec: str | os.PathLike[str]) -> type[Opponent]:
    """An opponent's class, loaded into this process: by name, FILE.py, FILE.py:NAME or exec:COMMAND."""
    entry = locate(os.fspath(spec))
    if entry.source.kind != "exec":
        return load_class(entry)

    class Program:
        name = entry.name

        def __init__(self) -> None:
            self._player = Isolated(entry)
            weakref.finalize(self, self._player.close)

        def orders(self, view: View) -> Iterable[Order]:
            return [order for order in self._player.play(view, None).orders if isinstance(order, Order)]

    return Program


def _survey(sources: list[Source]) -> Catalogue:
    found = Catalogue([], [])
    with ThreadPoolExecutor(8) as pool:  # so that plugins which hang all do so at once
        for source, asked in [(source, pool.submit(_offered, source)) for source in sources]:
            try:
                for entry in asked.result():
                    if first := found.named(entry.name):
                        reason = f"repeats the name {entry.name!r}, which is taken ({first.source.origin})"
                        found.skipped.append((source, Fault("protocol", reason)))
                    else:
                        found.entries.append(entry)
            except Fault as fault:
                found.skipped.append((source, fault))
    found.entries.sort(key=lambda entry: (entry.rating is None, entry.rating or 0, entry.name.casefold()))
    return found


def _offered(source: Source, time_limit: float = TIME_LIMIT) -> list[Entry]:
    if source.built_in:
        return [describe(kind, source) for kind in load_classes(source).values()]
    child = start(source)
    try:
        hello = greet(child, time_limit)
    finally:
        child.close()
    if source.kind != "exec":
        return [Entry(each["name"], each["summary"], source, each["rating"]) for each in hello["opponents"]]
    name = hello["name"] if is_opponent_name(hello.get("name")) else "program"
    return [Entry(name, str(hello.get("summary", ""))[:200], source)]
