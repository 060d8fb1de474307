"""From the last Done to both screens, between two real processes on loopback.

They play the classic game, in which a new cycle opens on a screen that cannot be mistaken for a wait.
"""

import re
import time
from collections.abc import Iterator

from starclash.storage import folders
from tests.terminals import Pty

from ._watching import frame, settle, since, spread

CYCLES = 30


def measure() -> Iterator[tuple[str, str]]:
    with Pty("host", "--classic", "--port", 0, "--systems", 20, "--extra", 9, 9, "--seed", 1) as host:
        host.see("Waiting for the guest")
        invitation = re.findall(r"127\S+/\S{48}", host.text)[0]
        with Pty("join", "--classic", invitation, STARCLASH_HOME=str(folders.home() / "guest")) as guest:
            for each in (host, guest):
                each.see("GENERAL REPORT")
            times = [cycle(*((host, guest) if number % 2 else (guest, host))) for number in range(CYCLES)]
    yield "last Done to both screens, 20 systems", spread(times)


def cycle(first: Pty, last: Pty) -> float:
    for each, keys in ((first, [" "]), (last, [" "]), (first, ["F10", "y"]), (last, ["F10"])):
        settle(each.write(*keys), 0.1)
    settle(first, 0)
    began = time.perf_counter()
    last.write("y")
    for each in (first, last):
        frame(each, b"New units")
    return since(began)
