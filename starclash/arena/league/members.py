"""A league's members: each is one version of one opponent, and keeps its games for good."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ...plugins.fingerprint import Fingerprint, Version
from ..first_formats import completed


@dataclass(eq=False)
class Member:
    label: str  # when it joined
    name: str  # with its options
    place: int  # decides its sectors. A new version takes the last one's
    fingerprint: Fingerprint
    retired: bool = False  # its games are never used again

    def difference_from(self, version: Version) -> str | None:
        return version.difference_from(completed(self.fingerprint, version))


def enrol(
    members: list[Member], versions: Sequence[Version], labels: Sequence[str], afresh: Collection[int]
) -> tuple[list[Member], list[str]]:
    """Each entrant's member, added to `members` if need be; and news of those that have changed."""
    enrolled: dict[int, Member] = {}
    for entrant, version in enumerate(versions):
        unclaimed = [member for member in members if member not in enrolled.values()]
        if known := _still_the_same(unclaimed, version, labels[entrant]):
            enrolled[entrant] = known
    news = []
    for entrant, (version, label) in enumerate(zip(versions, labels)):
        known = enrolled.get(entrant)
        if known and entrant not in afresh:
            version.go_on_from(completed(known.fingerprint, version))
            known.name, known.fingerprint = version.entry.label, version.fingerprint
            continue
        if known:
            known.retired = True
            place = known.place
        elif last := _last_version(members, label, taken={member.place for member in enrolled.values()}):
            place = last.place
            news.append(f"{label}{last.difference_from(version) or ' has changed'}, so its games are played again.")
        else:
            place = 1 + max((member.place for member in members), default=-1)
        enrolled[entrant] = Member(label, version.entry.label, place, version.fingerprint)
        members.append(enrolled[entrant])
    return [enrolled[entrant] for entrant in range(len(versions))], news


def _still_the_same(members: Sequence[Member], version: Version, label: str) -> Member | None:
    """One that had this label comes first, since an opponent may be entered twice."""
    namesakes = [member for member in members if member.name in (version.entry.label, label) and not member.retired]
    namesakes.sort(key=lambda member: member.label != label)
    return next((member for member in namesakes if not member.difference_from(version)), None)


def _last_version(members: Sequence[Member], label: str, taken: Collection[int]) -> Member | None:
    return next((member for member in reversed(members) if member.label == label and member.place not in taken), None)
