"""`starclash opponents serve`: a Python opponent as a program, for `exec:` to seat from another environment."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from ..engine.errors import StarclashError
from ..flags import Flags, argument
from ..plugins import discovery, serving
from ..plugins.faults import BrokenOpponent, Fault
from ..plugins.runner import Runner
from ..wire.view_messages import Message
from .output import warn


class ServeFlags(Flags):
    served: str = argument("OPPONENT", "a name, FILE.py or FILE.py:NAME, with any :KEY=VALUE,...")


def run(flags: ServeFlags) -> int:
    if flags.served.startswith("exec:"):
        raise StarclashError(f"{flags.served} speaks the protocol already: serve takes a Python opponent")
    if sys.stdin.isatty():
        seat = f'starclash arena "exec:starclash opponents serve {flags.served}" random'
        warn(f"Waiting for the game's hello. This command is for exec: to start, as in\n  {seat}")
    return 1 if serving.serve(partial(_replies, flags.served)) else 0


def _replies(spec: str, inbox: BinaryIO, outbox: BinaryIO) -> Iterator[Message]:
    """Any failure is told in the protocol, so that the game can name its cause."""
    try:
        entry = discovery.locate(spec, Runner(trust=True))  # the game that started us keeps the time
        yield from serving.replies_as_a_program(entry, inbox)
    except BrokenOpponent as error:
        raise error.fault from None
    except Fault:
        raise
    except StarclashError as error:
        raise Fault("exit", f"cannot be served: {error}") from None
