"""Running a tournament: earlier results first, then new games, until it is complete or decided."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from .examples import drop_old_examples, keep_example
from .figures.sprt import Sprt
from .figures.standings import FileOfGame, Standings
from .games.result import Result
from .games.schedule import Tournament
from .league.folder import League
from .workers.local import Venue


def run(
    standings: Standings,
    venue: Venue,
    league: League | None = None,
    sprt: Sprt | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> None:
    """Adds to `standings` as it goes, so that they hold all that was played if it is interrupted."""
    drop_old_examples()
    for result, file in _league_games(league, venue) if league else _passing_games(standings.tournament, venue):
        standings.add(result, file)
        on_game()
        if sprt and sprt.verdict(standings.pairings[0, 1]):
            return


def _league_games(league: League, venue: Venue) -> Iterator[tuple[Result, FileOfGame]]:
    played = set()
    for result, path in league.earlier_games():
        if result.fixture not in played:
            played.add(result.fixture)
            yield result, partial(Path, path)
    missing = (fixture for fixture in league.tournament.fixtures() if fixture not in played)
    for result, replay in venue.play(league.tournament, missing, keep_all=True):
        assert replay
        yield result, partial(Path, league.keep(result, replay))


def _passing_games(tournament: Tournament, venue: Venue) -> Iterator[tuple[Result, FileOfGame]]:
    """A replay is written only if it is asked for."""
    for result, replay in venue.play(tournament, tournament.fixtures()):
        labels = [tournament.labels[entrant] for entrant in result.fixture.seats]
        yield result, cache(partial(keep_example, labels, replay)) if replay else lambda: None
