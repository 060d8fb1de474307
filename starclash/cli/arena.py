"""`starclash arena`: a tournament, or one game to watch."""

import json
import os
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..arena.archive import Archive, stored_settings
from ..arena.run import run as run_tournament
from ..arena.schedule import MAX_CYCLES, Fixture, Tournament, labels_for
from ..arena.standings import Standings
from ..arena.summary import as_text, summarise
from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..match.duel import Duel
from ..match.replay import Replay
from ..plugins.discovery import locate_all
from ..storage.snapshot import Snapshot
from .options import RunningOptions, ScreenOptions, SectorOptions
from .output import say, warn

_GAMES, _GAMES_WITH_SPRT = 100, 10_000


class ArenaOptions(SectorOptions, ScreenOptions, RunningOptions):
    entrants: list[str]
    games: int | None = None
    jobs: int | None = None
    max_cycles: int = MAX_CYCLES
    sprt: bool = False
    out: Path | None = None
    json: bool = False
    watch: bool = False

    def idle(self) -> set[str]:
        return {"games", "jobs", "sprt", "json"} if self.watch else {"classic", "theme", "plain"}


def run(options: ArenaOptions) -> int | None:
    tournament = _tournament(options)
    if options.watch and options.plain:
        raise StarclashError("--watch needs the full screen, so it takes no --plain")
    if options.watch:
        return _watch(options, tournament)
    standings, status = Standings(tournament), None
    total = tournament.games * len(tournament.pairings)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(options.jobs or cores, total)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if options.trust and jobs == 1:
        sys.breakpointhook = _debug
    try:
        with ExitStack() as stack:
            archive = stack.enter_context(closing(Archive(options.out, tournament))) if options.out else None
            bar = stack.enter_context(
                tqdm(total=total, unit="game", leave=False, disable=None, ascii=options.ascii or None)
            )
            run_tournament(standings, jobs, archive, options.sprt, bar.update)
    except KeyboardInterrupt:
        warn(
            f"Interrupted after {standings.games} games."
            + (" The same command goes on from there." if options.out else "")
        )
        status = 130
    summary = summarise(standings, options.sprt)
    say(json.dumps(summary, indent=2) if options.json else as_text(summary))
    return status


def _tournament(options: ArenaOptions) -> Tournament:
    specs = options.entrants * 2 if len(options.entrants) == 1 else options.entrants
    extra = options.extra or [0, 0]
    for_two = {"--sprt": options.sprt, "--watch": options.watch, "--extra": extra[0] != extra[1]}
    for flag, given in for_two.items():
        if given and len(specs) != 2:
            raise StarclashError(f"{flag} needs exactly two opponents, not {len(specs)}")
    located = locate_all(specs, options.runner)
    entries = tuple(located[spec] for spec in specs)
    sector = {"systems": options.systems, "depth": options.depth, "fair": options.fair}
    given_sector: dict[str, Any] = {name: value for name, value in sector.items() if value is not None}
    tournament = Tournament(
        entries,
        labels_for(specs, entries),
        options.games or (_GAMES_WITH_SPRT if options.sprt else _GAMES),
        _seed(options),
        extra=(extra[0], extra[1]),
        max_cycles=options.max_cycles,
        time_limit=options.runner.time_limit,
        trust=options.trust,
        **given_sector,
    )
    tournament.game(Fixture(0, 1, 0))  # refuses a bad set-up before any worker starts
    return tournament


def _seed(options: ArenaOptions) -> int:
    if options.seed is not None:
        return check_seed(options.seed)
    earlier = stored_settings(options.out) if options.out else None
    return int(earlier["seed"]) if earlier else fresh_seed()


def _watch(options: ArenaOptions, tournament: Tournament) -> int:
    from ..ui.game.replay_screen import ReplayScreen  # the screen is not needed otherwise
    from ..ui.term.console import Console
    from .screen import full_screen

    with ExitStack() as stack:
        players = [stack.enter_context(closing(options.runner.player(entry))) for entry in tournament.entries]
        duel = Duel(Snapshot(tournament.game(Fixture(0, 1, 0))), players)
        replay = Replay(duel.snapshot)
        stack.callback(setattr, replay, "live", False)

        def live_replay(console: Console) -> ReplayScreen:
            replay.follow(duel, tournament.max_cycles, console.wake)
            return ReplayScreen(replay, side=0, playing=True)

        return full_screen(options, live_replay)


def _debug(*_: object, **__: object) -> None:
    """A `breakpoint()` that talks to the terminal, although the opponent's prints are being kept."""
    import pdb

    pdb.Pdb(stdout=sys.__stderr__).set_trace(sys._getframe(1))
