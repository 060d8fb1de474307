"""The migration for games that were played in this user folder before their progress was noted."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from ...engine.errors import StarclashError
from ...engine.replaying import replayed
from ...snapshot.seats import RETRY
from ...snapshot.snapshot import Snapshot
from ...storage import binary, disk, folders, furthest_cycles, service
from ...storage.saves import AUTOSAVE, lock_named
from .entries import enter, start_of
from .logbook import advanced, digest_of


def carry_over() -> None:
    """Once, and before any game takes a lock, so that no file that is copied in later can pass for the player's."""
    done = furthest_cycles.folder() / ".carried-over"
    if done.exists():
        return
    games: list[tuple[Snapshot, Path]] = []
    for path in filter(_was_played_here, [*folders.listing(folders.saves()), *folders.listing(folders.older_saves())]):
        with suppress(StarclashError):  # the list of saves says what is wrong with a damaged one
            games.append((binary.decode(disk.read(path), path), path))
    for snapshot, path in sorted(games, key=_furthest_first):
        with suppress(StarclashError):
            _carry_over(snapshot, path)
    with suppress(StarclashError):  # where nothing can be written, nothing can be rated either
        disk.write(done, b"done")


def _was_played_here(path: Path) -> bool:
    """A game leaves its autosave's lock behind, except on Windows."""
    return path.match(f"{AUTOSAVE}*.clash") and (os.name == "nt" or Path(lock_named(path.stem).lock_file).exists())


def _furthest_first(saved: tuple[Snapshot, Path]) -> tuple[int, int, bool]:
    snapshot, _ = saved
    return -len(snapshot.game.turns), -len(snapshot.seats[snapshot.player_side].aids), not snapshot.game.outcome


def _carry_over(snapshot: Snapshot, path: Path) -> None:
    start = start_of(snapshot)
    before = furthest_cycles.read_progress(start)
    if not snapshot.humans or digest_of(snapshot.game) in before.reached:
        return
    reached = tuple(dict.fromkeys([*before.reached, *map(digest_of, replayed(snapshot.game))]))
    has_branched = before.latest and not snapshot.scenario.identity
    after = advanced(before, snapshot, {RETRY} if has_branched else set())
    if snapshot.game.outcome and not service.served_from(start):  # a kill forestalled its entry
        enter(snapshot, binary.heading(disk.read(path), path).played_at or max(0, path.stat().st_mtime), after.stake)
    furthest_cycles.write_progress(start, structs.replace(after, reached=reached, autosave=path.name))
