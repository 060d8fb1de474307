"""Going back to an earlier cycle of a game: to look at it, or to play on from there."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import takewhile

from ..engine.errors import StarclashError
from ..engine.game import CONCESSIONS, Game, opening, restore
from ..engine.replaying import replayed, without_record
from ..engine.sector import SIDES
from ..plugins.player import Player
from ..snapshot.seats import RETRY, OpponentSeat, PersonSeat, RemoteSeat, Seat, memory_in
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk
from ..storage.validate import flaws
from .answer import consult

STAND_IN = "sovereign"  # for a player at another computer


def rewound(snapshot: Snapshot, cycle: int) -> Snapshot:
    """Only an opponent's last memory is stored, so `with_memories` has to bring back an earlier one."""
    game = snapshot.game.at(cycle)
    if game is snapshot.game:
        return snapshot

    def seat_then(seat: Seat) -> Seat:
        seat = replace(seat, desk=Desk(), log=tuple(entry for entry in seat.log if entry.cycle < cycle), told=())
        return replace(seat, memory=None) if isinstance(seat, OpponentSeat) else seat

    return replace(snapshot, game=game, seats=(seat_then(snapshot.seats[0]), seat_then(snapshot.seats[1])))


def memory_by(game: Game, side: int, player: Player) -> str | None:
    """What an opponent remembers once it has been shown each earlier cycle of the game."""
    memory = None
    for then in takewhile(lambda then: then.cycle < game.cycle, replayed(game)):
        memory = consult(player, then.view(side), memory).memory
    return memory


def with_memories(earlier: Snapshot, whole: Snapshot, player_named: Callable[[str], Player]) -> Snapshot:
    """`earlier` is `whole`, rewound. An opponent that never kept a memory is not asked."""
    for side in SIDES:
        seat = earlier.seats[side]
        if isinstance(seat, OpponentSeat) and not seat.memory and memory_in(whole.seats[side]):
            with closing(player_named(seat.name)) as player:
                earlier = earlier.with_seat(side, replace(seat, memory=memory_by(earlier.game, side, player)))
    return earlier


def require_no_secrets(snapshot: Snapshot) -> None:
    if snapshot.has_secrets:
        raise StarclashError("only a finished game can be taken back to an earlier cycle, and this one is still open")


def retried(finished: Snapshot, side: int, cycle: int) -> Snapshot:
    """A game in which a person plays on from that cycle. It is marked, and can set no scenario's record."""
    require_no_secrets(finished)
    start = rewound(replace(finished, game=before_any_concession(finished.game)), cycle)
    if start.game.outcome:
        raise StarclashError(f"the game is over in cycle {cycle}: choose an earlier one")
    ours, theirs = start.seats[side], start.seats[1 - side]
    start = start.with_seat(side, PersonSeat(aids=tuple(sorted({*ours.aids, RETRY}))))
    if isinstance(theirs, PersonSeat) and isinstance(ours, PersonSeat):
        start = start.with_seat(1 - side, PersonSeat(aids=theirs.aids))
    elif isinstance(theirs, PersonSeat | RemoteSeat):
        start = start.with_seat(1 - side, OpponentSeat(STAND_IN))
    return replace(start, scenario=replace(start.scenario, identity=None, hints=()))


def before_any_concession(game: Game) -> Game:
    """After a forfeit, that is the very position in which an opponent failed."""
    if game.outcome and game.outcome.reason in CONCESSIONS:
        return restore(opening(game), game.turns, game.position, None)
    return game


def as_a_position(snapshot: Snapshot) -> Snapshot:
    """Without the history, and without all that only made sense with it."""
    game, scenario = without_record(snapshot.game), snapshot.scenario
    if snapshot.game.turns:
        game = replace(game, goal=None) if game.goal and game.goal.met(game.position) is not None else game
        scenario = replace(scenario, solution=(), par=None)
    position = replace(snapshot, game=game, scenario=replace(scenario, identity=None)).with_fresh_seats()
    for _, flaw in flaws(position):
        raise StarclashError(f"this position cannot begin a game: {flaw}")
    return position
