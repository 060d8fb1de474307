"""The start of a visitor's process: it takes its terminal or pipes, gives up all else, and runs the front end."""

import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple, NoReturn

from .. import limits
from ..replies import Nudge
from .confinement import confine
from .link import Link

TRY_AGAIN = os.EX_TEMPFAIL  # the exit status of a visit that the club has cut short

_NOWHERE = "/nonexistent"


class Arrival(NamedTuple):
    command: str  # as it followed `ssh HOST`
    terminal: str | None  # its kind, if there is one


class Ends(NamedTuple):
    streams: tuple[Connection, ...]  # a terminal; or stdin, stdout and stderr
    requests: Connection
    nudges: Connection


class HungUp(BaseException):
    """The server has ended the visit, or has gone."""


Main = Callable[[Arrival, Link], int]


def enter(main: Main, arrival: Arrival, ends: Ends) -> NoReturn:
    """A failure's traceback is for the operator, and the visitor gets only word of it."""
    operators_log = os.fdopen(os.dup(sys.stderr.fileno()), "w")
    status = os.EX_SOFTWARE
    try:
        _take_streams(ends.streams)
        _forget_the_operator(arrival)
        os.nice(limits.VISITORS_NICENESS)
        link = Link(lambda request: _exchange(ends.requests, request))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGHUP, _hang_up)
        threading.Thread(target=_hear_nudges, args=(ends.nudges, link), daemon=True).start()
        confine()
        status = main(arrival, link)
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else 1
    except HungUp:
        status = TRY_AGAIN
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except Exception:
        traceback.print_exc(file=operators_log)
        operators_log.flush()
        print("The club has failed, which is its own fault and not yours. Nothing is lost.", file=sys.stderr)
    finally:
        with suppress(BaseException):  # the client may be gone, or a hang-up may come just now
            sys.stdout.flush()
        os._exit(status)


def _take_streams(streams: tuple[Connection, ...]) -> None:
    if len(streams) == 1:
        os.login_tty(os.dup(streams[0].fileno()))
    else:
        os.setsid()
        for number, stream in enumerate(streams):
            os.dup2(stream.fileno(), number)
    for stream in streams:
        stream.close()
    sys.stdin, sys.stdout, sys.stderr = _as_text(0, "rb"), _as_text(1, "wb"), _as_text(2, "wb")


def _as_text(descriptor: int, mode: str) -> io.TextIOWrapper:
    stream = os.fdopen(descriptor, mode, closefd=False)
    return io.TextIOWrapper(stream, "utf-8", errors="replace", line_buffering=True)


def _forget_the_operator(arrival: Arrival) -> None:
    """Their environment, their words and their folders."""
    os.environ.clear()
    os.environ.update(TERM=arrival.terminal or "dumb", LANG="C.UTF-8", STARCLASH_HOME=_NOWHERE)
    sys.argv[1:] = []
    os.chdir("/")


def _exchange(requests: Connection, request: bytes) -> bytes:
    try:
        requests.send_bytes(request)
        return requests.recv_bytes()
    except (EOFError, OSError):  # the server has gone
        raise HungUp from None


def _hang_up(*_: object) -> NoReturn:
    raise HungUp


def _hear_nudges(nudges: Connection, link: Link) -> None:
    """Their end is the server's way of hanging up, and also what is left when it has been killed."""
    while heard := os.read(nudges.fileno(), 4096):
        link.take(Nudge.PERSONAL if Nudge.PERSONAL.value in heard else Nudge.GENERAL)
    main_thread = threading.main_thread().ident
    assert main_thread
    signal.pthread_kill(main_thread, signal.SIGHUP)
