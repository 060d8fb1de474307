"""Positions, games and plugins for tests to start from."""

import textwrap
import time
from collections import Counter
from pathlib import Path

import starclash
from starclash import Fleet
from starclash.engine.game import begin, concede
from starclash.engine.position import Position
from starclash.engine.sector import Sector, travel_table
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot

ROOT = Path(__file__).parent.parent
A, B, C, D = range(4)
NAMES = ("Aldrin", "Brenn", "Calder", "Dorne", "Ember", "Falk")


def star(owner=None, output=1, units=(0, 0)):
    return owner, output, units


def sector(*stars, fleets=(), goal=None, seed=1):
    """Stars in a row, one cycle apart. The first and the last are the homes.

    A fleet is its side, source, destination, units and cycle of arrival.
    """
    points = tuple((10 * index, 10, 0) for index in range(len(stars)))
    travel = travel_table(points)
    owners, outputs, units = zip(*stars)
    flying = tuple(
        tuple(Fleet(a, b, n, due - travel[a][b], due) for whose, a, b, n, due in fleets if whose == side)
        for side in (0, 1)
    )
    start = Position(1, owners, outputs, tuple(zip(*units)), flying)
    return begin(
        ("Argol", "Savvis"), seed, Sector(NAMES[: len(stars)], points, travel, (0, len(stars) - 1)), start, goal
    )


def four_against_one(**options):
    """A person's game against the `idle` fixture."""
    stars = star(0, 3, (20, 0)), star(0, 2, (11, 0)), star(0, 1, (8, 0)), star(0, 1, (4, 0)), star(1, 3, (0, 25))
    return Snapshot(sector(*stars, **options), seats=(PersonSeat(), OpponentSeat("idle")))


def step(game, ours=(), theirs=()):
    return starclash.resolve(game, [ours, theirs])


def course(game, names=("random", "random"), cycles=300):
    """The game at each cycle, as two opponents play it."""
    players = [starclash.find_opponent(name)() for name in names]
    games = [game]
    while not game.outcome and len(games) <= cycles:
        game, _ = starclash.resolve(game, [player.orders(game.view(side)) for side, player in enumerate(players)])
        games.append(game)
    return games


def played(cycles=300, names=("original", "aggressive"), **setup):
    return course(starclash.new_game(**{"seed": 1, **setup}), names, cycles)[-1]


def accounts_for(view, fleets):
    """Whether every departed unit that is not in `fleets` can be paired off with one that arrived."""
    gone = Counter({(left.system, left.cycle): left.units for left in view.enemy_departures})
    for fleet in fleets:
        gone[fleet.source, fleet.departed] -= fleet.units
    landed = [(came.system, came.cycle) for came in view.enemy_arrivals for _ in range(came.units)]
    partners = {}

    def pair(unit, tried):
        for index, (system, cycle) in enumerate(landed):
            if index not in tried and system != unit[0] and cycle == unit[1] + view.travel[unit[0]][system]:
                tried.add(index)
                if index not in partners or pair(partners[index], tried):
                    partners[index] = unit
                    return True
        return False

    balanced = min(gone.values(), default=0) >= 0 and gone.total() == len(landed)
    return balanced and all(pair(unit, set()) for unit in gone.elements())


def plugin(folder, body="return []", name="mine", before="", file=None):
    """Writes a plugin whose `orders` has this body."""
    path = folder / f"{file or name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        "import os, random, subprocess, sys, time\nfrom starclash import *\n"
        f"{textwrap.dedent(before)}\n"
        f'class Mine:\n    """A test."""\n    name = {name!r}\n    memory = None\n    def orders(self, view):\n'
        f"{textwrap.indent(textwrap.dedent(body), ' ' * 8)}\n"
        "@hookimpl\ndef starclash_opponents():\n    return [Mine]\n"
    )
    return path


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def thrown_away(seed=1):
    """A person's finished game. In cycle 1 the home's garrison left for the far end, with the enemy next door."""
    near, far = (star(0, 9, (60, 0)), star(1, 7, (0, 55))), (star(0, 1, (1, 0)), star(1, 1, (0, 1)))
    game, _ = step(sector(*near, *far[::-1], *far, seed=seed), [(A, 4, 60)], [(B, A, 55)])
    game, _ = step(game)
    return Snapshot(concede(game, 0), "Thrown away", (PersonSeat(), OpponentSeat("original")))
