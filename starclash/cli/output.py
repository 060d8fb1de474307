"""Printing, and asking before anything is overwritten."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..engine.errors import StarclashError
from ..text import printable


def say(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(printable(text), file=sys.stderr, flush=True)


def check_free(paths: Iterable[Path], force: bool) -> None:
    """Returns only if each path is free, or may be replaced."""
    taken = [str(path) for path in paths if path.exists()]
    if not taken or force:
        return
    news = f"{taken[0]} exists already" if len(taken) == 1 else f"{taken[0]} and {len(taken) - 1} more exist already"
    if not agrees(f"{news}. Replace?"):
        raise StarclashError(f"{news}, and nothing was written: give --force to replace")


def agrees(question: str) -> bool:
    """Only somebody at a terminal can."""
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError):
            return input(printable(f"{question} (y/n) ")).strip().lower() in ("y", "yes")
    return False
