"""Playing a scenario with nobody at the keyboard: a script or an opponent takes the player's seat."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace

from ..engine.ending import Reason
from ..engine.orders import Order
from ..engine.record import Diverged, opening, replayed
from ..engine.view import View
from ..plugins.discovery import by_name
from ..plugins.player import Direct, Player
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..storage.seats import DEFAULT_OPPONENT, opponent_in
from ..storage.snapshot import Snapshot
from .duel import Duel

LONGEST = 300


def scripted(orders: Mapping[int, Iterable[Order]]) -> Player:
    """A player that gives these orders, by cycle, come what may."""

    class Script:
        name = "script"

        def orders(self, view: View) -> Iterable[Order]:
            return orders.get(view.cycle, ())

    return Direct(Script.name, Script)


def player_for(entry: Entry) -> Player:
    return Runner(trust=entry.source.built_in).player(entry)


def rehearse(scenario: Snapshot, player: Player, cycles: int = LONGEST) -> Duel:
    """Plays `player` in the person's seat against the scenario's own opponent."""
    side = scenario.player_side
    rival = by_name(opponent_in(scenario.seats[1 - side]) or DEFAULT_OPPONENT)
    with closing(player_for(rival)) as enemy, closing(player):
        duel = Duel(scenario, [enemy, player] if side else [player, enemy])
        duel.play(cycles)
    return duel


def verify(result: Snapshot) -> None:
    """Raises Diverged unless the live opponent answers the person's orders just as the record says."""
    game, side = result.game, result.player_side
    for _ in replayed(game):
        pass
    if game.outcome and game.outcome.winner == side and game.outcome.reason in (Reason.RESIGNATION, Reason.FORFEIT):
        raise Diverged(game.cycle, "the opponent is said to have given up")
    orders = {cycle: turn.orders[side] for cycle, turn in enumerate(game.turns, game.start.cycle)}
    start = replace(result, game=opening(game)).with_fresh_seats()
    live = rehearse(start, scripted(orders), len(game.turns)).game
    for index, turn in enumerate(game.turns):
        if index >= len(live.turns) or live.turns[index] != turn:
            enemy = opponent_in(result.seats[1 - side])
            raise Diverged(game.start.cycle + index, f"{enemy} gives other orders than those recorded")
