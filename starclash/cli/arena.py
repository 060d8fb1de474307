"""`starclash arena`: a tournament, or one game to watch."""

import json
import os
import signal
import sys
from argparse import Namespace
from contextlib import ExitStack, closing

from tqdm import tqdm

from ..arena.archive import Archive, stored_settings
from ..arena.run import run as run_tournament
from ..arena.schedule import MAX_CYCLES, Fixture, Tournament, labels_for
from ..arena.standings import Standings
from ..arena.summary import as_text, summarise
from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..match.choices import Choices
from ..match.duel import Duel
from ..match.replay import Replay
from ..plugins.discovery import locate
from ..plugins.seating import Seating
from ..storage.snapshot import Snapshot
from .output import say, warn

_GAMES, _GAMES_WITH_SPRT = 100, 10_000


def run(args: Namespace) -> int | None:
    tournament = _tournament(args)
    if args.watch and args.plain:
        raise StarclashError("--watch needs the full screen, so it takes no --plain")
    if args.watch:
        return _watch(args, tournament)
    standings, status = Standings(tournament), None
    total = tournament.games * len(tournament.pairings)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(args.jobs or cores, total)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if args.trust and jobs == 1:
        sys.breakpointhook = _debug
    try:
        with ExitStack() as stack:
            archive = stack.enter_context(closing(Archive(args.out, tournament))) if args.out else None
            bar = stack.enter_context(
                tqdm(total=total, unit="game", leave=False, disable=None, ascii=args.ascii or None)
            )
            run_tournament(standings, jobs, archive, args.sprt, bar.update)
    except KeyboardInterrupt:
        warn(
            f"Interrupted after {standings.games} games."
            + (" The same command goes on from there." if args.out else "")
        )
        status = 130
    summary = summarise(standings, args.sprt)
    say(json.dumps(summary, indent=2) if args.json else as_text(summary))
    return status


def _tournament(args: Namespace) -> Tournament:
    specs = args.entrants * 2 if len(args.entrants) == 1 else args.entrants
    for flag in ("sprt", "watch", "extra"):
        uneven = flag != "extra" or (args.extra and args.extra[0] != args.extra[1])
        if getattr(args, flag) and uneven and len(specs) != 2:
            raise StarclashError(f"--{flag} needs exactly two opponents, not {len(specs)}")
    located = {spec: locate(spec, args.time_limit) for spec in specs}
    entries = tuple(located[spec] for spec in specs)
    earlier = stored_settings(args.out) if args.out else None
    seed = check_seed(args.seed) if args.seed is not None else int(earlier["seed"]) if earlier else fresh_seed()
    given = {flag: getattr(args, flag) for flag in ("systems", "depth", "fair") if getattr(args, flag) is not None}
    tournament = Tournament(
        entries,
        labels_for(specs, entries),
        args.games or (_GAMES_WITH_SPRT if args.sprt else _GAMES),
        seed,
        extra=(args.extra[0], args.extra[1]) if args.extra else (0, 0),
        max_cycles=args.max_cycles or MAX_CYCLES,
        time_limit=args.time_limit,
        trust=args.trust,
        **given,
    )
    tournament.game(Fixture(0, 1, 0))  # refuses a bad set-up before any worker starts
    return tournament


def _watch(args: Namespace, tournament: Tournament) -> int:
    from ..ui.app import App  # the screen is not needed otherwise
    from ..ui.replay import watch
    from .screen import on_screen

    with ExitStack() as stack:
        seating = Seating(args.trust, args.time_limit)
        players = [stack.enter_context(closing(seating.player(entry))) for entry in tournament.entries]
        duel = Duel(Snapshot(tournament.game(Fixture(0, 1, 0))), players)
        replay = Replay(duel.snapshot())
        stack.callback(setattr, replay, "live", False)

        def begin(app: App) -> bool:
            replay.follow(duel, tournament.max_cycles, app.console.wake)
            watch(app.console, replay, playing=True)
            return False

        return on_screen(args, Choices(), [], begin)


def _debug(*_: object, **__: object) -> None:
    """A `breakpoint()` that talks to the terminal, although the opponent's prints are being kept."""
    import pdb

    pdb.Pdb(stdout=sys.__stderr__).set_trace(sys._getframe(1))
