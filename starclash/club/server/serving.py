"""Running a club, until it is told to stop."""

import asyncio
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import asyncssh

from ...engine.errors import StarclashError
from ...text import cause_in_a_network
from .. import limits
from ..referee.club_folder import locked
from ..referee.database import FILE_NAME, Database
from ..referee.referee import ROUNDS, Referee
from ..visitor.entry import Main
from .door import Door
from .forking import start_fork_server
from .notices import Notices
from .work_queue import WorkQueue

_TURN = 0.001  # seconds for which the referee's threads can hold up the one that carries the keys
_DESCRIPTORS = 16 * limits.VISITS


class Opened(NamedTuple):
    port: int
    fingerprint: str


class FrontEnd(NamedTuple):
    """What a visitor's process runs, and the module for the fork server to load ahead."""

    main: Main
    preload: str


def serve(
    folder: Path, address: str, port: int, front_end: FrontEnd, notices: Notices, on_open: Callable[[Opened], object]
) -> None:
    with locked(folder):
        database = Database(folder / FILE_NAME)
        host_key = _host_key(database)
        _allow_descriptors()
        sys.setswitchinterval(_TURN)
        start_fork_server(front_end.preload)
        thinking, reviewing = WorkQueue(limits.THINKING_NICENESS), WorkQueue(limits.REVIEWING_NICENESS)
        with closing(Referee(database, thinking, reviewing, notices.send)) as referee:
            asyncio.run(_keep_open(Door(referee, front_end.main), address, port, host_key, on_open))


async def _keep_open(
    door: Door, address: str, port: int, host_key: asyncssh.SSHKey, on_open: Callable[[Opened], object]
) -> None:
    must_close = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, must_close.set)
    try:
        acceptor = await door.open(address, port, host_key)
    except (OSError, UnicodeError) as error:
        reason = cause_in_a_network(error) if isinstance(error, OSError) else "that is no address"
        raise StarclashError(
            f"cannot listen on {address}, port {port}: {reason}. Choose another with --port or --listen"
        ) from None
    on_open(Opened(acceptor.get_port(), host_key.get_fingerprint()))
    while not must_close.is_set():
        await asyncio.to_thread(door.referee.make_rounds)
        with suppress(TimeoutError):
            await asyncio.wait_for(must_close.wait(), ROUNDS)
    acceptor.close()
    await door.close("the club is closing for now. Nothing is lost, and no clock runs until it is back")


def _host_key(database: Database) -> asyncssh.SSHKey:
    """It is in the database, so that a backup is the whole club."""
    with database.transaction():
        if not database.value("SELECT host_key FROM club"):
            new = asyncssh.generate_private_key("ssh-ed25519")
            database.run("UPDATE club SET host_key = ?", new.export_private_key())
    return asyncssh.import_private_key(database.value("SELECT host_key FROM club"))


def _allow_descriptors() -> None:
    """The usual 1,024 would do for only a hundred visitors."""
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _DESCRIPTORS if most == resource.RLIM_INFINITY else min(most, _DESCRIPTORS)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
