"""Running a tournament: earlier results first, then new games, until it is complete or decided."""

from collections.abc import Callable
from contextlib import closing, suppress

from ..engine.errors import StarclashError
from ..storage import disk, folders
from ..storage.disk import BadFile
from . import sprt
from .archive import Archive, file_name
from .referee import Result
from .standings import Standings
from .workers import play_all


def run(
    standings: Standings,
    jobs: int,
    archive: Archive | None = None,
    until_known: bool = False,
    on_game: Callable[[], object] = bool,
) -> None:
    """Adds to `standings` as it goes, so that they hold all that was played if it is interrupted."""
    tournament = standings.tournament

    def count(result: Result, replay: bytes | None) -> bool:
        standings.add(result)
        if result.loser is not None and (loser := standings.entrants[result.loser]).first_loss == result.fixture:
            label = tournament.labels[result.loser]
            loser.replay = str(archive.replay_path(result.fixture)) if archive else _keep_loss(label, replay)
        on_game()
        return until_known and sprt.verdict(standings.pairings[0, 1]) is not None

    for result in archive.results() if archive else ():
        if (pairing := standings.pairings.get(result.fixture[:2])) is None or result.fixture.number > pairing.games:
            raise StarclashError("the folder's results are not those of this tournament: use another folder")
        if result.fixture.number < tournament.games and count(result, None):
            return
    earlier = {pair: pairing.games for pair, pairing in standings.pairings.items()}
    fixtures = (fixture for fixture in tournament.fixtures() if fixture.number >= earlier[fixture[:2]])
    with closing(play_all(tournament, fixtures, jobs, keep_all=archive is not None)) as played:
        for result, replay in played:
            if archive and replay:
                archive.keep(result, replay)
            if count(result, replay):
                return


def _keep_loss(label: str, replay: bytes | None) -> str | None:
    with suppress(BadFile):
        if replay:
            disk.write(path := folders.home() / "arena" / f"{file_name(label)}-loss.clash", replay)
            return str(path)
    return None
