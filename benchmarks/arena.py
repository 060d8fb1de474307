"""The arena beside Kaggle's planet_wars; the cost of isolation; and whether costs grow with a game or a tournament."""

import contextlib
import io
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import pairwise
from operator import truediv

import psutil

from starclash import Game, Order, new_game, resolve
from starclash.arena.figures.standings import Standings
from starclash.arena.games.schedule import Tournament
from starclash.arena.workers.processes import in_this_process
from starclash.engine.replaying import without_record
from starclash.plugins.discovery import by_name
from starclash.plugins.runner import Runner

MAPS = (15, 18)  # seeds for which planet_wars makes 21 and 20 planets
ROUNDS = 21
WINDOW = 100  # cycles
SHARED_GAMES = 2000  # enough that starting the processes is a small part of the time


def our_speed(seed: int) -> float:
    entry = by_name("random")
    standings = Standings(Tournament((entry, entry), ("a", "b"), games=50, seed=seed, sizes=(20,)))
    began = time.process_time()
    with in_this_process() as workers:
        for played in workers.play(standings.tournament, standings.tournament.fixtures()):
            standings.add(played.result, lambda: None)
    return standings.cycles / (time.process_time() - began)


def peers_speed() -> float:
    with contextlib.redirect_stdout(io.StringIO()):  # it lists the environments that it cannot load
        from kaggle_environments import make

    environments = [make("planet_wars", configuration={"seed": seed}) for seed in MAPS]
    began = time.process_time()
    steps = sum(len(environment.run(["random", "random"])) - 1 for environment in environments)
    return steps / (time.process_time() - began)


def shuttles(game: Game, side: int) -> list[Order]:
    """Each system sends a unit to the next of its own side, so that every cycle is like the last."""
    ours = [system for system, owner in enumerate(game.position.owners) if owner == side]
    return [Order(source, target, 1) for source, target in zip(ours, ours[1:] + ours[:1])]


def costs_by_age() -> Iterator[tuple[float, float]]:
    """For each of 1,100 cycles, the milliseconds that the engine takes and those that isolation adds."""
    game, entry = new_game(20, seed=1, extra=(9, 9)), by_name("random")
    # Full garrisons from the start, or the 999 limit would make late cycles unlike early ones.
    while min(map(sum, zip(*game.position.units))) < 999:
        game, _ = resolve(game, [[], []])
    game = without_record(game)
    with closing(Runner().player(entry)) as isolated, closing(Runner(trust=True).player(entry)) as trusted:
        for _ in range(1000 + WINDOW):
            orders, marks = [shuttles(game, side) for side in (0, 1)], [time.perf_counter()]
            game, _ = resolve(game, orders)
            view = game.view(0)
            marks.append(time.perf_counter())
            for player in (trusted, isolated):
                player.play(view, None)
                marks.append(time.perf_counter())
            engine, inside, outside = (1000 * (end - start) for start, end in pairwise(marks))
            yield engine, outside - inside


def peak_memory(games: int) -> float:
    words = f"-m starclash arena random random --systems 5 --max-cycles 30 --seed 1 --jobs 1 --games {games}"
    arena, peak = psutil.Popen([sys.executable, *words.split()], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE), 0
    while arena.poll() is None:
        peak = max(peak, arena.memory_info().rss)
        time.sleep(0.05)
    return peak / 2**20


def seconds_with(jobs: int, arenas: int = 1) -> float:
    """From launch to exit. Several arenas run side by side, and each plays its share of the games."""
    words = f"-m starclash arena original aggressive --seed 1 --games {SHARED_GAMES // arenas} --jobs {jobs}"
    play = partial(subprocess.run, capture_output=True, check=True)
    began = time.perf_counter()
    with ThreadPoolExecutor(arenas) as threads:
        list(threads.map(play, [[sys.executable, *words.split()]] * arenas))
    return time.perf_counter() - began


def median_and_range(ratios: Iterable[float], digits: int) -> str:
    ranked = sorted(ratios)
    return (
        f"median {statistics.median(ranked):.{digits}f} times, from {ranked[0]:.{digits}f} to {ranked[-1]:.{digits}f}"
    )


def measure() -> Iterator[tuple[str, str]]:
    # Turn about, so that a busy machine slows both alike.
    rounds = [(our_speed(seed), peers_speed()) for seed in range(ROUNDS)]
    ours, peers = map(statistics.median, zip(*rounds))
    yield "random against random, 20 systems", f"{ours:,.0f} cycles a second"
    yield "planet_wars env.run", f"{peers:,.0f} steps a second"
    yield "arena against planet_wars", median_and_range((our / peer for our, peer in rounds), 1)
    for label, costs in zip(("engine", "isolation"), zip(*costs_by_age())):
        early, late = statistics.median(costs[:WINDOW]), statistics.median(costs[-WINDOW:])
        yield f"{label}, 20 systems", f"{early:.2f} ms a cycle at first, {late:.2f} from cycle 1,000"
    yield "peak memory", f"{peak_memory(500):.1f} MB for 500 games, {peak_memory(10_000):.1f} for 10,000"
    # Two arenas that share nothing show what the machine's second core is worth.
    one, two, apart = zip(*[(seconds_with(1), seconds_with(2), seconds_with(1, arenas=2)) for _ in range(5)])
    yield "two jobs against one", median_and_range(map(truediv, one, two), 2)
    yield "two separate arenas against one", median_and_range(map(truediv, one, apart), 2)
