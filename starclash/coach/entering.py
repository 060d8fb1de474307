"""Entering finished games in the service record: each as it ends, and any that lie among the saves."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.setup import is_mirrored
from ..plugins.discovery import built_in
from ..storage import binary, disk, folders, records, service
from ..storage.seats import RETRY, OpponentSeat, PersonSeat, Seat
from ..storage.service import Company, Result, ServedGame
from ..storage.snapshot import Snapshot
from . import daily


def enter(finished: Snapshot, ended_at: float) -> ServedGame | None:
    """Returns the entry, unless no person played. To enter a game again changes nothing."""
    if not finished.game.outcome or not finished.humans:
        return None
    game = _described(finished, ended_at)
    if game.daily:
        daily.keep_result(game.daily, finished)
    course = [
        finished.player_side,
        game.result,
        [[list(map(tuple, own)) for own in turn.orders] for turn in finished.game.turns],
    ]
    service.add(f"{game.start}-{_digest(repr(course).encode())}", game)
    return game


def take_in_saves() -> None:
    """Those from before there was a record, and any whose entry a kill forestalled."""
    places = folders.saves(), folders.older_saves(), folders.home() / "records"
    known = service.looked_at()
    seen = set()
    for path in [path for place in places for path in folders.listing(place) if path.suffix.lower() == ".clash"]:
        with suppress(StarclashError, OSError):  # the list of saves says what is wrong with a damaged one
            data = disk.read(path)
            if _digest(data) not in known:
                _take_in(data, path)
            seen.add(_digest(data))
    if seen != known:
        service.note_looked_at(seen)


def _take_in(data: bytes, path: Path) -> None:
    heading = binary.heading(data, path)
    if heading.outcome:
        enter(binary.decode(data, path), heading.played_at or max(0, path.stat().st_mtime))


def _described(finished: Snapshot, ended_at: float) -> ServedGame:
    game, side = finished.game, finished.player_side
    assert game.outcome
    aids, other = finished.seats[side].aids, finished.seats[1 - side]
    return ServedGame(
        ended_at=ended_at,
        title=finished.title,
        company=_company(other),
        opponent=other.name if isinstance(other, OpponentSeat) else game.names[1 - side],
        built_in=isinstance(other, OpponentSeat) and not other.origin and bool(built_in().named(other.name)),
        start=_start_of(finished),
        systems=len(game.sector.names),
        fair=is_mirrored(game),
        holdings=(game.start.owners.count(side), game.start.owners.count(1 - side)),
        scenario=finished.scenario.identity,
        daily=None if RETRY in aids else daily.day_of(finished),
        aids=aids,
        result={side: Result.WON, None: Result.DRAWN}.get(game.outcome.winner, Result.LOST),
        cycles=len(game.turns),
    )


def _start_of(finished: Snapshot) -> str:
    return records.fingerprint(Snapshot(replace(finished.game, position=finished.game.start)))


def _company(other: Seat) -> Company:
    if isinstance(other, OpponentSeat):
        return Company.OPPONENT
    return Company.KEYBOARD if isinstance(other, PersonSeat) else Company.NETWORK


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
