"""Playing a scenario with nobody at the keyboard: a script or an opponent takes the player's seat."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace

from ..engine.ending import Outcome, Reason
from ..engine.errors import Diverged, StarclashError
from ..engine.game import CONCESSIONS, opening
from ..engine.orders import Order
from ..engine.replaying import replayed
from ..engine.view import View
from ..plugins.discovery import built_in, by_name
from ..plugins.fingerprint import revision_of
from ..plugins.player import Direct, Player
from ..plugins.runner import Runner
from ..plugins.sources import FIRST_REVISION, Entry
from ..snapshot.seats import DEFAULT_OPPONENT, OpponentSeat, Seat, opponent_in
from ..snapshot.snapshot import Snapshot
from .access import Surrender
from .duel import Duel
from .rewind import before_any_concession
from .surrender import surrender_in

LONGEST = 300


class OtherRevision(StarclashError):
    pass


def scripted(orders: Mapping[int, Iterable[Order]]) -> Player:
    """A player that gives these orders, by cycle, come what may."""

    class Script:
        name = "script"

        def orders(self, view: View) -> Iterable[Order]:
            return orders.get(view.cycle, ())

    return Direct(Script.name, Script)


def player_for(entry: Entry) -> Player:
    return Runner(trust=entry.source.built_in).player(entry)


def rival_in(scenario: Snapshot) -> Entry:
    seat = scenario.seats[1 - scenario.player_side]
    name = opponent_in(seat) or DEFAULT_OPPONENT
    was_built_in = isinstance(seat, OpponentSeat) and seat.revision and not seat.origin
    return (built_in().labelled(name) if was_built_in else None) or by_name(name)


def rehearse(scenario: Snapshot, player: Player, cycles: int = LONGEST, rival: Entry | None = None) -> Duel:
    """Plays `player` in the person's seat against the scenario's own opponent, which `rival` saves looking for."""
    side = scenario.player_side
    with closing(player_for(rival or rival_in(scenario))) as enemy, closing(player):
        duel = Duel(scenario, [enemy, player] if side else [player, enemy])
        duel.play(cycles)
    return duel


def verify(result: Snapshot) -> None:
    """Raises Diverged unless the live opponent answers the person's orders just as the record says.

    If it is another revision than the one that was played, that is no proof either way, and OtherRevision is raised.
    """
    game, side = result.game, result.player_side
    for _ in replayed(game):
        pass
    is_won_by_concession = game.outcome in [Outcome(side, reason) for reason in CONCESSIONS]
    if is_won_by_concession and not _is_a_true_surrender(result):
        raise Diverged(game.cycle, "the opponent is said to have given up, and it would not have")
    orders = {cycle: turn.orders[side] for cycle, turn in enumerate(game.turns, game.start.cycle)}
    start = replace(result, game=opening(game)).with_fresh_seats()
    rival = rival_in(result)
    live = rehearse(start, scripted(orders), len(game.turns), rival).game
    for index, turn in enumerate(game.turns):
        if index >= len(live.turns) or live.turns[index] != turn:
            _require_same_revision(result.seats[1 - side], rival)
            raise Diverged(game.start.cycle + index, f"{rival.name} gives other orders than those recorded")


def _is_a_true_surrender(result: Snapshot) -> bool:
    if result.game.outcome != Outcome(result.player_side, Reason.RESIGNATION):
        return False
    seat = result.seats[1 - result.player_side]
    opponent = built_in().labelled(seat.name) if isinstance(seat, OpponentSeat) and not seat.origin else None
    last_position = replace(result, game=before_any_concession(result.game))
    its_view = last_position.game.view(1 - last_position.player_side)
    return surrender_in(last_position, opponent, its_view) is Surrender.OFFERED


def _require_same_revision(seat: Seat, rival: Entry) -> None:
    noted = seat.revision if isinstance(seat, OpponentSeat) else ""
    played = noted or (str(FIRST_REVISION) if rival.source.built_in else revision_of(rival))
    if played != revision_of(rival):
        raise OtherRevision(
            f"it was played against revision {played[:20]} of {rival.name}, and this is revision {revision_of(rival)}. "
            "The game itself follows the rules"
        )
