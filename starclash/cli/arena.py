"""`starclash arena`: a tournament, or one game to watch."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from ..arena.contest import Contest
from ..arena.entrants import named_entrants
from ..arena.figures.as_text import as_text
from ..arena.figures.sprt import LIMIT
from ..arena.games.schedule import Fixture
from ..arena.league.table import GameRow
from ..arena.league.tabulation import table_of
from ..arena.lineup import Changed
from ..arena.listener import Listener
from ..arena.opening import contest_of
from ..arena.settings import ArenaSettings
from ..engine.errors import StarclashError
from ..flags import AN_OPPONENT, argument, switch
from ..match.duel import Duel
from ..match.replay import Replay
from ..plugins.trusted import debug_here
from ..snapshot.snapshot import Snapshot
from ..text import plural
from .output import say
from .shared_flags import ScreenFlags
from .tournaments import Progress, TournamentFlags

_INTERRUPTED = 130
_FOR_A_LEAGUE = {"out", "afresh", "entries", "new_round"}
_FOR_MANY_GAMES = {"games", "jobs", "sprt", "bounds", "json", "gauntlet", "adjudicate", "scheduler", *_FOR_A_LEAGUE}


class ArenaFlags(ArenaSettings, TournamentFlags, ScreenFlags):
    entrants: list[str] = argument("OPPONENT", f"{AN_OPPONENT}; or none, for the roster of --out", nargs="*")
    watch: bool = switch("show one game between two opponents, live")

    def idle(self) -> set[str]:
        return super().idle() | (_FOR_MANY_GAMES if self.watch else {"classic", "theme", "plain"})


class ArenaProgress(Progress):
    """With an SPRT there is no total, and the bar shows how the test stands."""

    def follow(self, contest: Contest) -> None:
        self._contest = contest
        self.bar.total = None if contest.sprt else contest.games_in_all

    def game_ended(self) -> None:
        if sprt := self._contest.sprt:
            first, pairing = self._contest.tournament.labels[0], self._contest.standings.pairings[0, 1]
            running = f"{first} {pairing.score:.1%}, LLR {sprt.ratio(pairing):+.2f} of {LIMIT:.2f}"
            self.bar.set_description_str(running, refresh=False)
        super().game_ended()

    def counting_pages(self, games: list[GameRow]) -> Iterator[GameRow]:
        self.bar.set_description_str("Writing pages", refresh=False)
        self.bar.reset(len(games))
        for game in games:
            yield game
            self.bar.update()


def run(flags: ArenaFlags) -> int | None:
    if flags.watch:
        return _watch(flags)
    sys.breakpointhook = debug_here
    progress = ArenaProgress(flags, flags.ascii)
    league = Path(flags.out).absolute() if flags.out else None  # a season changes the current folder
    with progress.bar, contest_of(flags.entrants, flags, progress) as contest:
        progress.follow(contest)
        status = _play(contest, flags, progress)
        if league and status != _INTERRUPTED:
            _write_pages(league, progress)
    if contest.standings.games:
        say(json.dumps(contest.summary(), indent=2) if flags.json else as_text(contest.summary()))
    return status


def _play(contest: Contest, flags: ArenaFlags, progress: Progress) -> int | None:
    try:
        contest.play()
    except KeyboardInterrupt:
        advice = " The same command goes on from there." if flags.out else ""
        progress.tell(f"Interrupted after {plural(contest.standings.games, 'game')}.{advice}")
        return _INTERRUPTED
    except Changed as change:
        progress.tell(f"starclash: stopped after {plural(contest.standings.games, 'game')}: {change}")
        return 1
    return None


def _write_pages(league: Path, progress: ArenaProgress) -> None:
    from ..web.league_site import write_site  # its templates are slow to load

    write_site(league, table_of(league), progress.tell, progress.counting_pages)


def _watch(flags: ArenaFlags) -> int:
    from ..ui.game.replay_screen import ReplayScreen  # the screen is not needed otherwise
    from ..ui.term.console import Console
    from .full_screen import full_screen

    if flags.plain:
        raise StarclashError("--watch needs the full screen, so it takes no --plain")
    if len(flags.entrants) > 2:
        raise StarclashError(f"--watch needs exactly two opponents, not {len(flags.entrants)}")
    tournament = Contest(named_entrants(flags.entrants, flags), flags, Listener()).tournament
    with ExitStack() as stack:
        players = [stack.enter_context(closing(flags.runner.player(entry))) for entry in tournament.entries]
        duel = Duel(Snapshot(tournament.game(Fixture(0, 1, 0))), players)
        replay = Replay(duel.snapshot)
        stack.callback(setattr, replay, "live", False)

        def live_replay(console: Console) -> ReplayScreen:
            replay.follow(duel, tournament.max_cycles, console.wake)
            return ReplayScreen(replay, side=0, playing=True)

        return full_screen(flags, live_replay)
