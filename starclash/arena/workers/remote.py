"""A job on a cluster's worker. That has many threads and other users, so no opponent but ours runs inside it."""

import socket
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import StarclashError
from ...plugins.decisions import are_alike, audition
from ...plugins.discovery import built_in
from ...plugins.faults import PAST_A_LIMIT
from ...plugins.file_watch import FileUse
from ...plugins.fingerprint import Version
from ...plugins.installed import is_installed
from ...plugins.runner import Runner
from ...plugins.sources import Entry
from ..games.referee import Job, Played, Referee
from .bundle import Bundle

_vouched_for: set[str] = set()  # the runs whose opponents have been seen to play here as they do at home


class Expected(NamedTuple):
    """How an opponent behaves on the computer that it comes from."""

    entry: Entry
    decisions: list[str]
    fails: bool

    @classmethod
    def of(cls, version: Version) -> "Expected":
        return cls(version.entry, version.fingerprint.decisions, version.fails_here)


class Returned(NamedTuple):
    games: list[Played]  # their uses are of the bundle's files, by the names that those have at home
    elsewhere: list[FileUse]  # of the worker's own files


def play_remotely(bundle: Bundle, job: Job, run: str, expected: Sequence[Expected]) -> Returned:
    runner = Runner(**job.tournament.runner.limits_when_isolated._asdict())
    if run not in _vouched_for:
        for each in expected:
            _require_same_play(bundle, each, runner)
        _vouched_for.add(run)
    returned = _play(bundle, job, runner)
    if any(map(_was_killed, returned.games)):  # as happens to every process when a computer shuts down
        return _play(bundle, job, runner)
    return returned


def _play(bundle: Bundle, job: Job, runner: Runner) -> Returned:
    with tempfile.TemporaryDirectory(prefix="starclash-") as folder, closing(Referee()) as referee:
        root = Path(folder).resolve()
        bundle.unpack(root)
        entries = tuple(bundle.moved(entry, root) for entry in job.tournament.entries)
        games = referee.play(job._replace(tournament=replace(job.tournament, entries=entries, runner=runner)))
    elsewhere = []
    for played in games:
        for showing in played.result.showings:
            showing.complaint = showing.complaint.replace(str(root), "")  # so that a traceback names the author's files
        for entrant, file_uses in played.file_uses.items():
            inside = [each for each in file_uses if Path(each.path).is_relative_to(root)]
            elsewhere += [each for each in file_uses if each not in inside and not is_installed(Path(each.path))]
            at_home = [FileUse(str(bundle.original_of(Path(path), root)), digest) for path, digest in inside]
            played.file_uses[entrant] = at_home
    return Returned(games, elsewhere)


def _was_killed(played: Played) -> bool:
    return any(showing.complaint.startswith("was killed by signal") for showing in played.result.showings)


def _require_same_play(bundle: Bundle, expected: Expected, runner: Runner) -> None:
    """Or a missing library or file would be scored as the opponent's own failing."""
    entry, here = expected.entry, f"the worker on {socket.gethostname()}"
    if entry.source.built_in:
        if built_in().labelled(entry.label) != entry:
            raise StarclashError(f"{here} has another revision of {entry.name}: install one release everywhere")
        return
    with tempfile.TemporaryDirectory(prefix="starclash-") as folder:
        root = Path(folder).resolve()
        bundle.unpack(root)
        heard = audition(bundle.moved(entry, root), runner.limits)
    advice = "Install its libraries there, and give --send for any hidden or other file that it needs"
    if heard.fault and heard.fault.kind not in PAST_A_LIMIT and not expected.fails:
        trouble = f"{heard.fault}\n{heard.fault.detail}".replace(str(root), "").rstrip()
        raise StarclashError(f"{entry.name} plays here, but for {here} it {trouble}\n{advice}")
    if not are_alike(heard.decisions, expected.decisions):
        raise StarclashError(f"{entry.name} gives other orders for {here} than it does here. {advice}")
