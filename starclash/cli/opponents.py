"""`starclash opponents`: listing, starting and checking opponents."""

import re
import textwrap
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

from ..arena.checking.cases import Case, cases, cases_from
from ..arena.checking.inspection import Inspection
from ..arena.entrants import EntrantLocator
from ..arena.examples import file_name
from ..engine.errors import StarclashError
from ..flags import AN_OPPONENT, Flags, LimitFlags, RunningFlags, argument, flag
from ..plugins import discovery, new_names
from ..plugins.sources import Entry
from ..shell import command
from ..storage import disk, folders
from ..storage.files import read_snapshot, write_snapshot
from ..text import one_line, plural
from .output import say, warn
from .rerun import rerun_decision
from .shared_flags import SideFlag, cycle_flag


class NewFlags(Flags):
    name: str = argument("NAME")


class CheckFlags(SideFlag, LimitFlags):
    checked: str = argument("OPPONENT", AN_OPPONENT)
    start: Path | None = flag("FILE", "only the game in this file", name="--from", type=Path)
    cycle: int | None = cycle_flag("only this decision of that game, with the view and the memory that it had then")

    def idle(self) -> set[str]:
        return {"side"} if self.cycle is None else set()


def run(flags: RunningFlags) -> None:
    found = discovery.catalogue(flags.runner)
    room = max(len(entry.name) for entry in found.entries)
    for entry in found.entries:
        say(one_line(f"{entry.name:{room}}  {entry.summary}  [{entry.source.origin}]"))
    say(f"\nYour own go in {folders.opponents()}\nStart one with: starclash opponents new NAME")
    for source, fault in found.skipped:
        warn(f"\nSkipped {source.origin}: it {fault}\n{textwrap.indent(fault.detail, '    ')}".rstrip())


def new(flags: NewFlags) -> None:
    name = flags.name
    new_names.check_spelling(name)
    new_names.check_unclaimed(name)
    path = folders.opponents() / f"{name}.py"
    kind = re.sub(r"[-_]", "", name.title())
    if not kind.isidentifier() or kind in ("Order", "Owner", "View", "None", "True", "False"):
        kind = "Opponent"
    template = resources.files(__package__).joinpath("new_opponent.txt").read_text("utf-8")
    disk.write(path, re.sub("NAME|CLASS", lambda found: name if found[0] == "NAME" else kind, template).encode())
    say(f"Wrote {path}\nEdit it, and then:")
    say(f"  starclash opponents check {name}\n  starclash arena {name} aggressive\n  starclash play --opponent {name}")


def check(flags: CheckFlags) -> None:
    entry = EntrantLocator([flags.checked], flags.runner).locate(flags.checked)
    saved = read_snapshot(flags.start) if flags.start else None
    if flags.cycle is None:
        _inspect(flags, entry, cases_from(saved, entry.name) if saved else cases())
    elif saved:
        rerun_decision(entry, flags.runner, saved, flags.side, flags.cycle)
    else:
        raise StarclashError("--cycle is a cycle of a stored game, so it needs --from FILE")


def _inspect(flags: CheckFlags, entry: Entry, positions: Iterable[Case]) -> None:
    told: set[str] = set()
    count = 0
    for case in positions:
        findings = list(Inspection(entry, flags.runner, case).findings())
        say(f"{case.name:16} {', '.join(finding.kind for finding in findings) or 'ok'}")
        for finding in findings:
            count += 1
            path = folders.home() / "checks" / f"{file_name(entry.name)}-{case.name}-{file_name(finding.kind)}.clash"
            write_snapshot(finding.evidence, path)
            again = command("opponents", "check", flags.checked, "--from", path)
            headline, _, detail = finding.text.partition("\n")
            text = headline if detail in told else finding.text  # one traceback is enough
            told.add(detail)
            say(textwrap.indent(f"{text}\nTo reproduce it: {again}", "    "))
        if any(finding.kind in ("timeout", "game_time", "slow") for finding in findings):
            say("The other positions would take too long, and were left out.")
            break
    if count:
        advice = "Each file above also opens with starclash replay"
        raise StarclashError(f"{entry.name} has {plural(count, 'problem')}. {advice}")
    say(f"{entry.name} passes: legal, quick, repeatable, and the same after a resume.")
