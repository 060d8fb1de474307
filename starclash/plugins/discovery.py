"""Finding opponents. Other people's code is only ever imported in a child process, unless asked for."""

import difflib
import os
import re
import weakref
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..engine.view import View
from ..storage import folders
from ..storage.seats import is_opponent_name
from ..text import folded, storable
from .faults import Fault
from .hooks import Opponent
from .isolated import Isolated, greet, start
from .limits import TIME_LIMIT
from .loading import describe, load_class, load_classes
from .runner import USUAL, Runner
from .sources import Entry, Source, all_sources, built_in_sources, entry_file, reserved_sources


class Catalogue(NamedTuple):
    entries: list[Entry]  # weakest first, then the unrated by name
    skipped: list[tuple[Source, Fault]]

    def named(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries if folded(entry.name) == folded(name)), None)

    def closest(self, name: str) -> str | None:
        """The name that was probably meant."""
        return next(iter(difflib.get_close_matches(name, [entry.name for entry in self.entries], 1)), None)

    def complaint(self, name: str) -> str:
        """Why a name is not found here."""
        close = self.closest(name)
        advice = f"did you mean {close}?" if close else f"there are {', '.join(e.name for e in self.entries)}"
        skipped = "".join(f"\n  skipped {source.origin}: it {fault}" for source, fault in self.skipped)
        return f"there is no opponent named {name!r}: {advice}{skipped}"


def catalogue(runner: Runner = USUAL, wanted: Collection[str] = ()) -> Catalogue:
    """Every opponent that is installed or dropped in, and every plugin that had to be skipped.

    A plugin whose file or module has a `wanted` name is given longer to start.
    """

    def patience(source: Source) -> float:
        own_name = Path(source.target).stem if source.kind == "file" else re.split("[.:]", source.target)[0]
        return runner.start_limit if folded(own_name) in map(folded, wanted) else max(runner.time_limit, TIME_LIMIT)

    return _survey(all_sources(), patience)


def built_in() -> Catalogue:
    return _survey(built_in_sources())


def reserved() -> Catalogue:
    """The built-in opponents whose names no other may take."""
    return _survey(reserved_sources())


def by_name(name: str, runner: Runner = USUAL) -> Entry:
    """Never takes `name` for a path or a command, so it is safe for a name from a file."""
    return _by_names([name], runner)[name]


def locate(spec: str, runner: Runner = USUAL) -> Entry:
    """The opponent that a user asks for: a name, FILE.py, FILE.py:NAME or exec:COMMAND."""
    return locate_all([spec], runner)[spec]


def locate_all(specs: Collection[str], runner: Runner = USUAL) -> dict[str, Entry]:
    """The installed plugins are surveyed once at most, however many names there are."""
    named = _by_names([spec for spec in specs if is_opponent_name(spec)], runner)
    return {spec: named.get(spec) or _in_file_or_program(spec, runner) for spec in dict.fromkeys(specs)}


def _by_names(names: Sequence[str], runner: Runner) -> dict[str, Entry]:
    found = reserved() if names else Catalogue([], [])
    if not all(map(found.named, names)):
        found = catalogue(runner, names)
    entries = {}
    for name in names:
        if not (entry := found.named(name)):
            raise StarclashError(found.complaint(name))
        entries[name] = entry
    return entries


def _in_file_or_program(spec: str, runner: Runner) -> Entry:
    path, colon, name = spec.rpartition(":")
    if spec.startswith("exec:") or not colon or Path(spec).exists() or not is_opponent_name(name):
        path, name = spec, ""
    if spec.startswith("exec:"):
        source = Source("exec", spec.removeprefix("exec:"), spec)
    elif entry_file(file := folders.typed_path(path)).is_file():
        source = Source("file", str(file.resolve()), path)
    else:
        raise StarclashError(f"{path}: there is no such Python file or package")
    try:
        offered = Catalogue(_offered(source, runner.start_limit), [])
    except Fault as fault:
        raise StarclashError(f"{source.origin} {fault}\n{fault.detail}".rstrip()) from None
    if not name and len(offered.entries) == 1:
        return offered.entries[0]
    if entry := offered.named(name):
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


def _survey(sources: list[Source], patience: Callable[[Source], float] = lambda source: TIME_LIMIT) -> Catalogue:
    found = Catalogue([], [])
    with ThreadPoolExecutor(8) as pool:  # so that plugins which hang all do so at once
        for source, asked in [(source, pool.submit(_offered, source, patience(source))) for source in sources]:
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


def _offered(source: Source, seconds: float) -> list[Entry]:
    if source.built_in:
        return [describe(kind, source) for kind in load_classes(source).values()]
    child = start(source)
    try:
        hello = greet(child, seconds)
    finally:
        child.close()
    if source.kind != "exec":
        return [Entry(each["name"], each["summary"], source, each["rating"]) for each in hello["opponents"]]
    name = hello["name"] if is_opponent_name(hello.get("name")) else "program"
    return [Entry(name, storable(str(hello.get("summary") or "")[:200]), source)]
