"""Importing one plugin into this process, and asking it for its opponents."""

import hashlib
import importlib.machinery
import importlib.util
import inspect
import os
import sys
from pathlib import Path
from types import ModuleType

import pluggy

from ..engine.errors import StarclashError
from ..engine.numbers import whole
from ..snapshot.seats import OPPONENT_NAME_RULE, is_opponent_name
from ..text import storable
from . import hooks
from .faults import Fault, fault_from
from .hooks import Opponent
from .imports import favour_neighbours
from .options import with_options
from .sources import Entry, Source, entry_file

HOOK = "starclash_opponents"


def load_classes(source: Source) -> dict[str, type[Opponent]]:
    """A plugin's opponents by name. Whatever goes wrong is raised as a Fault."""
    try:
        offered = _call_hook(_load(source))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise fault_from(error) from None
    classes: dict[str, type[Opponent]] = {}
    for kind in offered:
        _check_class(kind)
        if kind.name.casefold() in map(str.casefold, classes):
            raise _mistake(f"repeats the name {kind.name!r}")
        classes[kind.name] = kind
    return classes


def load_class(entry: Entry) -> type[Opponent]:
    classes = load_classes(entry.source)
    if entry.name not in classes:
        raise _mistake(f"no longer has an opponent named {entry.name!r}")
    return with_options(classes[entry.name], entry.options)


def describe(kind: type[Opponent], source: Source) -> Entry:
    summary = storable(inspect.cleandoc(kind.__doc__ or "").partition("\n")[0][:200])
    entry = Entry(kind.name, summary, source, whole(getattr(kind, "rating", None)))
    return entry._replace(revision=getattr(kind, "revision", entry.revision)) if source.built_in else entry


def _mistake(reason: str) -> Fault:
    return Fault("protocol", reason)


def _load(source: Source) -> object:
    if source.kind == "file":
        return _import_file(Path(source.target))
    if source.built_in:
        return importlib.import_module(source.target)
    from importlib.metadata import EntryPoint  # slow to import

    return EntryPoint("plugin", source.target, hooks.PROJECT).load()


def _import_file(path: Path) -> ModuleType:
    favour_neighbours(path.parent)
    name = _module_name(path)
    loader = _FromSource(name, str(entry_file(path)))
    spec = importlib.util.spec_from_file_location(name, entry_file(path), loader=loader)
    assert spec
    # Dataclasses look their module up while it is being executed.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _module_name(path: Path) -> str:
    """Its own name if that is free, so that processes which it starts can import it too."""
    if path.stem.isidentifier() and path.stem not in sys.modules:
        spec = importlib.util.find_spec(path.stem)
        if spec and spec.origin and Path(spec.origin) == entry_file(path):
            return path.stem
    return f"starclash_plugin_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"


class _FromSource(importlib.machinery.SourceFileLoader):
    """Keeps no bytecode, which would hide a same-length edit made within the second."""

    def set_data(self, *args: object, **kwargs: object) -> None:
        pass


def _call_hook(plugin: object) -> list[type[Opponent]]:
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    try:
        manager.register(plugin, name="plugin")
    except pluggy.PluginValidationError:
        raise _mistake(f"gives its hook arguments: write def {HOOK}():") from None
    marked = [caller.name for caller in manager.get_hookcallers(plugin) or []]
    if misspelt := [name for name in marked if name != HOOK]:
        raise _mistake(f"has a hook named {misspelt[0]}, which should be {HOOK}")
    if not marked and hasattr(plugin, HOOK):
        raise _mistake(f"lacks the decorator @hookimpl (from starclash) above {HOOK}")
    if not marked:
        raise _mistake(f"has no hook {HOOK} with @hookimpl (a helper file's name should start with _)")
    results = manager.hook.starclash_opponents()[::-1]  # a plugin may implement the hook several times
    are_lists = all(hasattr(result, "__iter__") and not isinstance(result, type) for result in results)
    offered = [kind for result in results for kind in result] if are_lists else []
    if not offered:
        raise _mistake(f"must return a list of classes from {HOOK}, such as [MyOpponent]")
    return offered


def require_opponent(kind: object) -> type[Opponent]:
    """For a class that a program has handed to us."""
    if not isinstance(kind, type):
        raise StarclashError(f"an opponent is a name, a file or a class, and not a {type(kind).__name__} object")
    try:
        _check_class(kind)
    except Fault as fault:
        raise StarclashError(f"you {fault}") from None
    return kind


def _check_class(kind: object) -> None:
    if not isinstance(kind, type):
        raise _mistake(f"returns a {type(kind).__name__} object from {HOOK}: return the class itself, without ()")
    if not is_opponent_name(getattr(kind, "name", None)):
        raise _mistake(f"must give the class {kind.__name__} a `name`: {OPPONENT_NAME_RULE}")
    if not callable(getattr(kind, "orders", None)):
        raise _mistake(f"must give the class {kind.__name__} a method orders(self, view)")
