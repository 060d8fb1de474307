"""Finding opponents. Other people's code is only ever imported in a child process, unless asked for."""

import difflib
import os
import re
import weakref
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..engine.view import View
from ..snapshot.seats import are_options, is_opponent_name
from ..storage import folders
from ..text import folded, storable
from .digests import MISSING
from .faults import BrokenOpponent, Fault
from .file_watch import WRITTEN, FileUse
from .hooks import Opponent
from .isolated import Isolated, greet, start
from .limits import TIME_LIMIT
from .loading import describe, load_class, load_classes
from .options import Value, declared, defaults_of, typed, worded
from .runner import USUAL, Runner
from .sources import Entry, Source, built_in_sources, entry_file, other_sources

_OPTIONS_ADVICE = ". Options follow one colon, and are parted by commas, as in :margin=1.5,reach=3"


class Catalogue(NamedTuple):
    entries: list[Entry]  # weakest first, then the unrated by name
    skipped: list[tuple[Source, Fault]]

    def named(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries if folded(entry.name) == folded(name)), None)

    def labelled(self, label: str) -> Entry | None:
        """With the label's options, unchecked."""
        name, _, options = label.partition(":")
        entry = self.named(name)
        return entry and entry._replace(options=options)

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
        is_wanted = _own_name(source) in map(folded, wanted)
        return runner.start_limit if is_wanted else max(runner.time_limit, TIME_LIMIT)

    return _survey([*built_in_sources(), *other_sources()], patience)


def built_in() -> Catalogue:
    return _survey(built_in_sources())


def built_in_class(name: str) -> type[Opponent]:
    """Even where a user's own opponent has its name."""
    entry = built_in().named(name)
    assert entry
    return load_class(entry)


def by_name(label: str, runner: Runner = USUAL) -> Entry:
    """Never takes `label` for a path or a command, so it is safe for one from a file."""
    name, _, options = label.partition(":")
    return configured(_named(name, _catalogue_with([name], runner)), options, runner)


def locate(spec: str, runner: Runner = USUAL) -> Entry:
    """The opponent that a user asks for: a name, FILE.py, FILE.py:NAME or exec:COMMAND, with any :OPTIONS."""
    return Locator([spec], runner).locate(spec)


class Locator:
    """The installed plugins are surveyed once at most, however many names there are."""

    def __init__(self, specs: Collection[str], runner: Runner = USUAL) -> None:
        self._runner = runner
        self._parts = {spec: _parted(spec, runner) for spec in specs}
        self._found = _catalogue_with([base for base, _ in self._parts.values() if is_opponent_name(base)], runner)

    def locate(self, spec: str) -> Entry:
        base, options = self._parts[spec]
        entry = _named(base, self._found) if is_opponent_name(base) else _in_file_or_program(base, self._runner)
        return configured(entry, options, self._runner)


def offered_by(source: Source, runner: Runner = USUAL) -> list[Entry]:
    try:
        return _offered(source, runner.start_limit, runner.limits_when_isolated.memory_limit)
    except Fault as fault:
        raise BrokenOpponent(source.origin, fault) from None


def configured(entry: Entry, options: str, runner: Runner = USUAL) -> Entry:
    """With these options, checked."""
    if not options:
        return entry
    defaults = defaults_for(entry, runner)
    try:
        return entry._replace(options=worded(typed(options, defaults)))
    except Fault as fault:
        raise StarclashError(f"{entry.name} {fault}") from None


def defaults_for(entry: Entry, runner: Runner = USUAL) -> dict[str, Value]:
    if entry.source.kind == "exec":
        if not entry.defaults:
            raise StarclashError(
                f'{entry.source.origin} has no options: a program declares them as "options" in its hello'
            )
        return dict(entry.defaults)
    if entry.source.built_in:
        return defaults_of(load_class(entry))
    try:
        with closing(start(entry.source, entry.label)) as child:
            return dict(greet(child, runner.start_limit, defaults=True)["defaults"])
    except Fault as fault:
        raise BrokenOpponent(entry.name, fault) from None


