"""Telling an author's own files from those that come with the computer."""

import os
import sys
from functools import cache
from pathlib import Path

from .sources import built_in_paths

_LIBRARIES = {"site-packages", "dist-packages"}
_SYSTEM = ("/etc", "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share", "/usr/local/lib", "/System")
_PYTHON = Path(os.__file__).parent
_STARCLASH = Path(__file__).parent.parent


def is_installed(path: Path) -> bool:
    """Libraries, interpreters and the built-in opponents. Each computer has its own."""
    return is_in_a_library(path) or _is_a_command(path) or any(map(path.is_relative_to, _installed_places()))


def is_in_a_library(path: Path) -> bool:
    return not _LIBRARIES.isdisjoint(path.parts)


def is_head_of_a_library(path: Path) -> bool:
    """The file that is imported by the library's name, which is where it keeps its version."""
    top = path.parent if path.stem == "__init__" else path
    return top.parent.name in _LIBRARIES and not top.name.startswith("starclash")


def is_machinery(path: Path) -> bool:
    """Python, starclash, lists of packages, caches and devices, which are no part of any opponent."""
    if path.is_relative_to(_PYTHON) and not is_in_a_library(path):
        return True
    if any(map(path.is_relative_to, (str(_STARCLASH), "/dev", "/proc", "/sys"))):
        return True
    return any(part == "__pycache__" or part.endswith((".dist-info", ".egg-info")) for part in path.parts)


def _is_a_command(path: Path) -> bool:
    is_in_an_environment = path.parent.name in ("bin", "Scripts") and (path.parent.parent / "pyvenv.cfg").exists()
    is_on_the_path = str(path.parent) in os.get_exec_path() and path.suffix != ".py" and os.access(path, os.X_OK)
    return is_in_an_environment or is_on_the_path or path == Path(sys.executable)


@cache
def _installed_places() -> list[Path]:
    return [_PYTHON, Path(sys.base_prefix, "DLLs"), *map(Path, _SYSTEM), *built_in_paths()]
