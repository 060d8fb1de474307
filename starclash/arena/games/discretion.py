"""What anyone may be shown of a game: no path on this computer, no command, and none of an entrant's code."""

import builtins
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from msgspec import structs

from ...plugins.digests import digest_of_text
from ...plugins.faults import PAST_A_LIMIT
from ...snapshot.seats import LogEntry, OpponentSeat, Seat
from ...snapshot.snapshot import Snapshot
from .result import Result, Showing
from .schedule import Fixture

_WITHHELD = "[a line that named a file]"
_PATH = re.compile(r"""(?<![\w.])(?:/[^\s/]+/|~[/\\]|[A-Za-z]:[/\\]|\\\\\w)|File ".*", line \d""")
_HOW_IT_EXITED = re.compile(r"exited with status \d+|was killed by signal \d+")
_NO_HOOK = ("has no hook", "lacks the decorator")


def public_name(label: str) -> str:
    """Two entrants that share a name are labelled by their paths or commands."""
    if label.startswith("exec:"):
        return f"program#{digest_of_text(label)[:4]}"
    if re.search(r"[/\\]", label):
        return f"{PureWindowsPath(label).stem}#{digest_of_text(label)[:4]}"  # which knows both kinds of slash
    return label


def title_of(fixture: Fixture, labels: Sequence[str]) -> str:
    players = " against ".join(public_name(labels[entrant]) for entrant in fixture.seats)
    return f"{players[:200]}, arena game {fixture.number + 1}"


def public_cause(kind: str, complaint: str) -> str:
    """A fault in our own words, which follow the entrant's name. Its message may quote anything."""
    headline = complaint.partition("\n")[0]
    if kind in PAST_A_LIMIT:
        return headline
    if kind == "exit":
        return found[0] if (found := _HOW_IT_EXITED.match(headline)) else "exited"
    if kind == "protocol":
        return "has no hook that offers an opponent" if headline.startswith(_NO_HOOK) else "broke the protocol"
    raised = re.match(r"raised (\w+)", headline)
    return raised[0] if raised and hasattr(builtins, raised[1]) else "raised an exception"


def public_result(result: Result) -> Result:
    first, second = map(_public_showing, result.showings)
    return structs.replace(result, showings=(first, second))


def public_replay(replay: Snapshot, result: Result) -> Snapshot:
    first, second = map(_public_seat, replay.seats, result.showings)
    return replace(replay, seats=(first, second))


def without_paths(text: str) -> str:
    """The indented lines under a path go with it, since that is how a warning or a traceback quotes code."""
    lines: list[str] = []
    for line in text.split("\n"):
        is_after_a_gap = lines[-1:] == [_WITHHELD]
        names_a_file = _PATH.search(line)
        if is_after_a_gap and (names_a_file or line[:1].isspace()):
            continue
        lines.append(_WITHHELD if names_a_file else line)
    return "\n".join(lines)


def _public_showing(showing: Showing) -> Showing:
    if showing.forfeit:
        return structs.replace(showing, complaint=public_cause(showing.forfeit, showing.complaint))
    if _PATH.search(showing.complaint):
        return structs.replace(showing, complaint=showing.complaint.partition(":")[0])
    return showing


def _public_seat(seat: Seat, showing: Showing) -> Seat:
    if not isinstance(seat, OpponentSeat):
        return seat
    log = [LogEntry(cycle, without_paths(text)) for cycle, text in seat.log]
    if showing.forfeit and log:
        log[-1] = LogEntry(log[-1].cycle, f"Forfeits: it {public_cause(showing.forfeit, showing.complaint)}")
    memory = None if _PATH.search(seat.memory or "") else seat.memory
    return replace(seat, log=tuple(log), memory=memory)
