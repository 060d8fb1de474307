"""The size of a scenario, and the time to list a large pack."""

import subprocess
import sys
import time
from collections.abc import Iterator

from starclash import new_game
from starclash.snapshot.snapshot import Snapshot
from starclash.storage import binary, disk, folders
from starclash.storage.packs import Pack, entry_of

from ._watching import since, spread

SCENARIOS = 1000


def measure() -> Iterator[tuple[str, str]]:
    games = [new_game(20, seed=seed, extra=(9, 9)) for seed in range(SCENARIOS)]
    yield "a 20-system scenario without texts", f"at most {max(len(binary.encode(Snapshot(g))) for g in games)} bytes"
    entries = tuple(entry_of(f"start-{n}", Snapshot(game, f"Start {n}")) for n, game in enumerate(games))
    path = folders.scenarios() / "large.clashpack"
    disk.write(path, Pack(path, "Large", "", "", entries).encode())
    times = []
    for _ in range(7):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "starclash", "scenarios"], check=True, capture_output=True)
        times.append(since(began))
    path.unlink()
    yield f"listing {SCENARIOS:,} of them, start-up included", spread(times)
