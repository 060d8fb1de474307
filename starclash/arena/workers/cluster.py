"""Games played on a Dask cluster, whose workers may come and go at any time."""

import asyncio
import concurrent.futures
import logging
import time
import uuid
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from distributed import Client, Future, KilledWorker
from distributed.scheduler import NoWorkerError
from distributed.versions import VersionMismatchWarning

from ...engine.errors import StarclashError
from ...plugins.digests import MISSING, digest_of_file
from ...plugins.file_watch import WRITTEN
from ..games.referee import Job, Played
from ..listener import Listener
from .bundle import Bundle, Packer
from .queue import Awaited, Workers
from .remote import Expected, Returned, play_remotely

_PATIENCE = 10  # seconds for the scheduler to answer, and for the first worker to come before we speak of it
_GLANCE = 0.5  # seconds between looks at who is there
_AHEAD = 3  # jobs for each thread of the cluster
_MOST_LOSSES = 10  # times that Dask gives a job up, each after several workers were lost with it


@contextmanager
def on_cluster(address: str, packer: Packer, listener: Listener) -> Iterator[Workers]:
    for name in ("distributed", "distributed.client"):  # we say what went wrong ourselves
        logging.getLogger(name).setLevel(logging.CRITICAL)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", VersionMismatchWarning)
        warnings.filterwarnings("ignore", "Sending large graph")  # see `_send_bundle`
        try:
            client = Client(address.strip(), timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise StarclashError(f"there is no Dask scheduler at {address}: {error}") from None
        with client:
            yield Cluster(address.strip(), client, packer, listener)


@dataclass
class Errand:
    job: Job
    future: "Future[Returned]"
    bundle: "Future[Bundle]"  # that it was given
    losses: int = 0
    fetching: "concurrent.futures.Future[Returned] | None" = None
    fetching_since: float = 0


class Cluster(Workers):
    games_in_a_job = 6  # each job starts its opponents anew, and leaves nothing behind

    def __init__(self, address: str, client: Client, packer: Packer, listener: Listener) -> None:
        super().__init__()
        self._client, self._packer, self._listener = client, packer, listener
        self._address = address
        self._run = uuid.uuid4().hex
        self._expected = [Expected.of(version) for version in packer.versions]
        self._threads: dict[str, int] = {}  # by worker
        self._quiet_until = time.monotonic() + _PATIENCE
        self._is_waiting = False
        self._require_one_dask()
        self._send_bundle()

    def jobs_at_once(self) -> int:
        with _naming_failures():
            threads = self._client.nthreads()
        if threads.keys() - self._threads.keys():
            self._require_one_dask()
            self._quiet_until = 0
        self._threads = threads
        self._tell_of_waiting()
        return _AHEAD * max(1, sum(threads.values()))

    def submit(self, job: Job) -> Awaited:
        return partial(self._games_of, Errand(job, self._start(job), self._bundle))

    def _start(self, job: Job) -> "Future[Returned]":
        return self._client.submit(play_remotely, self._bundle, job, self._run, self._expected, pure=False)

    def _start_again(self, errand: Errand) -> None:
        errand.future, errand.bundle, errand.fetching = self._start(errand.job), self._bundle, None

    def _fetch(self, errand: Errand) -> Returned:
        """Raises TimeoutError after a glance, and goes on fetching. Dask's own timeout would cancel that midway."""
        is_stuck = errand.future.done() and time.monotonic() > errand.fetching_since + _PATIENCE  # on a lost worker
        if not errand.fetching or is_stuck:
            errand.fetching_since = time.monotonic()
            gathering = self._client.gather(errand.future, asynchronous=True)
            loop: Any = self._client.loop
            errand.fetching = asyncio.run_coroutine_threadsafe(gathering, loop.asyncio_loop)
        return errand.fetching.result(_GLANCE)

    def _send_bundle(self) -> None:
        """As a task, however large: its result can be made again, while scattered data is lost with its worker."""
        if unlisted := sorted(self._packer.files.keys() - set(self.sent)):
            self._listener.sending(unlisted)
            self.sent += unlisted
        self._bundle: Future[Bundle] = self._client.submit(Bundle, *self._packer.bundle(), pure=False)

    def _games_of(self, errand: Errand) -> list[Played] | None:
        with _naming_failures():
            try:
                returned = self._fetch(errand)
            except TimeoutError:
                return None
            except (KilledWorker, NoWorkerError) as error:
                self._recover(errand, error)
                return None
        if self._supply(returned):
            self._send_bundle()
        if errand.bundle is not self._bundle:  # it may have lacked a file
            self._start_again(errand)
            return None
        _require_same_files(returned)
        return returned.games

    def _recover(self, errand: Errand, error: Exception) -> None:
        """Dask blames a job for every worker that is lost with it, even one that was switched off."""
        if isinstance(error, KilledWorker):
            errand.losses += 1
        if errand.losses > _MOST_LOSSES:
            raise StarclashError("worker after worker was lost during the same games: their logs will say why")
        if self._bundle.status == "error":
            self._send_bundle()
        self._start_again(errand)

    def _supply(self, returned: Returned) -> bool:
        """An opponent may first want a file late in some game."""
        supplied = [
            self._packer.supply(self._packer.versions[entrant], file_uses)
            for played in returned.games
            for entrant, file_uses in played.file_uses.items()
        ]
        return any(supplied)

    def _tell_of_waiting(self) -> None:
        is_waiting = not self._threads and time.monotonic() > self._quiet_until
        if is_waiting and not self._is_waiting:
            start = f"dask worker {self._address} --nworkers CORES --nthreads 1"
            self._listener.tell(f"The cluster has no workers, so the games are waiting. To start some: {start}")
        if self._is_waiting and not is_waiting:
            self._listener.tell("A worker has joined, and the games go on.")
        self._is_waiting = is_waiting

    def _require_one_dask(self) -> None:
        with suppress(OSError):  # a worker left while it was being asked
            found: Any = self._client.get_versions()
            others = {"the scheduler": found["scheduler"]}
            others |= {f"the worker at {address}": versions for address, versions in found["workers"].items()}
            ours = found["client"]["packages"]["distributed"]
            for who, versions in others.items():
                if (theirs := versions["packages"]["distributed"]) != ours:
                    raise StarclashError(
                        f"{who} has Dask {theirs}, and this computer has {ours}: install one version everywhere"
                    )


def _require_same_files(returned: Returned) -> None:
    for path, theirs in returned.elsewhere:
        if theirs != WRITTEN and digest_of_file(Path(path)) not in (MISSING, theirs):
            raise StarclashError(
                f"an opponent opens {path} by its whole path, and a worker has not the same file there: "
                "have it find the file from its own __file__"
            )


@contextmanager
def _naming_failures() -> Iterator[None]:
    try:
        yield
    except (concurrent.futures.CancelledError, OSError) as error:
        raise StarclashError(f"the cluster was lost: {error}") from None
    except (ImportError, RuntimeError) as error:
        raise StarclashError(f"the cluster cannot play; it needs this release of starclash: {error}") from None
