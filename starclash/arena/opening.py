"""Making a contest of what the user asked for: a passing tournament, a league of named opponents, or a season."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from dataclasses import replace
from pathlib import Path

from ..engine.errors import StarclashError
from ..plugins.discovery import built_in
from ..shell import command
from ..snapshot.seats import is_opponent_label
from ..storage.disk import BadFile
from ..text import plural
from .contest import Contest, LeagueContest
from .entrants import Entrants, named_entrants
from .league.folder import League, opened
from .league.stored_league import Terms, is_a_league
from .listener import Listener
from .season.admission import Admission
from .season.roster import Roster, Values, given_in, note_in_roster, read_roster
from .settings import ArenaSettings


@contextmanager
def contest_of(
    specs: Sequence[str], settings: ArenaSettings, listener: Listener, folders: Mapping[str, str] = {}
) -> Iterator[Contest]:
    """`folders` gives the folder of its own files, for any spec that only stands for a class."""
    if not settings.out:
        yield Contest(named_entrants(specs, settings, folders), settings, listener)
    elif specs and not settings.entries:
        entrants = named_entrants(specs, settings, folders)
        with opened(Path(settings.out)) as league:
            yield _league_of_those_named(league, entrants, settings, listener)
    else:
        with _season(Path(settings.out).absolute(), specs, settings, listener) as contest:
            yield contest


def _league_of_those_named(league: League, entrants: Entrants, settings: ArenaSettings, listener: Listener) -> Contest:
    path = league.private.roster
    before = read_roster(path) if path.exists() else None
    if before and before.entries:
        raise BadFile(league.folder, f"this league takes uploads: name no opponents, and edit its roster, {path}")
    contest = LeagueContest(entrants, settings, listener)
    league.note_refusals([])
    contest.enter(league, is_a_season=False)
    values: Values = {} if before else {"game_time": 0, "memory_limit": 0}
    values |= _values_of(league.stored.rounds[-1].terms) | {"sectors": "", "gauntlet": False} | given_in(settings)
    note_in_roster(path, values | {"folder": str(Path.cwd()), "members": [*entrants.specs, *entrants.left_out]})
    return contest


@contextmanager
def _season(folder: Path, specs: Sequence[str], settings: ArenaSettings, listener: Listener) -> Iterator[Contest]:
    if not is_a_league(folder) and not settings.entries:
        raise BadFile(folder, "there is no league here yet: name its opponents, or give --entries FOLDER")
    with opened(folder) as league:
        roster = _roster_for(league, specs, settings)
        settings = replace(
            settings,
            **roster.flags,
            seed=None if league.stored.rounds else settings.seed,  # or later sectors could be foreseen
            send=[Path(os.fspath(path)).expanduser().absolute() for path in settings.send],
        )
        with chdir(roster.folder):
            contest = LeagueContest(_admitted(league, roster, settings), settings, listener, roster.sizes)
            contest.enter(league, is_a_season=True)
            yield contest


def _roster_for(league: League, specs: Sequence[str], settings: ArenaSettings) -> Roster:
    """With what the command line adds to it."""
    path, values = league.private.roster, given_in(settings)
    if specs or (not league.stored.rounds and not path.exists()):
        values |= {"folder": str(Path.cwd()), "members": list(specs)}
    if league.stored.rounds and not path.exists():
        values = _roster_of_a_stranger(league, has_members=bool(specs)) | values
    if "entries" in values:
        _check_entries(Path(values["entries"]), league, "--entries")
    if path.exists():
        read_roster(path)  # for its mistakes, before it is edited
    league.store()
    note_in_roster(path, values)
    roster = read_roster(path)
    if not roster.folder.is_dir():
        raise BadFile(path, f"folder: there is no folder {roster.folder}")
    if roster.entries:
        _check_entries(roster.entries, league, f"{path}: entries")
    return roster


def _roster_of_a_stranger(league: League, *, has_members: bool) -> Values:
    """For a league from elsewhere, or of format 1. Its folder may name built-in opponents, and nothing else."""
    latest = league.stored.rounds[-1]
    names = [league.stored.members[number].name for number in latest.roll_calls[-1].members]
    are_built_in = all(is_opponent_label(name) and built_in().labelled(name) for name in names)
    if not has_members and (not are_built_in or latest.terms.sectors):
        how = command("arena", "OPPONENT", "...", "--out", league.folder)
        raise BadFile(
            league.folder, f"this computer has no roster for the league. To begin one, name its members: {how}"
        )
    numbers = [result.fixture.number for result in league.games.results() if result.round == len(league.stored.rounds)]
    values = _values_of(latest.terms) | {"title": league.stored.title, "members": names}
    return values | {"games": 1 + max(numbers)} if numbers else values


def _values_of(terms: Terms) -> Values:
    keys = "depth", "fair", "max_cycles", "adjudicate"
    return {key: getattr(terms, key) for key in keys} | {"systems": list(terms.systems), "extra": list(terms.extra)}


def _check_entries(entries: Path, league: League, where: str) -> None:
    if entries.resolve().is_relative_to(league.folder.resolve()):
        raise StarclashError(f"{where}: the league's folder is for publishing, so keep the uploads outside it")
    if not entries.is_dir():
        raise StarclashError(f"{where}: there is no folder {entries}")


def _admitted(league: League, roster: Roster, settings: ArenaSettings) -> Entrants:
    try:
        admission = Admission(league, roster, settings.runner)
    except StarclashError as error:
        raise BadFile(league.private.roster, str(error)) from None
    league.stored.title = roster.title
    league.note_refusals(admission.refusals)
    league.store()
    entrants = admission.entrants
    if len(entrants.entries) < 2:
        reasons = "".join(f"\n{name} is left out: {reason}" for name, reason in entrants.left_out.items())
        count = plural(len(entrants.entries), "member")
        raise StarclashError(f"a round needs two, and {count} can play. The roster is {league.private.roster}{reasons}")
    return entrants
