"""Best results in scenarios. Each is the finished game itself, so it can be replayed, shared and verified."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine.ending import Outcome, Reason
from ..engine.setup import fresh_seed
from ..snapshot.seats import OpponentSeat, Seat, opponent_in
from ..snapshot.snapshot import Snapshot
from . import binary, disk, folders
from .disk import BadFile


class Achievement(NamedTuple):
    won: bool
    cycle: int
    aids: tuple[str, ...]
    by_surrender: bool = False

    def merit(self) -> tuple[bool, bool, int, int]:
        """Fewest cycles to win, or else longest held out. A surrender comes sooner, and so ranks below a full win."""
        return self.won, not self.by_surrender, -self.cycle if self.won else self.cycle, -len(self.aids)

    def __str__(self) -> str:
        aids = f" (with {', '.join(self.aids)})" if self.aids else ""
        won = "won by surrender in" if self.by_surrender else "won in"
        return f"{won if self.won else 'held out to'} cycle {self.cycle}{aids}"


def fingerprint(scenario: Snapshot) -> str:
    """Depends on all that bears on the play, and on none of the texts.

    Records are filed under it, so a field may join the list only for the scenarios that use it.
    """
    game, position, goal = scenario.game, scenario.game.position, scenario.game.goal
    fleets = [[[f.source, f.destination, f.units, f.departed, f.arrives] for f in own] for own in position.fleets]
    seed = game.seed if scenario.scenario.seeded else None
    content = [
        game.sector.points,
        game.sector.travel,
        game.sector.homes,
        [position.cycle, position.owners, position.productivity, position.units, fleets],
        goal and [goal.kind, goal.side, goal.cycle, goal.system],
        seed,
        scenario.humans,
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:20]


def attempt(scenario: Snapshot) -> Snapshot:
    """A scenario made ready for one more try."""
    game = scenario.game if scenario.scenario.seeded else replace(scenario.game, seed=fresh_seed())
    played = replace(scenario.scenario, identity=fingerprint(scenario), solution=())
    return replace(scenario, game=game, scenario=played)


def record_path(identity: str, seats: tuple[Seat, Seat]) -> Path:
    opponents = "/".join((opponent_in(seat) or "").casefold() for seat in seats)
    return folders.home() / "records" / f"{identity}-{hashlib.sha256(opponents.encode()).hexdigest()[:8]}.clash"


def achievement_in(outcome: Outcome | None, cycle: int, seats: tuple[Seat, Seat]) -> Achievement | None:
    """Only a finished game between a person and an opponent has one."""
    people = [side for side, seat in enumerate(seats) if not isinstance(seat, OpponentSeat)]
    if not outcome or len(people) != 1:
        return None
    won = outcome.winner == people[0]
    return Achievement(won, cycle, seats[people[0]].aids, by_surrender=won and outcome.reason is Reason.RESIGNATION)


def best(identity: str, seats: tuple[Seat, Seat]) -> Achievement | None:
    path = record_path(identity, seats)
    try:
        heading = binary.heading(disk.read(path), path)
    except BadFile:
        return None
    return achievement_in(heading.outcome, heading.cycle, heading.seats)


def keep_if_best(finished: Snapshot) -> Path | None:
    """Returns where the game was kept, if it is the best so far."""
    identity, game = finished.scenario.identity, finished.game
    if not identity or not (result := achievement_in(game.outcome, game.cycle, finished.seats)):
        return None
    if (before := best(identity, finished.seats)) and before.merit() >= result.merit():
        return None
    disk.write(path := record_path(identity, finished.seats), binary.encode(finished))
    return path


def compared(finished: Snapshot, improved: bool) -> str:
    """How a scenario's game compares with par and with the best so far."""
    if not (identity := finished.scenario.identity):
        return ""
    sentences = [f"Par is cycle {finished.scenario.par}."] if finished.scenario.par else []
    if record := best(identity, finished.seats):
        sentences.append(f"A new best: {record}." if improved else f"Your best: {record}.")
    return " ".join(sentences)
