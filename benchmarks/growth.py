"""What should cost no more as a game grows longer, or as more is installed."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing

import starclash
from starclash.match.local import LocalGame
from starclash.plugins.runner import Runner
from starclash.snapshot.seats import PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.staff.desk import Desk
from starclash.staff.forecast import home_danger
from starclash.storage import disk, folders
from starclash.storage.autosave import Autosave
from starclash.storage.packs import Pack, entry_of
from tests.support import played

from ._watching import since

EARLY, LATE, SPAN = 50, 500, 20  # cycles
PACKS = 20


def shuffling(view: starclash.View, dice: random.Random) -> tuple[starclash.Order, ...]:
    """Four fleets a cycle between a side's own systems, so that the game never ends."""
    ours = [system for system in view.systems if system.owner is starclash.Owner.ME]
    trips = [dice.sample(ours, 2) for _ in range(4)]
    return tuple(starclash.Order(a.id, b.id, a.my_units // 4) for a, b in trips if a.my_units >= 4)


def cycle_times() -> list[float]:
    """Of both sides' check for danger, the resolution and the autosaves."""
    start = starclash.new_game(20, seed=3, fair=True, extra=(9, 9))
    dice, times = random.Random(1), []
    with closing(LocalGame(Snapshot(start, seats=(PersonSeat(), PersonSeat())), Runner(), Autosave())) as game:
        for _ in range(LATE + SPAN):
            began = time.process_time()
            for side in game.sides:
                view = side.state().view
                desk = Desk(shuffling(view, dice), done=True)
                home_danger(view, desk, starclash.ThreatBoard(view))
                side.write(view.cycle, desk)
            times.append(1000 * (time.process_time() - began))
    return times


def show_time() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "starclash", "show", folders.home() / "game.clash"], capture_output=True)
    return since(began)


def measure() -> Iterator[tuple[str, str]]:
    times = cycle_times()
    early, late = (statistics.median(times[cycle : cycle + SPAN]) for cycle in (EARLY, LATE))
    yield (
        f"a cycle at {LATE}, against one at {EARLY}",
        f"{late / early:.2f} times ({late:.1f} and {early:.1f} ms of CPU)",
    )

    starclash.save(played(), folders.home() / "game.clash")
    bare = min(show_time() for _ in range(5))
    entries = tuple(entry_of(f"s{seed}", Snapshot(starclash.new_game(seed=seed))) for seed in range(100))
    packs = [folders.scenarios() / f"growth{number}.clashpack" for number in range(PACKS)]
    for path in packs:
        disk.write(path, Pack(path, "", "", "", entries).encode())
    laden = min(show_time() for _ in range(5))
    for path in packs:
        path.unlink()
    yield f"show, with {PACKS} packs of 100 installed", f"{laden / bare:.2f} times as long as with none"
