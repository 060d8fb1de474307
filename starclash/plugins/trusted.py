"""A Player that works in our own process, at the user's wish, kept from disturbing it by accident."""

import inspect
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from ..engine.view import View
from .faults import Fault
from .file_watch import OnFileUse, Watcher
from .imports import favour_neighbours
from .loading import load_class
from .player import Direct, Reply
from .sources import Entry
from .transcript import Transcript


class Trusted(Direct):
    """It borrows the process's streams and modules while it thinks, so only one can think at a time."""

    _thinking = threading.Lock()

    def __init__(self, entry: Entry, on_file_use: OnFileUse | None = None) -> None:
        self._watcher = Watcher(on_file_use) if on_file_use else None
        self._folder = Path(entry.source.target).parent if entry.source.kind == "file" else None
        self._transcript = Transcript()
        self._stream = self._transcript.as_text_stream()
        self._working_folder = os.getcwd()  # noqa: PTH109 (a Path would be most of a quick opponent's time)
        with self._at_work():
            super().__init__(entry.label, load_class(entry))
        self._transcript.take()

    def play(self, view: View, memory: str | None) -> Reply:
        with self._at_work():
            reply = super().play(view, memory)
        printed = self._transcript.take()
        return structs.replace(reply, printed=printed) if printed else reply

    @contextmanager
    def _at_work(self) -> Iterator[None]:
        with self._thinking:
            streams, our_folder = (sys.stdout, sys.stderr), os.getcwd()  # noqa: PTH109
            sys.stdout = sys.stderr = self._stream
            if self._working_folder != our_folder:
                os.chdir(self._working_folder)
            if self._folder:
                favour_neighbours(self._folder)
            if self._watcher:
                self._watcher.start()
            try:
                yield
            except Fault as fault:
                if fault.__context__ and is_being_debugged():
                    raise fault.__context__ from None
                fault.detail = self._transcript.take() + fault.detail
                raise
            finally:
                if self._watcher:
                    self._watcher.stop()
                sys.stdout, sys.stderr = streams
                self._working_folder = os.getcwd()  # noqa: PTH109
                if self._working_folder != our_folder:
                    os.chdir(our_folder)


def is_being_debugged() -> bool:
    """pdb and its kin run the program from `bdb`, and most editors' debuggers are built on pydevd."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") != "bdb":
        frame = frame.f_back
    return frame is not None or "pydevd" in sys.modules


def debug_here(*_: object, **__: object) -> None:
    """A `breakpoint()` that talks to the terminal, although the opponent's prints are being kept."""
    import pdb

    pdb.Pdb(stdout=sys.__stderr__).set_trace(sys._getframe(1))
