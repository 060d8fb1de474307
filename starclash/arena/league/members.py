"""A league's members: each is one version of one opponent, and keeps its games for good."""

import os
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from ...plugins.fingerprint import Fingerprint, Version
from ..first_formats import completed

Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]  # it goes into the names of private files


class Member(Struct, kw_only=True, eq=False, omit_defaults=True):
    id: Id
    label: str  # when it joined
    name: str  # with its options
    place: int  # decides its sectors. A new version takes the last one's
    version: int  # among those of its label, from 1
    date: str | None  # when it joined
    copy_id: Id  # of its kept files, which it shares with any member that has the same
    retired: bool  # its games are never used again
    digest: str = ""  # of its fingerprint, by which it may be known where the private folder is not
    # These two name paths and commands, so they are stored in the private folder.
    fingerprint: Fingerprint | None = None
    spec: str = ""  # the words that asked for it

    def difference_from(self, version: Version) -> str | None:
        """In words that follow its name."""
        if sealed := version.entry.source.sealed:
            return None if sealed == self.copy_id else " has a new version"
        earlier = self._earlier(version)
        return version.difference_from(earlier) if earlier else " is not known to be the same on this computer"

    def has_the_files_of(self, version: Version) -> bool:
        if sealed := version.entry.source.sealed:
            return sealed == self.copy_id
        earlier = self._earlier(version)
        return earlier is not None and not version.difference_in_files(earlier)

    def go_on_as(self, version: Version) -> None:
        """From now on its fingerprint grows with the version's."""
        if version.entry.source.sealed:
            return
        if earlier := self._earlier(version):
            version.go_on_from(earlier)
        self.name, self.fingerprint = version.entry.label, version.fingerprint

    def _earlier(self, version: Version) -> Fingerprint | None:
        if self.fingerprint:
            return completed(self.fingerprint, version)
        return version.fingerprint if version.fingerprint.digest == self.digest else None


def new_id() -> str:
    return os.urandom(8).hex()


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def enrol(
    members: list[Member], versions: Sequence[Version], labels: Sequence[str], afresh: Collection[int]
) -> tuple[list[Member], list[str]]:
    """Each entrant's member, added to `members` if need be; and how each that is a new version differs."""
    enrolled: dict[int, Member] = {}
    for entrant, version in enumerate(versions):
        unclaimed = [member for member in members if member not in enrolled.values()]
        if known := _still_the_same(unclaimed, version, labels[entrant]):
            enrolled[entrant] = known
    changes = []
    for entrant, (version, label) in enumerate(zip(versions, labels)):
        known = enrolled.get(entrant)
        if known and entrant not in afresh:
            known.go_on_as(version)
            continue
        if known:
            known.retired = True
            place = known.place
        elif last := _last_version(members, label, taken={member.place for member in enrolled.values()}):
            place = last.place
            changes.append(label + (last.difference_from(version) or " has changed"))
        else:
            place = 1 + max((member.place for member in members), default=-1)
        enrolled[entrant] = _new_member(members, version, label, place)
        members.append(enrolled[entrant])
    return [enrolled[entrant] for entrant in range(len(versions))], changes


def _new_member(members: Sequence[Member], version: Version, label: str, place: int) -> Member:
    """One that only plays afresh is no new version."""
    namesakes = [member for member in members if member.label == label]
    twin = next((member for member in reversed(namesakes) if member.has_the_files_of(version)), None)
    sealed = version.entry.source.sealed
    return Member(
        id=new_id(),
        label=label,
        name=version.entry.label,
        place=place,
        version=twin.version if twin else 1 + max((member.version for member in namesakes), default=0),
        date=twin.date if twin else today(),
        copy_id=twin.copy_id if twin else sealed or new_id(),
        retired=False,
        fingerprint=None if sealed else version.fingerprint,
    )


def _still_the_same(members: Sequence[Member], version: Version, label: str) -> Member | None:
    """One that had this label comes first, since an opponent may be entered twice."""
    namesakes = [member for member in members if member.name in (version.entry.label, label) and not member.retired]
    namesakes.sort(key=lambda member: member.label != label)
    return next((member for member in namesakes if not member.difference_from(version)), None)


def _last_version(members: Sequence[Member], label: str, taken: Collection[int]) -> Member | None:
    return next((member for member in reversed(members) if member.label == label and member.place not in taken), None)
