"""The `starclash` command: parses the arguments, and calls the command's function with its options."""

import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..engine.errors import StarclashError
from ..text import cause
from .arguments import parser
from .output import warn


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # a debugger has read from it already
                stream.reconfigure(errors="replace")
    given = vars(parser().parse_args(argv))
    try:
        status = _run(given.pop("command"), given)
        sys.stdout.flush()
    except StarclashError as error:
        warn(f"starclash: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would fail too
        return 141
    except OSError as error:
        warn(f"starclash: {error.filename or 'error'}: {cause(error)}")
        return 1
    return status or 0


def _run(command: str, given: dict[str, Any]) -> int | None:
    """Only the command's own module is imported, which keeps every start-up short."""
    function = pkgutil.resolve_name(f"{__package__}.{command}")
    options = function.__annotations__["options"].of(given)
    if ignored := options.ignored(given):
        warn(f"starclash: ignoring {' and '.join(ignored)}, which this command has no use for")
    status: int | None = function(options)
    return status
