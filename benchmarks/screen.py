"""The real game in a pty that answers no query: start-up, key to frame, idling and memory."""

import os
import random
import select
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import psutil

import starclash
from starclash.storage import folders
from tests.support import ROOT
from tests.terminals import Pty

from ._watching import frame, settle, since, spread

FLEETS = 100  # of each side
ROUNDS = 5
IDLE = 5  # seconds
BETWEEN_KEYS = 0.05  # seconds, which is quicker than people type
UNMEASURED = "then "  # before a key that only prepares for the next
SIZES = (80, 24), (160, 50)


def crowded() -> starclash.Game:
    """Twenty systems, after fifteen cycles or more of small fleets in every direction."""
    game, dice = starclash.new_game(20, seed=1, extra=(9, 9), fair=True), random.Random(1)

    def scatter(view: starclash.View) -> Iterator[starclash.Order]:
        for system in view.systems:
            for _ in range(min(system.my_units // 6, 3)):
                yield starclash.Order(system.id, (system.id + dice.randrange(1, 20)) % 20, dice.randint(1, 2))

    while game.cycle < 15 or min(map(len, game.position.fleets)) < FLEETS:
        game, _ = starclash.resolve(game, [scatter(game.view(side)) for side in (0, 1)])
    return game


def tour(view: starclash.View) -> list[str]:
    """Every display, a turn of the tank, orders with their odds, and a strike. Each key changes the screen."""
    ours = sorted(view.systems, key=lambda system: -system.my_units)[:4]
    theirs = sorted(view.systems, key=lambda system: -system.enemy_units)[:4]
    keys = ["@", *["RIGHT"] * 6, ours[0].letter, theirs[0].letter, ".", "#", "a", "$", "*", "(", "w", "w", "v", "!"]
    for source, target in zip(ours, theirs):
        keys += ["=", source.letter, "\t", target.letter, "u"]
    return [*keys, "x", theirs[0].letter, *(source.letter for source in ours), "ENTER", "u"]


def tour_of_the_chart(view: starclash.View) -> list[str]:
    """Timelines, and orders that each have the ledger worked out again."""
    ours = sorted(view.systems, key=lambda system: -system.my_units)[:4]
    theirs = sorted(view.systems, key=lambda system: -system.enemy_units)[:4]
    keys = [system.letter for system in ours + theirs]
    for source, target in zip(ours, theirs):
        keys += ["=", source.letter, "\t", target.letter]
    return [*keys, *"uuuu"]


def small_changes(view: starclash.View) -> list[str]:
    """On the chart: a count typed and rubbed out, the question that ends a cycle, and an order's count nudged."""
    richest = max(view.systems, key=lambda system: system.my_units)
    keys = ["1", "2", "\x7f", "\x7f", "\x7f", "ENTER", "n"]
    return [*keys, *keys, "3", UNMEASURED + richest.letter, UNMEASURED + "\t", *"++--"]


TOURS = {"key to frame": tour, "the same on the chart": tour_of_the_chart, "keys that change little": small_changes}


def first_screen() -> float:
    began = time.perf_counter()
    with Pty() as game:
        frame(game, b"Press")
        return since(began)


def bare_import() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import blessed"], check=True)
    return since(began)


class Press(NamedTuple):
    waited: float  # milliseconds
    began: float  # the processor's time that the game had used before it
    sent: int  # bytes


def press(game: Pty, key: str) -> Press:
    worked, began = processor_time(game), time.perf_counter()
    sent = len(frame(game.write(key)))
    waited = since(began)
    settle(game, BETWEEN_KEYS)
    rest(game)
    return Press(waited, worked, sent)


def rest(game: Pty) -> None:
    """Until it has done its work ahead of the next key. The system adds up a process's time when it rests."""
    while psutil.Process(game.process.pid).status() != psutil.STATUS_SLEEPING:
        settle(game, BETWEEN_KEYS)


def toured(path: Path, size: tuple[int, int], keys: list[str]) -> Iterator[tuple[Press, float]]:
    """Each key, with the processor's time from it to its frame, which other programs do not add to."""
    log, command = path.with_suffix(".log"), (sys.executable, "-m", "benchmarks._clocked_game")
    with Pty("play", path, size=size, command=command, cwd=ROOT, COLORTERM="truecolor", FRAME_LOG=str(log)) as game:
        frame(game)
        settle(game, 1)
        rest(game)
        for key in keys:
            pressed = press(game, key.removeprefix(UNMEASURED))
            drawn = next(moment for moment in map(float, log.read_text().split()) if moment > pressed.began)
            if not key.startswith(UNMEASURED):
                yield pressed, drawn - pressed.began


def processor_time(game: Pty) -> float:
    """In milliseconds. psutil's figure moves in steps of ten."""
    return int(Path(f"/proc/{game.process.pid}/schedstat").read_text().split()[0]) / 1e6


def film(path: Path, size: tuple[int, int]) -> str:
    with Pty("play", path, size=size, COLORTERM="truecolor") as game:
        frame(game)
        settle(game, 1)
        frame(game.write("ENTER"))
        sent, worked = len(frame(game.write("y"))), processor_time(game)
        began = ended = time.perf_counter()
        while select.select([game.master], [], [], 1)[0]:
            sent += len(os.read(game.master, 65536))
            ended = time.perf_counter()
        return f"{ended - began:.2f} s, {processor_time(game) - worked:.0f} ms of CPU, {sent / 1000:.0f} KB"


def measure() -> Iterator[tuple[str, str]]:
    titles, imports = zip(*[(first_screen(), bare_import()) for _ in range(21)])
    ratio = statistics.median(title / bare for title, bare in zip(titles, imports))
    yield "title", f"{spread(titles)}; {ratio:.2f} times as long as importing blessed"
    position, path = crowded(), Path(folders.home(), "crowded.clash")
    starclash.save(position, path)
    for (name, keys_for), size in product(TOURS.items(), SIZES):
        keys = keys_for(position.view(0))
        # Each round has a new process, so that no answer is left over from the last.
        presses, worked = zip(*(each for _ in range(ROUNDS) for each in toured(path, size, keys)))
        waited, _, sent = zip(*presses)
        yield "{}, {}x{}".format(name, *size), spread(waited)
        yield "  in CPU time", spread(worked)
        yield "  bytes", f"median {statistics.median(sent):.0f}, most {max(sent)}"
    for size in SIZES:
        yield "a cycle's film, {}x{}".format(*size), film(path, size)
    with Pty("play", path) as game:
        frame(game)
        settle(game, 1)
        own = psutil.Process(game.process.pid)
        family = [own, *own.children(recursive=True)]
        before = sum(sum(process.cpu_times()[:2]) for process in family)
        time.sleep(IDLE)
        used = sum(sum(process.cpu_times()[:2]) for process in family) - before
        yield "CPU while idle", f"{used / IDLE:.1%}"
        shared = sum(process.memory_full_info().pss for process in family)
        yield "memory", f"{own.memory_info().rss / 2**20:.0f} MB; {shared / 2**20:.0f} with the opponent's process"
