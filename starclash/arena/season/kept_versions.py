"""A copy of each version of a league's members, which can be seated again.

An upload's copy is the upload. Any other member's is a bundle of the files that it was seen to use, as for a cluster.
"""

import re
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

import msgspec

from ...engine.errors import StarclashError
from ...plugins.digests import digest_of_bytes
from ...plugins.discovery import Catalogue, offered_by
from ...plugins.fingerprint import Version
from ...plugins.installed import is_installed
from ...plugins.programs import command_from, command_words, folder_of_program
from ...plugins.runner import Runner
from ...plugins.sources import Entry, Source
from ...snapshot.seats import name_in
from ...storage import folders
from ...storage.disk import BadFile
from ...text import folded, suggestion
from ..json_files import DAMAGE, read_json, write_json
from ..league.folder import League
from ..league.members import Member
from ..league.stored_league import is_a_league
from ..workers.bundle import Bundle, Packer
from .roster import read_roster
from .uploads import Commands, Upload, scratch_folder

_SPEC = re.compile(r"(?!exec:)(?P<league>.+)[/\\](?P<name>[^/\\]+?)(?:@(?P<when>\d{1,9}|\d{4}-\d\d-\d\d))?")
_UPLOAD, _FILES, _SEATING = "upload", "files", "seating.json"


class _Seating(msgspec.Struct):
    """How a bundle's files are played."""

    format: int
    kind: Literal["file", "exec"]
    target: str
    name: str
    options: str
    files: list[str]
    folders: list[str]
    working_folder: str
    import_path: list[str]


class KeptVersions:
    def __init__(self, league: League) -> None:
        self._private = league.private

    def has(self, member: Member) -> bool:
        return self._folder_of(member).exists()

    def is_an_upload(self, member: Member) -> bool:
        return (self._folder_of(member) / _UPLOAD).exists()

    def keep_upload(self, name: str, upload: Upload) -> None:
        folder = self._private.copy_of(name, upload.digest)
        if not folder.exists():
            _fill(folder, lambda draft: upload.unpack(draft / _UPLOAD))

    def keep(self, member: Member, version: Version) -> None:
        """Its games may show more of its files, so this is called again after them."""
        source, folder = version.entry.source, self._folder_of(member)
        if source.kind == "module" or source.sealed:
            return
        if version.is_program and not folder_of_program(source.target):
            raise StarclashError("its command names none of its files")
        own = {path: digest for path, digest in version.files().items() if path.is_file() and not is_installed(path)}
        if folder.exists() and set(map(str, own)) <= set(_seating_in(folder).files):
            return
        bundle = Packer([version], list(own)).bundle()
        if any(digest_of_bytes(bundle.files[str(path)].content) != digest for path, digest in own.items()):
            raise StarclashError("its files have changed since it was entered")
        seating = _Seating(
            2,
            source.kind,
            _runnable_anywhere(source.target) if version.is_program else source.target,
            version.entry.name,
            version.entry.options,
            list(bundle.files),
            bundle.folders,
            bundle.working_folder,
            bundle.import_path,
        )

        def write(draft: Path) -> None:
            bundle.unpack(draft / _FILES)
            write_json(draft / _SEATING, seating)

        _fill(folder, write)

    def entry(self, member: Member, runner: Runner) -> Entry:
        """It plays from a copy of the copy."""
        if not self.is_an_upload(member):
            return self._bundled_entry(member, runner)
        (path,) = folders.listing(self._folder_of(member) / _UPLOAD)
        return entry_of_upload(member.label, Upload.at(path), read_roster(self._private.roster).commands, runner)

    def _bundled_entry(self, member: Member, runner: Runner) -> Entry:
        seating, root = _seating_in(self._folder_of(member)), scratch_folder()
        bundle = Bundle({}, seating.folders, seating.working_folder, seating.import_path)
        bundle = bundle.with_files_under(self._folder_of(member) / _FILES, seating.files)
        bundle.unpack(root)
        source = Source(seating.kind, seating.target, f"{member.label}@{member.version}", sealed=member.copy_id)
        offered = offered_by(bundle.moved(Entry(seating.name, "", source), root).source, runner)
        entry = Catalogue(offered, []).named(seating.name) or offered[0]
        return entry._replace(options=seating.options)

    def _folder_of(self, member: Member) -> Path:
        return self._private.copy_of(member.label, member.copy_id)


def entry_of_upload(name: str, upload: Upload, commands: Commands, runner: Runner) -> Entry:
    """The first opponent that it offers, under the upload's name."""
    return offered_by(upload.source(commands), runner)[0]._replace(alias=name)


def spec_of(member: Member, league: League) -> str:
    return f"{league.folder / member.label}@{member.version}"


def names_a_kept_version(spec: str) -> bool:
    found = _SPEC.fullmatch(spec)
    return bool(found and is_a_league(folders.typed_path(found["league"])) and not Path(spec).exists())


def kept_entry(spec: str, runner: Runner) -> Entry:
    """For LEAGUE/NAME, which is the version that played last, LEAGUE/NAME@NUMBER or LEAGUE/NAME@DATE."""
    found = _SPEC.fullmatch(spec)
    assert found
    league = League(folders.typed_path(found["league"]))
    versions = [member for member in league.latest_members() if folded(member.label) == folded(found["name"])]
    if not versions:
        advice = suggestion(found["name"], {member.label for member in league.stored.members})
        raise StarclashError(f"{spec}: that league has no such member; {advice}")
    if not (member := _version_at(found["when"], versions)):
        listed = sorted({(each.version, each.date or "an unknown date") for each in versions})
        raise StarclashError(f"{spec}: its versions are {', '.join(f'{number} of {date}' for number, date in listed)}")
    if not KeptVersions(league).has(member):
        raise StarclashError(f"{spec}: no copy of that version is kept on this computer")
    return KeptVersions(league).entry(member, runner)._replace(alias=f"{name_in(member.label)[:28]}@{member.version}")


def _version_at(when: str | None, versions: Iterable[Member]) -> Member | None:
    if when is None:
        return next(iter(versions))
    if when.isdecimal():
        return next((member for member in versions if member.version == int(when)), None)
    by_then = [member for member in versions if (member.date or "") <= when]
    return max(by_then, key=lambda member: member.version, default=None)


def _runnable_anywhere(command: str) -> str:
    """An interpreter is not copied, so it is named by its whole path."""
    program, *rest = command_words(command)
    path = Path(program).absolute()
    return command_from([str(path) if path.exists() and is_installed(path) else program, *rest])


def _seating_in(folder: Path) -> _Seating:
    try:
        return read_json(folder / _SEATING, _Seating)
    except DAMAGE:
        raise BadFile(folder / _SEATING, "the file is damaged: remove its folder") from None


def _fill(folder: Path, write: Callable[[Path], object]) -> None:
    """Beside it first, so that no kill leaves half a version."""
    draft = folder.with_name(f".{folder.name}")
    shutil.rmtree(draft, ignore_errors=True)
    write(draft)
    shutil.rmtree(folder, ignore_errors=True)
    draft.rename(folder)
