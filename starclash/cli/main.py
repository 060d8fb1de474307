"""The `starclash` command: parses the arguments, and runs the module named after the command."""

import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from ..engine.errors import StarclashError
from ..text import cause
from .arguments import parser
from .output import warn


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # a debugger has read from it already
                stream.reconfigure(errors="replace")
    args = parser().parse_args(argv)
    try:
        # Only the command's own module is imported, which keeps every start-up short.
        status: int | None = importlib.import_module(f"{__package__}.{args.command or 'menu'}").run(args)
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
