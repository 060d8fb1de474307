"""What a new scenario can start from."""

from dataclasses import replace
from pathlib import Path
from random import randrange

from ..engine.errors import StarclashError
from ..engine.setup import new_game
from ..match.replay import Replay
from ..match.rewind import as_a_position, before_any_concession, rewound
from ..match.sides import as_two_people
from ..snapshot.seats import DEFAULT_OPPONENT, OpponentSeat, PersonSeat
from ..snapshot.snapshot import Snapshot
from ..storage.my_scenarios import UNTITLED
from ..storage.toml_writer import to_toml
from .document import Document

_SHORT_SEEDS = 10_000  # a scenario's seed is no secret, and people type it

_TWO_HOMES = """\
title = "{title}"
opponent = "original"
seed = {seed}

[[sides]]
name = "Argol"
home = "A"

[[sides]]
name = "Savvis"
home = "S"

[[systems]]
name = "Argol"
position = [8, 28, 0]
owner = "Argol"
productivity = 3
units = [5, 0]

[[systems]]
name = "Savvis"
position = [48, 28, 0]
owner = "Savvis"
productivity = 3
units = [0, 5]
"""


def short_seed() -> int:
    return randrange(1, _SHORT_SEEDS)


def two_homes() -> Document:
    return Document.parse(_TWO_HOMES.format(title=UNTITLED, seed=short_seed()))


def new_sector(systems: int, fair: bool) -> Document:
    return copy_of(Snapshot(new_game(systems, seed=short_seed(), fair=fair), UNTITLED))


def copy_of(snapshot: Snapshot, cycle: int | None = None) -> Document:
    """A scenario as it is, or a game as it stood in one cycle: by default, its first."""
    if snapshot.game.turns and snapshot.has_secrets:
        raise StarclashError("only a finished game can be made into a scenario, and this one is still open")
    whole = as_two_people(replace(snapshot, game=before_any_concession(snapshot.game)))
    then = rewound(whole, whole.game.start.cycle if cycle is None else cycle)
    if then.game.outcome:
        raise StarclashError(f"the game is over in cycle {then.game.cycle}: choose an earlier one")
    position = as_a_position(then)
    if not position.humans:
        position = position.with_seat(0, PersonSeat())
    elif snapshot.game.turns and len(position.humans) == 2:
        position = position.with_seat(1, OpponentSeat(DEFAULT_OPPONENT))
    return Document.parse(to_toml(position))


def cycles_in(path: Path) -> range:
    """Those of a saved game that a scenario could start from."""
    game = before_any_concession(_game_in(path).game)
    return range(game.start.cycle, game.cycle if game.outcome else game.cycle + 1)


def cycle_of(path: Path, cycle: int) -> Document:
    return copy_of(_game_in(path), cycle)


def _game_in(path: Path) -> Snapshot:
    return Replay.of_file(path, lambda note: None).whole
