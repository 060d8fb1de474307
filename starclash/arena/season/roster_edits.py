"""Noting in a league's roster what the command line gives, so that it need not be given again."""

from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import Any

from ...plugins.discovery import built_in
from ...shell import command
from ...snapshot.seats import is_opponent_label
from ...storage import disk
from ...storage.decoding import decoded
from ...storage.disk import BadFile
from ...storage.toml_text import editable, toml_text, with_lawful_spaces
from ...text import storable
from ..league.folder import League
from ..league.stored_league import Terms
from ..settings import GAMES, ArenaSettings
from .roster import FLAGS, read_roster

Values = dict[str, Any]  # by the roster's keys


def note_a_named_run(league: League, specs: Sequence[str], settings: ArenaSettings) -> None:
    """So that `--out` alone repeats it."""
    values: Values = {"games": GAMES, "sectors": "", "gauntlet": False}
    if not league.private.roster.exists():
        values |= {"game_time": 0, "memory_limit": 0}
    values |= _flags_given(settings) | _values_of(league.stored.rounds[-1].terms)
    _note(league.private.roster, values | _members(specs))


def note_a_seasons_run(league: League, specs: Sequence[str], settings: ArenaSettings) -> None:
    path, values = league.private.roster, _flags_given(settings)
    if path.exists():
        read_roster(path)  # for its mistakes, before it is edited
    elif league.stored.rounds:
        values = _values_of_a_stranger(league, needs_members=not settings.entries) | values
    else:
        values |= _members([])
    _note(path, values | _members(specs) if specs else values)


def _members(specs: Sequence[str]) -> Values:
    return {"folder": str(Path.cwd()), "members": list(specs)}


def _flags_given(settings: ArenaSettings) -> Values:
    """A path among them must not depend on the current folder."""
    unset = ArenaSettings()
    given = {
        key: kind(value) for key, kind in FLAGS.items() if (value := getattr(settings, key)) != getattr(unset, key)
    }
    if settings.systems is not None:
        given["systems"] = [int(settings.systems)]
    if settings.extra is not None:
        given["extra"] = list(map(int, settings.extra))
    if settings.sectors and Path(settings.sectors).exists():
        given["sectors"] = str(Path(settings.sectors).absolute())
    if settings.entries:
        given["entries"] = str(Path(settings.entries).absolute())
    return given


def _values_of(terms: Terms) -> Values:
    keys = "depth", "fair", "max_cycles", "adjudicate"
    return {key: getattr(terms, key) for key in keys} | {"systems": list(terms.systems), "extra": list(terms.extra)}


def _values_of_a_stranger(league: League, *, needs_members: bool) -> Values:
    """For a league from elsewhere, or of format 1. Its folder may name built-in opponents, and nothing else."""
    stored, latest = league.stored, league.stored.rounds[-1]
    names = [stored.members[number].name for number in latest.roll_calls[-1].members]
    ours = [name for name in names if is_opponent_label(name) and built_in().labelled(name)]
    if needs_members and (ours != names or latest.terms.sectors):
        how = command("arena", "OPPONENT", "...", "--out", league.folder)
        advice = f"To begin one, give --entries, or name its members: {how}"
        raise BadFile(league.folder, f"this computer has no roster for it. {advice}")
    numbers = [result.fixture.number for result in league.games.results() if result.round == len(stored.rounds)]
    games = 1 + max(numbers) if numbers else GAMES
    return _values_of(latest.terms) | {"title": stored.title, "members": ours, "games": games}


def _note(path: Path, values: Values) -> None:
    """Its comments and its other values are kept. One that is not there is begun."""
    if path.exists():
        text = with_lawful_spaces(decoded(disk.read(path)))
    else:
        text = resources.files(__package__).joinpath("roster.toml").read_text("utf-8")
    document = editable(text)
    spellings = {written.strip().lower(): written for written in document}
    spelt = {spellings.get(key, key): value for key, value in values.items()}
    changed = {key: value for key, value in spelt.items() if document.get(key) != value}
    if changed or not path.exists():
        document.update(changed)
        disk.write(path, storable(toml_text(document, text)).encode())
