"""Running a tournament: earlier results first, then new games, until it is complete or decided."""

import hashlib
import os
import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress

from ..engine.errors import StarclashError
from ..storage import disk, folders
from ..storage.disk import BadFile
from . import sprt
from .archive import Archive, file_name
from .referee import Result
from .standings import Standings
from .workers import play_all

_EXAMPLES_KEPT = 200  # replays in the user's folder


def run(
    standings: Standings,
    jobs: int,
    archive: Archive | None = None,
    until_known: bool = False,
    on_game: Callable[[], object] = lambda: None,
) -> None:
    """Adds to `standings` as it goes, so that they hold all that was played if it is interrupted."""
    tournament = standings.tournament

    def file_of(result: Result, replay: bytes | None) -> str | None:
        if archive:
            return str(archive.replay_path(result.fixture))
        return _keep_example([tournament.labels[entrant] for entrant in result.fixture.seats], replay)

    def count(result: Result, replay: bytes | None) -> bool:
        standings.add(result)
        for entrant in (standings.entrants[index] for index in result.fixture.seats):
            if entrant.first_loss == result.fixture:
                entrant.replay = file_of(result, replay)
            if entrant.complained_of == result.fixture:
                entrant.complaint_replay = file_of(result, replay)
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


def _keep_example(labels: Sequence[str], replay: bytes | None) -> str | None:
    """Named after its content, so that no other game can come to stand under a name that we have printed."""
    if not replay:
        return None
    folder = folders.home() / "arena"
    path = folder / f"{'-'.join(map(file_name, labels))}-{hashlib.sha256(replay).hexdigest()[:8]}.clash"
    try:
        disk.write(path, replay)
    except BadFile:
        return None
    with suppress(OSError):
        examples = [each for each in folders.listing(folder) if re.fullmatch(r".*-[0-9a-f]{8}\.clash", each.name)]
        for old in sorted(examples, key=os.path.getmtime)[:-_EXAMPLES_KEPT]:
            old.unlink()
    return str(path)
