"""Making a contest of what the user asked for: a passing tournament, a league of named opponents, or a season."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from dataclasses import replace
from pathlib import Path

from ..engine.errors import StarclashError
from ..storage.disk import BadFile
from .contest import Contest
from .entrants import Entrants, named_entrants
from .league.folder import League, opened
from .league.stored_league import is_a_league
from .league_contest import LeagueContest
from .listener import Listener
from .season.admission import Admission
from .season.roster import Roster, read_roster
from .season.roster_edits import note_a_named_run, note_a_seasons_run
from .settings import ArenaSettings


@contextmanager
def contest_of(
    specs: Sequence[str], settings: ArenaSettings, listener: Listener, folders: Mapping[str, str] = {}
) -> Iterator[Contest]:
    """`folders` gives the folder of its own files, for any spec that only stands for a class.

    A season's current folder is its roster's, for as long as this lasts.
    """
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
    if path.exists() and read_roster(path).entries:
        raise BadFile(league.folder, f"this league takes uploads: name no opponents, and edit its roster, {path}")
    contest = LeagueContest(entrants, settings, listener)
    league.note_refusals([])
    contest.enter(league, is_a_season=False)
    note_a_named_run(league, [*entrants.specs, *entrants.left_out], settings)
    return contest


@contextmanager
def _season(folder: Path, specs: Sequence[str], settings: ArenaSettings, listener: Listener) -> Iterator[Contest]:
    if settings.entries:
        _check_entries(Path(settings.entries), folder, "--entries")
    elif not is_a_league(folder):
        raise BadFile(folder, "there is no league here yet: name its opponents, or give --entries FOLDER")
    with opened(folder) as league:
        league.store()  # first, since only its id leads to the roster
        note_a_seasons_run(league, specs, settings)
        roster = _checked_roster(league)
        settings = replace(
            settings,
            **roster.flags,
            seed=None if league.stored.rounds else settings.seed,  # or later sectors could be foreseen
            send=[Path(path).expanduser().absolute() for path in settings.send],
        )
        with chdir(roster.folder):
            contest = LeagueContest(_admitted(league, roster, settings), settings, listener, roster.sizes)
            contest.enter(league, is_a_season=True)
            yield contest


def _checked_roster(league: League) -> Roster:
    path = league.private.roster
    roster = read_roster(path)
    if not roster.folder.is_dir():
        raise BadFile(path, f"folder: there is no folder {roster.folder}")
    if roster.entries:
        _check_entries(roster.entries, league.folder, f"{path}: entries")
    return roster


def _check_entries(entries: Path, league_folder: Path, where: str) -> None:
    if entries.resolve().is_relative_to(league_folder.resolve()):
        raise StarclashError(f"{where}: the league's folder is for publishing, so keep the uploads outside it")
    if not entries.is_dir():
        raise StarclashError(f"{where}: there is no folder {entries}")


def _admitted(league: League, roster: Roster, settings: ArenaSettings) -> Entrants:
    path = league.private.roster
    try:
        admission = Admission(league, roster, settings.runner)
    except StarclashError as error:
        raise BadFile(path, str(error)) from None
    league.stored.title = roster.title
    league.note_refusals(admission.refusals)
    league.store()
    entrants = admission.entrants
    if len(entrants.entries) < 2:
        reasons = "".join(f"\n{name} is left out: {reason}" for name, reason in entrants.left_out.items())
        raise StarclashError(f"the league is waiting for two members that can play. Its roster is {path}{reasons}")
    return entrants
