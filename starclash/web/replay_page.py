"""A game as a web page."""

import base64
import gzip
from datetime import date
from pathlib import Path

import msgspec

from ..arena.league.table import GameRow
from ..snapshot.snapshot import Snapshot
from ..storage import disk, folders
from .assets import rendered, style_sheet, viewer_script
from .film import Film, film_of, names_in
from .verdicts import kept_review


def keep_page(snapshot: Snapshot, player: int) -> Path:
    """In the user's folder, where it replaces nothing."""
    path = disk.free_name(folders.pages() / f"game-{date.today()}.html")
    disk.write(path, page_of(snapshot, player))
    return path


def page_of(snapshot: Snapshot, player: int) -> bytes:
    """One file, with its viewer inside, and the game's review if it has had one."""
    film = film_of(snapshot, names_in(snapshot), player)
    film.review = kept_review(snapshot, player)
    return rendered("replay.html", film=film, packed=_packed(film), script=viewer_script(), style=style_sheet("replay"))


def page_in_a_league(snapshot: Snapshot, game: GameRow, viewer: str, standings: str) -> bytes:
    """`viewer` and `standings` are addresses. The first lacks the endings that `viewer_files` gives it."""
    film = film_of(snapshot, game.names, player=0, staffed=0)
    if game.is_adjudicated and game.winner is not None:
        film.ending = f"{game.names[game.winner]} wins: the game was as good as decided."
    return rendered("league_replay.html", film=film, packed=_packed(film), viewer=viewer, standings=standings)


def viewer_files() -> dict[str, bytes]:
    """What a league's pages share, by ending."""
    return {".js": viewer_script().encode(), ".css": style_sheet("replay").encode()}


def _packed(film: Film) -> str:
    """Frames are much alike, so they shrink to a tenth. And in base64, no text can end the element that holds it."""
    return base64.b64encode(gzip.compress(msgspec.json.encode(film), compresslevel=6, mtime=0)).decode()
