"""A league's roster.toml: who plays, and by which settings. The organiser edits it."""

from pathlib import Path
from typing import Any, NamedTuple

from ...engine.errors import StarclashError
from ...engine.setup import new_game
from ...plugins.faults import Fault
from ...plugins.programs import command_words
from ...storage import disk, folders
from ...storage.toml_fields import Section, parse
from ..league.stored_league import TITLE
from ..settings import GAMES, ArenaSettings
from .uploads import Commands

FLAGS = {
    **dict.fromkeys(("games", "depth", "max_cycles", "memory_limit"), int),
    **dict.fromkeys(("fair", "adjudicate", "gauntlet"), bool),
    **dict.fromkeys(("time_limit", "game_time"), float),
    "sectors": str,
}
_OPTIONAL = ("game_time", "memory_limit", "sectors")  # 0 or "" stands for none


class Roster(NamedTuple):
    title: str
    folder: Path
    members: list[str]
    entries: Path | None
    sizes: tuple[int, ...]
    commands: Commands
    flags: dict[str, Any]  # by the fields of ArenaSettings


def read_roster(path: Path) -> Roster:
    """Every mistake in it is told at once."""
    top = parse(disk.read(path), path)
    folder = path.parent / folders.typed_path(top.text("folder").strip())
    entries = top.text("entries").strip()
    roster = Roster(
        top.text("title").strip() or TITLE,
        folder,
        top.texts("members"),
        folder / folders.typed_path(entries) if entries else None,
        _sizes_in(top),
        _commands_in(top),
        _flags_in(top),
    )
    if len(roster.sizes) > 1 and (roster.flags["games"] or GAMES) < 2 * len(roster.sizes):
        top.mistake("games", f"must be at least {2 * len(roster.sizes)}, to play each size from both sides")
    top.finish()
    return roster


def _flags_in(top: Section) -> dict[str, Any]:
    flags: dict[str, Any] = {key: top.get(key, kind) for key, kind in FLAGS.items()}
    flags |= {key: flags[key] or None for key in _OPTIONAL}
    flags["extra"] = top.numbers("extra", 2)
    for key, value in flags.items():
        try:
            ArenaSettings(**{key: value})
        except StarclashError as error:
            top.mistake(key, str(error).partition(" ")[2])  # without the flag's name
    return flags


def _sizes_in(top: Section) -> tuple[int, ...]:
    sizes = top.one_or_more("systems", int)
    for size in sizes:
        try:
            new_game(size, seed=0)
        except StarclashError as error:
            top.mistake("systems", str(error))
    return tuple(sizes)


def _commands_in(top: Section) -> Commands:
    table = top.table("run")
    by_ending = _commands_by_ending(table) if table else {}
    return Commands(_words_in(top, "sandbox"), by_ending)


def _commands_by_ending(table: Section) -> dict[str, list[str]]:
    """A setting that was typed below the heading is left unread, and so is told as a mistake."""
    endings = set(table.keys()) - {"title", "folder", "members", "entries", "systems", "extra", "sandbox", *FLAGS}
    return {ending.lstrip("."): words for ending in endings if (words := _words_in(table, ending))}


def _words_in(section: Section, key: str) -> list[str]:
    command = section.text(key).strip()
    try:
        return command_words(command) if command else []
    except Fault as fault:
        section.mistake(key, str(fault))
        return []
