"""Games played on a Dask cluster. Dask itself gives a dead worker's jobs to another."""

import logging
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from distributed import Client, Future, KilledWorker

from ...engine.errors import StarclashError
from ...plugins.discovery import built_in
from ...plugins.limits import TRUSTED_START_LIMIT
from ...plugins.sources import Entry
from ..games.referee import Job, Played, Referee
from .bundle import Parcel, packed
from .local import Awaited, Venue

_PATIENCE = 10  # seconds for the scheduler to answer
_GAMES_IN_A_JOB = 6  # each job starts its opponents anew, and leaves nothing behind
_AHEAD = 3  # jobs for each thread of the cluster


@contextmanager
def on_cluster(address: str, entries: Sequence[Entry]) -> Iterator[Venue]:
    for name in ("distributed", "distributed.client"):  # we say what went wrong ourselves
        logging.getLogger(name).setLevel(logging.CRITICAL)
    files = packed(entries)
    with _connected(address) as client:
        # The result of a task can be made again, while data that was scattered is lost with its worker.
        parcel = client.submit(Parcel, *files)

        def submit(job: Job) -> Awaited:
            return partial(_result_of, client.submit(_play, parcel, job, pure=False))

        yield Venue(submit, _GAMES_IN_A_JOB, jobs_at_once=_AHEAD * sum(client.nthreads().values()))


def _connected(address: str) -> Client:
    try:
        client = Client(address.strip(), timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise StarclashError(f"there is no Dask scheduler at {address}: {error}") from None
    try:
        client.wait_for_workers(1, timeout=6 * _PATIENCE)
    except TimeoutError:
        client.close()
        raise StarclashError(f"the scheduler at {address} has no workers: start one with dask worker") from None
    return client


def _result_of(future: "Future[list[Played]]") -> list[Played]:
    try:
        return list(future.result())
    except (CancelledError, OSError) as error:
        raise StarclashError(f"the cluster was lost: {error}") from None
    except KilledWorker:
        raise StarclashError("one job has killed several workers: does each have this release of starclash?") from None
    except (ImportError, RuntimeError) as error:
        raise StarclashError(f"the cluster cannot play; it needs this release of starclash: {error}") from None


def _play(parcel: Parcel, job: Job) -> list[Played]:
    """On a worker. That has many threads and other users, so no opponent but ours runs inside it."""
    tournament = job.tournament
    _require_same_revisions(tournament.entries)
    with tempfile.TemporaryDirectory(prefix="starclash-") as folder, closing(Referee()) as referee:
        root = Path(folder).resolve()
        parcel.unpack(root)
        entries = tuple(parcel.moved(entry, root) for entry in tournament.entries)
        time_limit = TRUSTED_START_LIMIT if tournament.trust else tournament.time_limit
        moved = replace(tournament, entries=entries, trust=False, time_limit=time_limit)
        games = referee.play(job._replace(tournament=moved))
    for showing in (showing for played in games for showing in played.result.showings):
        showing.complaint = showing.complaint.replace(str(root), "")  # so that a traceback names the author's files
    return games


def _require_same_revisions(entries: Sequence[Entry]) -> None:
    for entry in entries:
        if entry.source.built_in and built_in().labelled(entry.label) != entry:
            raise StarclashError(f"a worker has another revision of {entry.name}: install one release everywhere")
