"""Telling whether an opponent is still the one that it was, without running it."""

import hashlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..storage import folders
from .isolated import command_words
from .sources import Entry, Source

_LARGEST_SEARCHED = 2**20  # bytes of a file that is searched for the names of others
_MOST_FILES = 2000
_QUOTED = re.compile(r"""["']([^"'\n]{1,200})["']""")
_IMPORTED = re.compile(r"^[ \t]*(?:from|import)[ \t]+([\w., \t]+)", re.MULTILINE)
_NO_DEPENDENCY = {"starclash", *sys.stdlib_module_names}


def revision_of(entry: Entry) -> str:
    """A built-in opponent's number, or a digest of another's code."""
    if entry.source.built_in:
        return str(entry.revision)
    roots = list(_roots(entry.source))
    suffixes = {".py", ".clashnet", *(root.suffix for root in roots)}
    return digest_of_text(
        " ".join(sorted(each for path, each in dependencies(entry).items() if path.suffix in suffixes))
    )


def origin_of(entry: Entry) -> str:
    """Tells two opponents of one name apart, without saying where either is."""
    return "" if entry.source.built_in else digest_of_text(entry.source.target)


def dependencies(entry: Entry) -> dict[Path, str]:
    """The digest of each file that the opponent is made of, or that those import or name in quotes."""
    found: dict[Path, str] = {}
    waiting = [] if entry.source.built_in else list(_roots(entry.source))
    while waiting and len(found) < _MOST_FILES:
        path = waiting.pop()
        if path.is_dir():
            waiting += [each for each in folders.listing(path) if each.name != "__pycache__"]
        elif path not in found:
            with suppress(OSError):
                found[path] = file_digest(path)
                waiting += _named_in(path)
    return found


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def digest_of_text(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:16]


def _roots(source: Source) -> Iterator[Path]:
    if source.kind == "file":
        yield Path(source.target)
    elif source.kind == "exec":
        yield from (Path(word).absolute() for word in command_words(source.target) if os.path.isfile(word))  # noqa: PTH113
    elif origin := _installed(re.split(r"[.:\s]", source.target)[0]):
        yield origin.parent if origin.stem == "__init__" else origin


def _named_in(path: Path) -> Iterator[Path]:
    """A library counts by its first file alone, which is where it keeps its version."""
    if path.stat().st_size > _LARGEST_SEARCHED or "site-packages" in path.parts:
        return
    text = path.read_text("utf-8", errors="replace")
    for name in set(_QUOTED.findall(text)):
        candidates = [folder / each for folder in (path.parent, Path.cwd()) for each in (name, name + path.suffix)]
        yield from (Path(os.path.normpath(each)) for each in candidates if os.path.isfile(each))  # noqa: PTH113
    imported = {word.partition(".")[0] for line in _IMPORTED.findall(text) for word in re.split(r"[,\s]+", line)}
    for name in filter(str.isidentifier, imported - _NO_DEPENDENCY):
        if (path.parent / f"{name}.py").is_file():
            yield path.parent / f"{name}.py"
        elif any((path.parent / name).glob("*.py")):
            yield path.parent / name
        elif origin := _installed(name):
            yield origin


def _installed(module: str) -> Path | None:
    with suppress(ImportError, ValueError):
        spec = importlib.util.find_spec(module)
        if spec and spec.has_location and spec.origin:
            return Path(spec.origin)
    return None
