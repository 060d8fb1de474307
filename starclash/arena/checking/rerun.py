"""Putting one decision of a stored game to an opponent again, with the view and the memory that it had then."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import takewhile

from ...engine.errors import StarclashError
from ...engine.game import Game
from ...engine.orders import Order
from ...engine.replaying import replayed
from ...engine.sector import SIDES
from ...match.answer import Answer, consult
from ...match.rewind import before_any_concession
from ...plugins.faults import Fault
from ...plugins.player import Player
from ...plugins.runner import Runner
from ...plugins.sources import Entry
from ...snapshot.seats import memory_in, name_in, opponent_in
from ...snapshot.snapshot import Snapshot


@dataclass
class Rerun:
    cycle: int  # the one asked for, unless the opponent failed before it
    recorded: tuple[Order, ...] | None  # None if that cycle was never resolved
    strayed_in: int | None = None  # the first earlier cycle in which its orders were not those of the record
    answer: Answer | None = None
    fault: Fault | None = None


def sides_of(entry: Entry, saved: Snapshot) -> list[int]:
    """The seats that this very opponent had; else those of its name; else both."""
    labels = [opponent_in(seat) or "" for seat in saved.seats]
    exact = [side for side in SIDES if labels[side] == entry.label]
    return exact or [side for side in SIDES if name_in(labels[side]) == entry.name] or list(SIDES)


def rerun(entry: Entry, runner: Runner, saved: Snapshot, side: int, cycle: int) -> Rerun:
    """It is shown every earlier cycle first, which also brings back what it keeps outside `memory`."""
    game = before_any_concession(saved.game)
    then = game.at(cycle)
    if then.outcome:
        raise StarclashError(f"the game is over in cycle {cycle}: choose an earlier one")
    found = Rerun(cycle, game.orders(cycle)[side] if cycle < game.cycle else None)
    with closing(runner.player(entry)) as player:
        try:
            memory = _lead_up(player, game, side, found)
            if then is game and (found.strayed_in or not game.turns):  # the last memory is the one that is stored
                player.forget()
                memory = memory_in(saved.seats[side])
            found.cycle = cycle
            found.answer = consult(player, then.view(side), memory)
        except Fault as fault:
            found.fault = fault
    return found


def _lead_up(player: Player, game: Game, side: int, found: Rerun) -> str | None:
    """Returns its memory after the cycles before the one in question."""
    memory, last = None, found.cycle
    with _breakpoints_off():
        for earlier in takewhile(lambda earlier: earlier.cycle < last, replayed(game)):
            found.cycle = earlier.cycle
            answer = consult(player, earlier.view(side), memory)
            memory = answer.memory
            if found.strayed_in is None and answer.orders != game.orders(earlier.cycle)[side]:
                found.strayed_in = earlier.cycle
    return memory


@contextmanager
def _breakpoints_off() -> Iterator[None]:
    hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    try:
        yield
    finally:
        sys.breakpointhook = hook
