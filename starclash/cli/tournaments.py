"""What `arena` and `tune` share: the flags that shape their games, and where those are played."""

import os
import signal
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from ..arena.games.schedule import MAX_CYCLES, Fixture, Tournament, labels_for
from ..arena.workers.local import Venue, in_processes, in_this_process
from ..engine.errors import StarclashError
from ..engine.game import begin
from ..extras import needing
from ..plugins.sources import Entry
from ..storage import binary
from ..storage.snapshot import Snapshot
from .options import RunningOptions, SectorOptions
from .output import warn


class TournamentOptions(SectorOptions, RunningOptions):
    games: int | None = None
    jobs: int | None = None
    max_cycles: int = MAX_CYCLES
    sectors: str | None = None
    adjudicate: bool = False
    scheduler: str | None = None
    json: bool = False

    def idle(self) -> set[str]:
        for_new_sectors = {"systems", "depth", "extra", "fair"} if self.sectors else set()
        return for_new_sectors | ({"jobs"} if self.scheduler else set())

    @property
    def handicap(self) -> tuple[int, int]:
        return (self.extra[0], self.extra[1]) if self.extra and not self.sectors else (0, 0)


def tournament_for(
    options: TournamentOptions, specs: Sequence[str], entries: Sequence[Entry], games: int, seed: int, gauntlet: bool
) -> Tournament:
    sector = {"systems": options.systems, "depth": options.depth, "fair": options.fair}
    given_sector: dict[str, Any] = {name: value for name, value in sector.items() if value is not None}
    tournament = Tournament(
        tuple(entries),
        labels_for(specs, entries),
        games,
        seed,
        extra=options.handicap,
        max_cycles=options.max_cycles,
        adjudicate=options.adjudicate,
        gauntlet=gauntlet,
        time_limit=options.runner.time_limit,
        trust=options.trust,
        **({"starts": _starts_in(options.sectors)} if options.sectors else given_sector),
    )
    tournament.game(Fixture(0, 1, 0))  # refuses a bad set-up before any worker starts
    return tournament


def venue_for(options: TournamentOptions, tournament: Tournament) -> AbstractContextManager[Venue]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its workers are dismissed
    if options.scheduler:
        with needing("cluster", "--scheduler"):
            from ..arena.workers.cluster import on_cluster
        return on_cluster(options.scheduler, tournament.entries)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(options.jobs or cores, tournament.games * len(tournament.pairings))
    return in_this_process() if jobs == 1 else in_processes(jobs)


def _starts_in(words: str) -> tuple[bytes, ...]:
    from ..storage.finding import as_pack  # most tournaments need no storage of packs

    pack = as_pack(words, warn)
    games = [pack.open(entry).game for entry in pack.entries]
    starts = [begin(game.names, 0, game.sector, game.position, game.goal) for game in games if not game.outcome]
    if not starts:
        raise StarclashError(f"{words} has no start to play from: its games are over")
    if len(starts) < len(games):
        warn(f"{len(games) - len(starts)} of the games in {words} are over, and are left out.")
    return tuple(binary.encode(Snapshot(start).seeded()) for start in starts)
