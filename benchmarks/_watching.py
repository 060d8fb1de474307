"""Timing what a real process sends to its terminal. No emulator runs meanwhile, so none is timed."""

import os
import select
import statistics
import time
from collections.abc import Sequence

from tests.terminals import Pty


def frame(game: Pty, holding: bytes = b"") -> bytes:
    """Reads up to the end of a frame, which is where the cursor is parked in the corner."""
    end, data = f"\x1b[{game.screen.lines};{game.screen.columns}H".encode(), b""
    while not (data.endswith(end) and holding in data):
        if not select.select([game.master], [], [], 20)[0]:
            raise TimeoutError(f"no frame came after {data[-300:]!r}")
        data += os.read(game.master, 65536)
    return data


def settle(game: Pty, seconds: float) -> None:
    """Discards output until there has been none for so long."""
    while select.select([game.master], [], [], seconds)[0]:
        os.read(game.master, 65536)


def since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


def spread(times: Sequence[float]) -> str:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times):.1f} ms, 95% within {high:.1f}, worst {max(times):.1f}"
