"""A club under load, on the loopback. OpenSSH's clients run on the same cores, and their time is in the figures."""

import os
import selectors
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import asyncssh
import psutil

from starclash.club import requests
from starclash.engine.game import Game, concede
from tests.club.clubhouse import Caller, Clubhouse
from tests.club.over_ssh import NO_SSH, SSH, Client, Server, running
from tests.support import played

from ._watching import since, spread

VISITORS, SECONDS = 100, 30
REVIEWERS = 8
FEW, MANY = 10, 10_000
CALLS = 15

_END_OF_A_FRAME = b"\x1b[24;80H"


def measure() -> Iterator[tuple[str, str]]:
    if not SSH:
        yield "not measured", NO_SSH
        return
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        clients = [Client(server, f"member-{_spelt(number)}") for number in range(VISITORS + REVIEWERS + 2)]
        players, reviewers, nuisances = clients[:VISITORS], clients[VISITORS:-2], clients[-2:]
        midgame, finished = _fill(server, clients)
        with server, ExitStack() as visits:
            yield from _first_screens(server, players[0], finished[0])
            before = _memory(server)
            typists = [_enter(visits, client, midgame, number) for number, client in enumerate(players)]
            yield f"key to frame, {VISITORS} visitors at 1 a second", spread(_type(typists))
            each = (_memory(server) - before) / VISITORS
            yield "memory for each visitor (PSS)", f"{each:.1f} MB, over {before:.0f} MB for an empty club"
            pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            reviews = [
                visits.enter_context(running([*client.words(), f"review {id}"], **pipes))
                for client, id in zip(reviewers, finished)
            ]
            times = _type(typists)
            left = sum(review.poll() is None for review in reviews)
            yield f"the same, with {REVIEWERS} reviews queued", f"{spread(times)}; {left} still queued"
            flooder, _ = (visits.enter_context(_on_a_terminal(client)) for client in nuisances)
            yield "the same, with a flood of keys too", spread(_type(typists, flooder))
            yield "first screen, with all those there", spread([_first_screen(nuisances[0]) for _ in range(CALLS)])


def _spelt(number: int) -> str:
    """Digits could make two names look alike."""
    return "".join("abcdefghjk"[int(digit)] for digit in f"{number:03}")


def _fill(server: Server, clients: list[Client]) -> tuple[Game, list[int]]:
    """Each two members are in cycle 16 of a game of 12 systems, and there are a few finished games of 30 cycles."""
    midgame, whole = played(15, systems=12, fair=True), played(30, systems=12, fair=True)
    with closing(Clubhouse(server.path.parent)) as house:
        callers = []
        for client in clients:
            callers.append(house.caller(asyncssh.read_private_key(client.key).get_fingerprint()))
            callers[-1].ask(requests.Enrol(house.invite(), client.name))
            callers[-1].ask(requests.WhoAmI())
        for first, second in zip(callers[::2], callers[1::2]):
            _put(house, first.challenge(second), midgame)
        return midgame, [_finished(house, *callers[:2], whole) for _ in range(FEW)]


def _put(house: Clubhouse, id: int, game: Game) -> None:
    with house.database.transaction():
        kept = house.kept(id)
        kept.move_to(replace(kept.snapshot, game=replace(game, names=kept.snapshot.game.names)))
        for seat in kept.seats:
            seat.seen_cycle = game.cycle
        kept.store()


def _finished(house: Clubhouse, first: Caller, second: Caller, game: Game) -> int:
    id = first.challenge(second)
    first.ask(requests.Resign(id))
    _put(house, id, game if game.outcome else concede(game, 0))
    for each in (first, second):
        each.game(id).mark_seen()
    return id