def _parted(spec: str, runner: Runner) -> tuple[str, str]:
    """The opponent and its options. A file or an opponent may have "=" in its name, and that meaning comes first."""
    base, colon, options = spec.rpartition(":")
    if spec.startswith("exec:"):
        return (base, options) if _ends_in_options(spec, runner) else (spec, "")
    if not colon or "=" not in options or _source_in(spec):
        return spec, ""
    if source := _source_in(base):
        with suppress(Fault):
            if Catalogue(_offered(source, runner.start_limit), []).named(options):
                return spec, ""
    return base, options


def _ends_in_options(spec: str, runner: Runner) -> bool:
    """A command may itself end in :KEY=VALUE. It is taken so if it starts, and declares no options."""
    base, _, options = spec.rpartition(":")
    if base == "exec" or not are_options(options):
        return False
    try:
        (whole,) = _offered(Source("exec", spec.removeprefix("exec:"), spec), runner.start_limit)
    except Fault:
        return True
    return bool(whole.defaults)


def _catalogue_with(names: Sequence[str], runner: Runner) -> Catalogue:
    found = built_in() if names else Catalogue([], [])
    return found if all(map(found.named, names)) else catalogue(runner, names)


def _named(name: str, found: Catalogue) -> Entry:
    if entry := found.named(name):
        return entry
    for source, fault in found.skipped:
        if _own_name(source) == folded(name):
            raise BrokenOpponent(source.origin, fault)
    raise StarclashError(found.complaint(name))


def _own_name(source: Source) -> str:
    return folded(Path(source.target).stem if source.kind == "file" else re.split("[.:]", source.target)[0])


def _source_in(words: str) -> Source | None:
    if words.startswith("exec:"):
        return Source("exec", words.removeprefix("exec:"), words)
    file = folders.typed_path(words)
    with suppress(OSError):  # options may be too long for a file's name
        if entry_file(file).is_file():
            return Source("file", str(file.resolve()), words)
    return None


def _in_file_or_program(spec: str, runner: Runner) -> Entry:
    path, colon, name = spec.rpartition(":")
    if _source_in(spec) or not colon or not is_opponent_name(name):
        path, name = spec, ""
    source = _source_in(path)
    if not source and name and is_opponent_name(path):
        raise StarclashError(f"{spec}: this is neither FILE.py:NAME nor an opponent with options{_OPTIONS_ADVICE}")
    if not source:
        raise StarclashError(f"{path}: there is no such Python file or package")
    offered = Catalogue(offered_by(source, runner), [])
    if not name and len(offered.entries) == 1:
        return offered.entries[0]
    if entry := offered.named(name):
        return entry
    choices = ", ".join(f"{path}:{entry.name}" for entry in offered.entries)
    raise StarclashError(f"{spec}: choose one of {choices}{_OPTIONS_ADVICE if name else ''}")


def find_opponent(spec: str | os.PathLike[str]) -> type[Opponent]:
    """An opponent's class, loaded into this process. `spec` is as on the command line."""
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


def _offered(source: Source, seconds: float, memory_limit: int | None = None) -> list[Entry]:
    if source.built_in:
        return [describe(kind, source) for kind in load_classes(source).values()]
    file_uses: list[FileUse] = []
    with closing(start(source, on_file_use=file_uses.append, memory_limit=memory_limit)) as child:
        hello = greet(child, seconds)
    if source.kind != "exec":
        loaded = tuple(sorted({path for path, digest in file_uses if digest not in (MISSING, WRITTEN)}))
        offered = hello["opponents"]
        return [Entry(each["name"], each["summary"], source, each["rating"], loaded=loaded) for each in offered]
    name = hello["name"] if is_opponent_name(hello.get("name")) else "program"
    return [
        Entry(name, storable(str(hello.get("summary") or "")[:200]), source, defaults=declared(hello.get("options")))
    ]
