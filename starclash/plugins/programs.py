"""An `exec:` opponent's command, and the files that it may be made of. No other language lets us watch it at work."""

import glob
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

from ..engine.errors import StarclashError
from ..storage import folders
from .faults import Fault
from .installed import is_installed

MOST_FILES = 50_000

_SCRIPTS = [
    ".bat",
    ".cjs",
    ".class",
    ".dll",
    ".exe",
    ".go",
    ".jar",
    ".java",
    ".jl",
    ".js",
    ".lua",
    ".mjs",
    ".out",
    ".php",
    ".pl",
    ".py",
    ".R",
    ".rb",
    ".sh",
    ".ts",
    ".wasm",
]


def command_words(command: str) -> list[str]:
    """On Windows a backslash is part of a path, and not an escape."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    if sys.platform == "win32":
        reader.escape, reader.quotes = "", '"'
    try:
        words = list(reader)
    except ValueError as error:
        raise Fault("exit", f"is not a command: {error}") from None
    if not words:
        raise Fault("exit", "needs a command after exec:")
    return words


def command_from(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def named_paths(command: str) -> list[Path]:
    """The files and folders in a command, with the module that follows -m. A bare first word is found on PATH."""
    words = command_words(command)
    modules = [name.replace(".", "/") for flag, name in pairwise(words) if flag == "-m"]
    names = [shutil.which(words[0]) or words[0], *modules, *(f"{module}.py" for module in modules)]
    names += [word.rpartition("=")[2] for word in words[1:]]
    paths = [Path(os.path.abspath(name)) for name in names if os.path.exists(name)]  # noqa: PTH100, PTH110 (any text)
    return list(dict.fromkeys(paths))


def folder_of_program(command: str) -> Path | None:
    """That of the first code in the command. An interpreter may stand before it, and so may any file of data."""
    code = [path for path in named_paths(command) if not is_installed(path) and _is_code(path)]
    code.sort(key=lambda path: path.parent.name == "bin")
    if not code:
        return None
    return code[0] if code[0].is_dir() else code[0].parent


def files_under(folder: Path) -> list[Path]:
    """Without hidden files, caches, environments and starclash's own."""
    files = list(islice(_walk(folder), MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise StarclashError(f"{folder} has over {MOST_FILES:,} files: keep the program in a folder of its own")
    return files


def drop_stale_bytecode(files: Iterable[Path]) -> None:
    """Python knows a source by its size and the second of its date, so it may run an earlier version in its place."""
    for source in (path for path in files if path.suffix == ".py" and not is_installed(path)):
        cache = Path(importlib.util.cache_from_source(source)).parent
        for compiled in cache.glob(f"{glob.escape(source.stem)}.*.pyc"):
            with suppress(OSError):
                if compiled.stat().st_mtime <= max(source.stat().st_mtime, source.stat().st_ctime):
                    compiled.unlink()


def is_our_output(path: Path) -> bool:
    """Whether the shell sends what we print there."""
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    return False


def _is_code(path: Path) -> bool:
    if path.is_dir():
        return any(each.suffix in _SCRIPTS for each in folders.listing(path))
    return path.suffix in _SCRIPTS or (not path.suffix and os.access(path, os.X_OK))


def _walk(folder: Path) -> Iterator[Path]:
    for path in folders.listing(folder):
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and not _is_left_out(path):
            yield from _walk(path)


def _is_left_out(folder: Path) -> bool:
    is_ours = folder == folders.home() or (folder / folders.LEAGUE_SETTINGS).exists()
    return is_ours or folder.name == "__pycache__" or (folder / "pyvenv.cfg").exists()
