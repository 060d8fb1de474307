"""Slow work on a scenario, in a process of its own, so that it never holds up a key."""

import multiprocessing
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..snapshot.snapshot import Snapshot
from ..text import sentence
from ..workers import follow_parent, starting_workers
from .sketch import Sketch
from .solution import Solution


class Bulletin(NamedTuple):
    """What slow work gives out as it goes."""

    share: float  # that is done
    lines: Sequence[str] = ()  # the report so far
    gist: str = ""
    solution: Solution | None = None
    failure: str = ""  # what makes the scenario unfit to ship


Work = Callable[[Snapshot], Iterator[Bulletin]]


class Background:
    """`wake` is called from another thread, whenever `progress` has changed."""

    def __init__(self, work: Work, sketch: Sketch, wake: Callable[[], object]) -> None:
        self.sketch, self.bulletin = sketch, Bulletin(0)
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_do, args=(work, sketch.playable(), theirs), daemon=True)
        with starting_workers():
            self._process.start()
        theirs.close()
        threading.Thread(target=self._listen, args=(ours, wake), daemon=True).start()

    @property
    def is_done(self) -> bool:
        return self.bulletin.share == 1

    def stop(self) -> None:
        self._process.kill()

    def _listen(self, pipe: Connection, wake: Callable[[], object]) -> None:
        with pipe, suppress(EOFError, OSError):
            while not self.is_done:
                self.bulletin = pipe.recv()
                wake()
        if not self.is_done:
            self.bulletin = _cut_short("the work was cut short")
            wake()


def _do(work: Work, scenario: Snapshot, pipe: Connection) -> None:
    follow_parent()
    try:
        for bulletin in work(scenario):
            pipe.send(bulletin)
    except StarclashError as error:
        pipe.send(_cut_short(str(error)))


def _cut_short(reason: str) -> Bulletin:
    return Bulletin(1, [sentence(reason)], sentence(reason), failure=reason)
