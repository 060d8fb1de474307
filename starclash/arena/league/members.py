"""A league's members: each is one version of one opponent, and keeps its games for good."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...plugins.sources import Entry
from ..needs import Needs, changes, needs_of


@dataclass(eq=False)
class Member:
    label: str  # when it joined
    digest: str
    needs: Needs | None  # None in a folder from the first release
    name: str  # with its options
    place: int  # decides its sectors. A new version takes the last one's

    def is_still(self, now: "Member") -> bool:
        is_namesake = self.name == now.name or (self.needs is None and self.label == now.label)
        return is_namesake and self.digest == now.digest and not self.change_in(now)

    def change_in(self, now: "Member") -> str | None:
        return next(iter(changes(self.needs, now.needs)), None) if self.needs and now.needs else None


def enrol(members: list[Member], entries: Sequence[Entry], labels: Sequence[str]) -> tuple[list[Member], list[str]]:
    """Each entry's member, added to `members` if need be; and news of those that have changed."""
    applicants = [
        Member(label, _digest(entry), needs_of(entry), entry.label, 0) for entry, label in zip(entries, labels)
    ]
    enrolled: dict[Member, Member] = {}
    for applicant in applicants:
        unclaimed = [member for member in members if member not in enrolled.values()]
        if known := next((member for member in unclaimed if member.is_still(applicant)), None):
            known.name, known.needs = applicant.name, applicant.needs if known.needs is None else known.needs
            enrolled[applicant] = known
    news = []
    for newcomer in [applicant for applicant in applicants if applicant not in enrolled]:
        taken = {member.place for member in enrolled.values()}
        versions = [member for member in members if member.label == newcomer.label and member.place not in taken]
        if versions:
            newcomer.place = versions[-1].place
            change = versions[-1].change_in(newcomer) or "code"
            news.append(f"{newcomer.label}'s {change} has changed, so its games are played again.")
        else:
            newcomer.place = 1 + max((member.place for member in members), default=-1)
        members.append(newcomer)
        enrolled[newcomer] = newcomer
    return [enrolled[applicant] for applicant in applicants], news


def _digest(entry: Entry) -> str:
    """Of a plugin's own code and nets. It is all that a folder from the first release can be checked by."""
    if entry.source.kind != "file":
        return ""
    path = Path(entry.source.target)
    files = sorted([*path.rglob("*.py"), *path.rglob("*.clashnet")]) if path.is_dir() else [path]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
