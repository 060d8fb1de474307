"""An opponent that is given as a class, made into a plugin's file that other processes and computers can load."""

import functools
import io
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, cast

import cloudpickle

from ..engine.errors import StarclashError
from ..plugins.hooks import Opponent
from ..plugins.installed import is_installed
from .examples import examples_folder, keep_plugin

_PLUGIN = """\
from pathlib import Path
from starclash import hookimpl
from starclash.arena.classes import unpacked

@hookimpl
def starclash_opponents():
    return [unpacked(Path(__file__).parents[{depth}], {import_path!r}, {pickled!r})]
"""
_CACHED = type(functools.cache(len))


class ClassPlugin(NamedTuple):
    file: str
    folder: str  # that holds the class's own files


def plugin_for(kind: type[Opponent]) -> ClassPlugin:
    module = sys.modules.get(kind.__module__)
    if module and module.__name__.startswith("starclash_plugin_"):  # no other process can import that
        cloudpickle.register_pickle_by_value(module)
    folder = _folder_of(kind)
    # A class that can be imported travels by its name, without what has been set on it since.
    attributes = {key: value for key, value in vars(kind).items() if isinstance(value, int | float | str | Path)}
    attributes = {key: value for key, value in attributes.items() if not key.startswith("_")}
    try:
        _Packer(pickled := io.BytesIO(), folder).dump((kind, attributes))
    except (pickle.PicklingError, TypeError) as error:
        raise StarclashError(f"{kind.name} cannot be sent to another process ({error}): give its file") from None
    import_path = [str(Path(each).absolute()) for each in sys.path if not is_installed(Path(each).absolute())]
    depth = len(examples_folder().resolve().parts) - 1
    code = _PLUGIN.format(depth=depth, import_path=import_path, pickled=pickled.getvalue())
    return ClassPlugin(str(keep_plugin(kind.name, code)), str(folder))


def unpacked(root: Path, import_path: list[str], pickled: bytes) -> type[Opponent]:
    """On a cluster, `root` is the folder under which the author's files have been laid out."""
    sys.path += [_moved(folder, root) for folder in import_path]
    kind, attributes = _Unpacker(pickled, root).load()
    for key, value in attributes.items():
        setattr(kind, key, value)
    return cast("type[Opponent]", kind)


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Marks the paths into the class's folder, which must follow it to another computer."""

    def __init__(self, file: io.BytesIO, folder: Path) -> None:
        super().__init__(file)
        self._folder = folder

    def persistent_id(self, value: object) -> str | None:
        if type(value) is not str and not isinstance(value, Path):
            return None
        if not f"{value}{os.sep}".startswith(f"{self._folder}{os.sep}"):
            return None
        return f"{'path' if isinstance(value, Path) else 'text'} {value}"

    def reducer_override(self, value: Any) -> Any:
        """A cached function is pickled by its name, which is no use if that is in a script or a notebook."""
        if isinstance(value, _CACHED) and not _can_be_imported(value):
            return _cached, (value.__wrapped__, *value.cache_parameters().values())
        return super().reducer_override(value)


class _Unpacker(pickle.Unpickler):
    def __init__(self, pickled: bytes, root: Path) -> None:
        super().__init__(io.BytesIO(pickled))
        self._root = root

    def persistent_load(self, mark: str) -> Path | str:
        kind, _, name = mark.partition(" ")
        moved = _moved(name, self._root)
        return Path(moved) if kind == "path" else moved


def _moved(name: str, root: Path) -> str:
    is_at_home = root == root.parent
    return name if is_at_home else f"{root}{os.path.splitdrive(name)[1]}"


def _cached(function: Callable[..., object], size: int | None, is_typed: bool) -> Callable[..., object]:
    return functools.lru_cache(size, is_typed)(function)


def _can_be_imported(function: Any) -> bool:
    by_value = {"__main__", *cloudpickle.list_registry_pickle_by_value()}
    return function.__module__.partition(".")[0] not in by_value and "<locals>" not in function.__qualname__


def _folder_of(kind: type) -> Path:
    """That of its script, module or outermost package; or the current one, for a notebook."""
    file = getattr(sys.modules.get(kind.__module__.partition(".")[0]), "__file__", None)
    return Path(file).absolute().parent if file else Path.cwd()