def _first_screens(server: Server, client: Client, finished: int) -> Iterator[tuple[str, str]]:
    """All the stored games are this member's own."""
    _first_screen(client)
    with_few = [_first_screen(client) for _ in range(CALLS)]
    yield f"first screen, from starting ssh, {FEW} games", spread(with_few)
    with server.database() as database:
        last = database.value("SELECT last_game FROM club")
        for table, key in (("games", "id"), ("snapshots", "game"), ("seats", "game")):
            others = ", ".join(database.column(f"SELECT name FROM pragma_table_info('{table}') WHERE name != ?", key))
            copy = f"INSERT INTO {table} ({key}, {others}) SELECT ?, {others} FROM {table} WHERE {key} = ?"
            database.connection.executemany(copy, ((last + 1 + n, finished) for n in range(MANY - FEW)))
        database.run("UPDATE club SET last_game = last_game + ?", MANY)
    with_many = [_first_screen(client) for _ in range(CALLS)]
    ratio = statistics.median(with_many) / statistics.median(with_few)
    size = server.path.stat().st_size / MANY / 1024
    yield f"the same with {MANY:,}", f"{spread(with_many)}; {ratio:.2f} times as long; {size:.0f} KB for each game"


@contextmanager
def _on_a_terminal(client: Client) -> Iterator[subprocess.Popen[bytes]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with running(client.words("-tt", "-q"), env={**os.environ, "TERM": "xterm-256color"}, **pipes) as process:
        yield process


def _frame(process: subprocess.Popen[bytes], holding: bytes) -> None:
    data = b""
    while not (holding in data and data.endswith(_END_OF_A_FRAME)):
        if not (more := os.read(process.stdout.fileno(), 65536)):
            raise EOFError(f"no frame came after {data[-300:]!r}")
        data += more


def _first_screen(client: Client) -> float:
    began = time.perf_counter()
    with _on_a_terminal(client) as process:
        _frame(process, b"THE LADDER")
        return since(began)


@dataclass(eq=False)
class _Typist:
    process: subprocess.Popen[bytes]
    keys: Iterator[str]
    pressed_at: float | None = None
    tail: bytes = b""


def _enter(visits: ExitStack, client: Client, game: Game, number: int) -> _Typist:
    """Every key changes the screen, and one in four writes to the club's disk."""
    process = visits.enter_context(_on_a_terminal(client))
    _frame(process, b"THE LADDER")
    process.stdin.write(b"n")
    _frame(process, b"Cycle")
    view = game.view(number % 2)
    source = max(view.systems, key=lambda system: system.my_units).letter.lower()
    first, second = [system.letter.lower() for system in view.systems if system.letter.lower() != source][:2]
    keys = [first, second, "1", source, first, "u", "\x1bOP", "\t"]
    if number % 4 > 1:  # so that the crowd is not in step
        keys = keys[2:] + keys[:2]
    return _Typist(process, cycle(keys))


def _type(typists: list[_Typist], flooder: subprocess.Popen[bytes] | None = None) -> list[float]:
    """A key is drawn when the end of the next frame has come back through ssh."""
    times, began = [], time.perf_counter()
    with selectors.DefaultSelector() as selector:
        for typist in typists:
            selector.register(typist.process.stdout, selectors.EVENT_READ, typist)
        for number in range(SECONDS * len(typists) + len(typists) // 2):
            while (wait := began + number / len(typists) - time.perf_counter()) > 0:
                for ready, _ in selector.select(wait):
                    times += _take_output(ready.data)
            typist = typists[number % len(typists)]
            if typist.pressed_at is None and number < SECONDS * len(typists):  # one that is late is timed as late
                typist.pressed_at = time.perf_counter()
                typist.process.stdin.write(next(typist.keys).encode())
            if flooder:
                os.set_blocking(flooder.stdin.fileno(), False)
                with suppress(BlockingIOError, BrokenPipeError):
                    os.write(flooder.stdin.fileno(), b"?l\x0c" * 1000)
    return times + [since(typist.pressed_at) for typist in typists if typist.pressed_at]


def _take_output(typist: _Typist) -> list[float]:
    typist.tail = (typist.tail + os.read(typist.process.stdout.fileno(), 65536))[-len(_END_OF_A_FRAME) :]
    if typist.pressed_at is None or typist.tail != _END_OF_A_FRAME:
        return []
    pressed_at, typist.pressed_at = typist.pressed_at, None
    return [since(pressed_at)]


def _memory(server: Server) -> float:
    """In MB, with each shared page counted once."""
    process, total = psutil.Process(server.process.pid), 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += each.memory_full_info().pss
    return total / 2**20
