"""Who plays in a season today. A member that is broken leaves its last good version playing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...plugins.decisions import audition
from ...plugins.faults import BrokenOpponent, Fault
from ...plugins.runner import Runner
from ...plugins.sources import Entry
from ...snapshot.seats import OPPONENT_NAME_RULE, is_opponent_name
from ...text import folded, one_line, storable
from ..entrants import EntrantLocator, Entrants
from ..games.discretion import public_cause, public_name
from ..league.folder import League
from ..league.members import Member, today
from ..league.stored_league import Refusal
from .kept_versions import KeptVersions, entry_of_upload
from .roster import Roster
from .uploads import Refused, Upload, name_of, uploads_in


class Admission:
    """`refusals` are for anyone to see, and `entrants` has the same for the organiser, in full."""

    def __init__(self, league: League, roster: Roster, runner: Runner) -> None:
        self._roster, self._runner = roster, runner
        self._kept = KeptVersions(league)
        self._earlier = [member for member in league.latest_members() if self._kept.has(member)]
        self.entrants = Entrants([], [], {}, {})
        self.refusals: list[Refusal] = []
        locator = EntrantLocator(roster.members, runner)
        for spec in roster.members:
            self._admit_listed(spec, partial(locator.locate, spec))
        listed_names = {folded(entry.label) for entry in self.entrants.entries}
        for paths in uploads_in(roster.entries) if roster.entries else []:
            self._admit_upload(paths, listed_names)

    def _admit_listed(self, spec: str, locate: Callable[[], Entry]) -> None:
        """With no good version to stand in, one that starts plays as it is."""
        earlier = [member for member in self._earlier if member.spec == spec and not self._kept.is_an_upload(member)]
        entry = None
        try:
            entry = _started(locate)
            if earlier and not entry.source.sealed:
                self._try_out(entry)
            self._enter(spec, entry)
        except Refused as refusal:
            stand_in = self._last_good(earlier)
            if entry and not stand_in:
                self._enter(spec, entry)
            else:
                self._refuse(spec, earlier[0].label if earlier else public_name(spec), refusal, stand_in)

    def _admit_upload(self, paths: Sequence[Path], listed_names: set[str]) -> None:
        name = name_of(paths[0])
        earlier = [
            each for each in self._earlier if folded(each.label) == folded(name) and self._kept.is_an_upload(each)
        ]
        name = earlier[0].label if earlier else name
        if folded(name) in listed_names:
            self._refuse(name, name, Refused("has the name of another member"), None)
            return
        try:
            upload = _only_upload(name, paths)
            entry = _started(partial(entry_of_upload, name, upload, self._roster.commands, self._runner))
            if all(member.copy_id != upload.digest for member in earlier):
                self._try_out(entry)
            self._kept.keep_upload(name, upload)
            self._enter(name, entry)
        except Refused as refusal:
            self._refuse(name, name, refusal, self._last_good(earlier))

    def _last_good(self, earlier: Sequence[Member]) -> tuple[Member, Entry] | None:
        for member in earlier:
            with suppress(Refused):
                entry = _started(partial(self._kept.entry, member, self._runner))
                if not self._kept.is_an_upload(member):  # which was tried when it came
                    self._try_out(entry)
                return member, entry
        return None

    def _try_out(self, entry: Entry) -> None:
        if fault := audition(entry, self._runner.limits).fault:
            raise _refusal("failed its trial game", fault)

    def _enter(self, spec: str, entry: Entry) -> None:
        self.entrants.specs.append(spec)
        self.entrants.entries.append(entry)

    def _refuse(self, spec: str, name: str, refusal: Refused, stand_in: tuple[Member, Entry] | None) -> None:
        name = one_line(storable(name))[:60]
        if not stand_in:
            self.entrants.left_out[name] = f"it {refusal}"
            self.refusals.append(Refusal(name, today(), refusal.cause))
            return
        member, entry = stand_in
        self._enter(spec, entry)
        self.entrants.refused[name] = f"plays as version {member.version}, since its new one {refusal}"
        self.refusals.append(Refusal(name, today(), refusal.cause, member.version))


def _only_upload(name: str, paths: Sequence[Path]) -> Upload:
    if not is_opponent_name(name):
        raise Refused(f"needs another name: {OPPONENT_NAME_RULE}")
    if len(paths) > 1:
        raise Refused("shares its name with another file there")
    return Upload.at(paths[0])


def _started(locate: Callable[[], Entry]) -> Entry:
    try:
        return locate()
    except BrokenOpponent as error:
        raise _refusal("could not be started", error.fault) from None


def _refusal(what: str, fault: Fault) -> Refused:
    return Refused(f"{what}: it {public_cause(fault.kind, str(fault))}", f"{what}: it {fault}\n{fault.detail}".rstrip())
