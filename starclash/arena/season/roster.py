"""A league's roster.toml: who plays, and by which settings. The organiser edits it."""

import os
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import Any, NamedTuple

from ...engine.errors import StarclashError
from ...engine.setup import new_game
from ...plugins.faults import Fault
from ...plugins.programs import command_words
from ...storage import disk, folders
from ...storage.decoding import decoded
from ...storage.toml_fields import Section, parse
from ...storage.toml_text import editable, toml_text, with_lawful_spaces
from ...text import storable
from ..league.stored_league import TITLE
from ..settings import ArenaSettings
from .uploads import Commands

Values = dict[str, Any]  # by the roster's keys

_FLAGS = {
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
    flags: Values  # by the fields of ArenaSettings


def read_roster(path: Path) -> Roster:
    """Every mistake in it is told at once."""
    top = parse(disk.read(path), path)
    folder = path.parent / folders.typed_path(top.text("folder").strip())
    entries = top.text("entries").strip()
    roster = Roster(
        top.text("title", TITLE).strip(),
        folder,
        top.texts("members"),
        folder / folders.typed_path(entries) if entries else None,
        _sizes_in(top),
        _commands_in(top),
        _flags_in(top),
    )
    top.finish()
    return roster


def note_in_roster(path: Path, values: Mapping[str, Any]) -> None:
    """Its comments and its other values are kept. One that is not there is begun."""
    if path.exists():
        text = with_lawful_spaces(decoded(disk.read(path)))
    else:
        text = resources.files(__package__).joinpath("roster.toml").read_text("utf-8")
    document = editable(text)
    spellings = {written.strip().lower(): written for written in document}
    changed = {key: value for key, value in values.items() if document.get(spellings.get(key, key)) != value}
    if changed or not path.exists():
        document.update({spellings.get(key, key): value for key, value in changed.items()})
        disk.write(path, storable(toml_text(document, text)).encode())


def given_in(settings: ArenaSettings) -> Values:
    """The flags that a roster remembers. A path among them must not depend on the current folder."""
    unset = ArenaSettings()
    given = {key: kind(getattr(settings, key)) for key, kind in _FLAGS.items() if _differ(settings, unset, key)}
    if settings.systems is not None:
        given["systems"] = [int(settings.systems)]
    if settings.extra is not None:
        given["extra"] = list(map(int, settings.extra))
    if settings.sectors and Path(settings.sectors).exists():
        given["sectors"] = str(Path(settings.sectors).absolute())
    if settings.entries:
        given["entries"] = str(folders.typed_path(os.fspath(settings.entries)).absolute())
    return given


def _differ(settings: ArenaSettings, other: ArenaSettings, key: str) -> bool:
    return bool(getattr(settings, key) != getattr(other, key))


def _flags_in(top: Section) -> Values:
    flags: Values = {key: top.get(key, kind) for key, kind in _FLAGS.items()}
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
    by_ending = {key.lstrip("."): _words_in(table, key) for key in table.keys()} if table else {}  # noqa: SIM118
    return Commands(_words_in(top, "sandbox"), {ending: words for ending, words in by_ending.items() if words})


def _words_in(section: Section, key: str) -> list[str]:
    command = section.text(key).strip()
    try:
        return command_words(command) if command else []
    except Fault as fault:
        section.mistake(key, str(fault))
        return []
