"""The `starclash` command: parses the arguments, and calls the command's function with its flags."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any, NoReturn

from ..engine.errors import StarclashError
from ..plugins.limits import HASH_SEED
from ..text import cause
from .arguments import flags_of, parser
from .output import warn


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # a debugger has read from it already
                stream.reconfigure(errors="replace")
    given = vars(parser().parse_args(argv))
    try:
        if argv is None and given.get("trust") and _needs_restart():
            _restart()
        status = run_command(given)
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


def run_command(given: dict[str, Any], *more: object) -> int | None:
    """`given` is what a Parser has found. The function gets its flags, and then any `more`."""
    function, its_parser = given.pop("function"), given.pop("parser")
    kind = flags_of(function)
    known = {declared.name for declared in fields(kind)}
    try:
        flags = kind(**{name: value for name, value in given.items() if name in known})
    except StarclashError as error:
        its_parser.error(str(error))
    if ignored := [f"--{name.replace('_', '-')}" for name in given if name not in known - flags.idle()]:
        warn(f"starclash: ignoring {' and '.join(ignored)}, which this command has no use for")
    status: int | None = function(flags, *more)
    return status


def _needs_restart() -> bool:
    """A trusted opponent runs in this process, whose order of sets was fixed as it started."""
    from ..plugins.trusted import is_being_debugged

    return not HASH_SEED.items() <= os.environ.items() and not is_being_debugged() and not sys.gettrace()


def _restart() -> NoReturn:
    command, environment = [sys.executable, *sys.orig_argv[1:]], {**os.environ, **HASH_SEED}
    if sys.platform == "win32":  # where exec would return to the shell at once
        import subprocess

        sys.exit(subprocess.call(command, env=environment))
    os.execve(sys.executable, command, environment)
