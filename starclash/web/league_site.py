"""Writing a league's pages into its folder: the standings, their spreadsheet, and a replay of each game."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from ..arena.league.table import GameRow, LeagueTable
from ..engine.errors import StarclashError
from ..storage import disk
from ..storage.files import read_snapshot
from .replay_page import page_in_a_league, viewer_files
from .spreadsheet import spreadsheet_of
from .standings_page import standings_page

STANDINGS, SPREADSHEET, REPLAYS = "index.html", "standings.csv", "replays"


def write_site(
    folder: Path,
    table: LeagueTable,
    tell: Callable[[str], object],
    progress: Callable[[list[GameRow]], Iterable[GameRow]] = iter,
) -> None:
    """Only the replays that it lacks are written. `progress` may count them off."""
    viewer = _write_viewer(folder / REPLAYS)
    for game in progress([game for game in table.games if _lacks_its_page(folder, game)]):
        try:
            page = page_in_a_league(read_snapshot(folder / game.replay, tell), game, viewer, f"../{STANDINGS}")
        except StarclashError as error:
            tell(f"{game.replay} gets no page: {error}")
        else:
            disk.write(folder / _page_of(game), page)
    pages = {game.replay: _page_of(game) for game in table.games if (folder / _page_of(game)).exists()}
    disk.write(folder / SPREADSHEET, spreadsheet_of(table))
    disk.write(folder / STANDINGS, standings_page(table, pages, SPREADSHEET))


def _write_viewer(replays: Path) -> str:
    """Each release's viewer has a name of its own, so that older pages keep the one that can read them."""
    files = viewer_files()
    name = f"viewer-{hashlib.sha256(b''.join(files.values())).hexdigest()[:8]}"
    for ending, content in files.items():
        disk.write(replays / f"{name}{ending}", content)
    return name


def _page_of(game: GameRow) -> str:
    return f"{REPLAYS}/{'-'.join(PurePosixPath(game.replay).with_suffix('.html').parts)}"


def _lacks_its_page(folder: Path, game: GameRow) -> bool:
    """A game that is played again keeps its file's name. One whose file has been deleted can have no page."""
    replay, page = folder / game.replay, folder / _page_of(game)
    if not replay.exists():
        return False
    return not page.exists() or page.stat().st_mtime_ns <= replay.stat().st_mtime_ns
