"""What can go wrong with an opponent, worded for its author."""

import reprlib
import traceback
from pathlib import Path
from typing import Literal

from ..engine.errors import StarclashError
from ..text import storable

Kind = Literal["exception", "exit", "timeout", "protocol", "game_time", "memory"]

PAST_A_LIMIT = ("timeout", "game_time", "memory")  # the kinds that depend on the computer

_OURS = str(Path(__file__).parent)


class Fault(StarclashError):
    """An opponent gave no orders. `detail` is its traceback or its last words."""

    def __init__(self, kind: Kind, reason: str, detail: str = "") -> None:
        super().__init__(storable(reason))
        self.kind, self.detail = kind, storable(detail)

    def __reduce__(self) -> tuple[object, ...]:
        return Fault, (self.kind, str(self), self.detail)


class BrokenOpponent(StarclashError):
    """One that is there, and cannot be started."""

    def __init__(self, name: str, fault: Fault) -> None:
        super().__init__(f"{name} {fault}\n{fault.detail}".rstrip())
        self.fault = fault


def fault_from(error: BaseException) -> Fault:
    """Keeps the author's own frames, and leaves out the machinery that called them."""
    if isinstance(error, Fault):
        return error
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not _is_machinery(frame.filename)]
    detail = "".join(report.format())[-8000:]
    if isinstance(error, SystemExit):
        return Fault("exit", f"called exit({reprlib.repr(error.code)})", detail)
    where = f" ({Path(report.stack[-1].filename).name}, line {report.stack[-1].lineno})" if report.stack else ""
    return Fault("exception", f"raised {type(error).__name__}: {str(report)[:300]}{where}", detail)


def _is_machinery(filename: str) -> bool:
    return filename.startswith((_OURS, "<frozen importlib")) or Path(filename).parent.name in (
        "pluggy",
        "importlib",
        "metadata",
    )
