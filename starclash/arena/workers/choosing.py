"""The workers that the settings ask for."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from ...extras import needing
from ...plugins.fingerprint import Version
from ...workers import cores
from ..listener import Listener
from ..settings import GameSettings
from .bundle import Packer
from .processes import in_processes, in_this_process
from .queue import Workers


def workers_for(
    settings: GameSettings, versions: Sequence[Version], games: int, listener: Listener
) -> AbstractContextManager[Workers]:
    if settings.scheduler:
        with needing("cluster", "--scheduler"):
            from .cluster import on_cluster
        return on_cluster(settings.scheduler, Packer(versions, settings.send), listener)
    jobs = min(settings.jobs or cores(), games)
    return in_this_process() if jobs == 1 else in_processes(jobs)
