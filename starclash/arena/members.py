"""A league's members: each is one version of one opponent, and keeps its games for good."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..plugins.revisions import dependencies, digest_of_text, revision_of
from ..plugins.sources import Entry

SETTINGS, RESULTS = "tournament.json", "results.jsonl"
_CODE = (".py", ".js", ".clashnet")


@dataclass(eq=False)
class Member:
    label: str  # when it joined
    digest: str
    needs: dict[str, str] | None  # the digest of all that it depends on; None in a folder from the first release
    name: str  # with its options
    place: int  # decides its sectors. A new version takes the last one's

    def is_still(self, now: "Member") -> bool:
        is_namesake = self.name == now.name or (self.needs is None and self.label == now.label)
        return is_namesake and self.digest == now.digest and not self.change_in(now)

    def change_in(self, now: "Member") -> str | None:
        needs = now.needs or {}
        return next((need for need, digest in (self.needs or {}).items() if needs.get(need) != digest), None)

    def forget_outputs(self, entry: Entry) -> None:
        """A data file that has changed while the games ran is its output, and nothing that it needs."""
        now, needs = _needs(entry), self.needs or {}
        self.needs = {need: each for need, each in needs.items() if now.get(need) == each or need.endswith(_CODE)}


def enrol(members: list[Member], entries: Sequence[Entry], labels: Sequence[str]) -> tuple[list[Member], list[str]]:
    """Each entry's member, added to `members` if need be; and news of those that have changed."""
    applicants = [Member(label, _digest(entry), _needs(entry), entry.label, 0) for entry, label in zip(entries, labels)]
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


def _needs(entry: Entry) -> dict[str, str]:
    if entry.source.built_in:
        return {"revision": revision_of(entry)}
    needs = {"command": digest_of_text(entry.source.target)} if entry.source.kind == "exec" else {}
    for path, digest in sorted(dependencies(entry).items()):
        if path.name not in (SETTINGS, RESULTS):
            needs[path.name] = needs.get(path.name, "") + digest
    return needs


def _digest(entry: Entry) -> str:
    """Of a plugin's own code and nets. It is all that a folder from the first release can be checked by."""
    if entry.source.kind != "file":
        return ""
    path = Path(entry.source.target)
    files = sorted([*path.rglob("*.py"), *path.rglob("*.clashnet")]) if path.is_dir() else [path]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
