"""`starclash arena`: a tournament, or one game to watch."""

import json
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ..arena.figures.report import as_text
from ..arena.figures.sprt import LIMIT, Sprt
from ..arena.figures.standings import Standings
from ..arena.figures.summary import summarise
from ..arena.games.schedule import Fixture, Tournament
from ..arena.league.folder import League, stored_league
from ..arena.run import run as run_tournament
from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..match.duel import Duel
from ..match.replay import Replay
from ..plugins.discovery import Locator
from ..plugins.faults import BrokenOpponent
from ..plugins.sources import Entry
from ..plugins.trusted import debug_here
from ..storage.snapshot import Snapshot
from .options import ScreenOptions
from .output import say, warn
from .tournaments import TournamentOptions, tournament_for, venue_for

_GAMES, _GAMES_WITH_SPRT = 100, 10_000


class ArenaOptions(TournamentOptions, ScreenOptions):
    entrants: list[str]
    gauntlet: bool = False
    sprt: bool = False
    bounds: list[float] | None = None
    out: Path | None = None
    watch: bool = False

    def idle(self) -> set[str]:
        for_many_games = {"games", "jobs", "sprt", "bounds", "json", "gauntlet", "adjudicate", "scheduler"}
        return super().idle() | (for_many_games if self.watch else {"classic", "theme", "plain"})

    @property
    def test(self) -> Sprt | None:
        if not self.bounds:
            return Sprt() if self.sprt else None
        low, high = self.bounds
        if not -1000 <= low < high <= 1000:
            raise StarclashError("--bounds takes two leads in Elo, from -1000 to 1000, the lower first")
        return Sprt((low, high))


class _Field(NamedTuple):
    specs: list[str]
    entries: list[Entry]
    left_out: dict[str, str]  # why, by spec


def run(options: ArenaOptions) -> int | None:
    if options.watch and options.plain:
        raise StarclashError("--watch needs the full screen, so it takes no --plain")
    test, field = options.test, _field(options)
    games = options.games or (_GAMES_WITH_SPRT if test else _GAMES)
    tournament = tournament_for(options, field.specs, field.entries, games, _seed(options), options.gauntlet)
    if options.watch:
        return _watch(options, tournament)
    sys.breakpointhook = debug_here
    with ExitStack() as stack:
        league = stack.enter_context(closing(League(options.out, tournament, warn))) if options.out else None
        standings = Standings(league.tournament if league else tournament)
        status = _play(options, standings, league)
    summary = summarise(standings, field.specs, field.left_out, test)
    say(json.dumps(summary, indent=2) if options.json else as_text(summary))
    return status


def _play(options: ArenaOptions, standings: Standings, league: League | None) -> int | None:
    tournament, test = standings.tournament, options.test
    total = None if test else tournament.games * len(tournament.pairings)
    bar = tqdm(total=total, unit=" games", leave=False, disable=None, ascii=options.ascii or None)

    def count_game() -> None:
        if test:
            pairing = standings.pairings[0, 1]
            running = f"{tournament.labels[0]} {pairing.score:.1%}, LLR {test.ratio(pairing):+.2f} of {LIMIT:.2f}"
            bar.set_description_str(running, refresh=False)
        bar.update()

    try:
        with venue_for(options, tournament) as venue, bar:
            run_tournament(standings, venue, league, test, count_game)
    except KeyboardInterrupt:
        advice = " The same command goes on from there." if league else ""
        warn(f"Interrupted after {standings.games} games.{advice}")
        return 130
    return None


def _field(options: ArenaOptions) -> _Field:
    """A broken entrant is left out, as long as there is still a tournament without it."""
    specs = options.entrants * 2 if len(options.entrants) == 1 else options.entrants
    is_uneven = options.handicap[0] != options.handicap[1]
    for_two = {"--sprt": options.sprt, "--bounds": options.bounds, "--watch": options.watch, "--extra": is_uneven}
    for flag, given in for_two.items():
        if given and len(specs) != 2:
            raise StarclashError(f"{flag} needs exactly two opponents, not {len(specs)}")
    locator, located, left_out = Locator(specs, options.runner), {}, {}
    for spec in dict.fromkeys(specs):
        try:
            located[spec] = locator.locate(spec)
        except BrokenOpponent as error:
            left_out[spec] = str(error)
    playing = [spec for spec in specs if spec in located]
    if len(playing) < 2 or (options.gauntlet and specs[0] in left_out):
        raise StarclashError("\n".join(left_out.values()))
    for spec, reason in left_out.items():
        warn(f"{spec} is left out: {reason}")
    return _Field(playing, [located[spec] for spec in playing], left_out)


def _seed(options: ArenaOptions) -> int:
    if options.seed is not None:
        return check_seed(options.seed)
    earlier = stored_league(options.out) if options.out else None
    return int(earlier.seed) if earlier else fresh_seed()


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
