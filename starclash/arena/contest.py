"""One run of the arena: its entrants, then earlier results and new games, until it is complete or decided."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.setup import check_seed, fresh_seed
from ..plugins.discovery import Locator
from ..plugins.faults import BrokenOpponent
from ..plugins.sources import Entry
from ..text import folded, suggestion
from .examples import drop_old_examples, keep_example
from .figures.sprt import Sprt
from .figures.standings import FileOfGame, Standings
from .figures.summary import Summary, summarise
from .games.result import Result
from .league.folder import League
from .league.stored_league import stored_league
from .lineup import Lineup
from .listener import Listener
from .settings import ArenaSettings
from .workers.choosing import workers_for
from .workers.queue import Workers

_GAMES, _GAMES_WITH_SPRT = 100, 10_000


class Contest:
    """`standings` grow as it plays, so they hold all that counts if it is stopped."""

    def __init__(
        self, specs: Sequence[str], settings: ArenaSettings, listener: Listener, folders: Mapping[str, str] = {}
    ) -> None:
        """`folders` gives the folder of its own files, for any spec that only stands for a class."""
        self._settings, self._listener = settings, listener
        self._out = Path(settings.out) if settings.out else None
        self.sprt = _sprt_for(settings)
        specs = [*specs, *specs] if len(specs) == 1 else specs
        _require_enough(specs, settings)
        located, self._left_out = self._locate(specs)
        self._specs = [spec for spec in specs if spec in located]
        entries = [_at_home_in(folders.get(spec, ""), located[spec]) for spec in self._specs]
        games = settings.games or (_GAMES_WITH_SPRT if self.sprt else _GAMES)
        self.tournament = settings.tournament(
            self._specs, entries, listener.tell, games=games, seed=self._seed(), gauntlet=settings.gauntlet
        )
        self.standings = Standings(self.tournament)
        self._sent: list[Path] = []

    @property
    def games_in_all(self) -> int:
        return self.tournament.games * len(self.tournament.pairings)

    def play(self) -> None:
        drop_old_examples()
        afresh = [entrant for name in self._settings.afresh for entrant in self._entrants_named(name)]
        lineup = Lineup(self.tournament.entries, self._settings, games_are_kept=bool(self._out))
        with ExitStack() as stack:
            league = None
            if self._out:
                league = League(self._out, self.tournament, lineup.versions, afresh, self._listener.tell)
                stack.enter_context(closing(league))
                self.standings.tournament = self.tournament = league.tournament
            with workers_for(self._settings, lineup.versions, self.games_in_all, self._listener) as workers:
                self._sent = workers.sent
                self._count(_league_games(league, lineup, workers) if league else self._passing_games(lineup, workers))
            if league and league.has_new_games:
                league.retire(lineup.programs_that_changed())

    def summary(self) -> Summary:
        sent = sorted(map(str, self._sent))
        return summarise(self.standings, self._specs, self._left_out, self.sprt) | {"sent": sent}

    def _count(self, games: Iterator[tuple[Result, FileOfGame]]) -> None:
        for result, file in games:
            self.standings.add(result, file)
            self._listener.game_ended()
            if self.sprt and self.sprt.verdict(self.standings.pairings[0, 1]):
                return

    def _passing_games(self, lineup: Lineup, workers: Workers) -> Iterator[tuple[Result, FileOfGame]]:
        """A replay is written only if it is asked for."""
        for result, replay, _ in map(lineup.admit, workers.play(self.tournament, self.tournament.fixtures())):
            labels = [self.tournament.labels[entrant] for entrant in result.fixture.seats]
            yield result, cache(partial(keep_example, labels, replay)) if replay else lambda: None

    def _locate(self, specs: Sequence[str]) -> tuple[dict[str, Entry], dict[str, str]]:
        """A broken entrant is left out, with the reason, as long as there is still a tournament without it."""
        locator, located, left_out = Locator(specs, self._settings.runner), {}, {}
        for spec in dict.fromkeys(specs):
            try:
                located[spec] = locator.locate(spec)
            except BrokenOpponent as error:
                left_out[spec] = str(error)
        if sum(spec in located for spec in specs) < 2 or (self._settings.gauntlet and specs[0] in left_out):
            raise StarclashError("\n".join(left_out.values()))
        for spec, reason in left_out.items():
            self._listener.tell(f"{spec} is left out: {reason}")
        return located, left_out

    def _seed(self) -> int:
        if self._settings.seed is not None:
            return check_seed(self._settings.seed)
        earlier = stored_league(self._out) if self._out else None
        return int(earlier.seed) if earlier else fresh_seed()

    def _entrants_named(self, name: str) -> list[int]:
        """By the name in the table, or else by the words that asked for it, or else by its name without options."""
        labels = self.tournament.labels
        for names in (labels, self._specs, [entry.name for entry in self.tournament.entries]):
            if found := [entrant for entrant, each in enumerate(names) if folded(each) == folded(name)]:
                return found
        raise StarclashError(f"--afresh {name}: no such opponent is entered; {suggestion(name, labels)}")


def _league_games(league: League, lineup: Lineup, workers: Workers) -> Iterator[tuple[Result, FileOfGame]]:
    played = set()
    for result, path in league.earlier_games():
        if result.fixture not in played:
            played.add(result.fixture)
            yield result, partial(Path, path)
    missing = (fixture for fixture in league.tournament.fixtures() if fixture not in played)
    for result, replay, _ in map(lineup.admit, workers.play(league.tournament, missing, keep_all=True)):
        assert replay
        yield result, partial(Path, league.keep(result, replay))


def _sprt_for(settings: ArenaSettings) -> Sprt | None:
    if settings.bounds is not None:
        return Sprt((float(settings.bounds[0]), float(settings.bounds[1])))
    return Sprt() if settings.sprt else None


def _require_enough(specs: Sequence[str], settings: ArenaSettings) -> None:
    if not specs:
        raise StarclashError("name at least one opponent")
    is_uneven = settings.handicap[0] != settings.handicap[1]
    for flag, is_given in {
        "--sprt": settings.sprt,
        "--bounds": settings.bounds is not None,
        "--extra": is_uneven,
    }.items():
        if is_given and len(specs) != 2:
            raise StarclashError(f"{flag} needs exactly two opponents, not {len(specs)}")


def _at_home_in(folder: str, entry: Entry) -> Entry:
    return entry._replace(source=entry.source._replace(folder=folder))
