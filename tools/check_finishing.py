"""Whether an opponent beats an enemy that gives no orders: python -m tools.check_finishing OPPONENT GAMES SEED

In a small sector the idle side may build so much that only luck beats it. A win counts as one that can be forced if, at
some tenth cycle, a plain strike with everything wins under 20 different sets of dice.
"""

import sys
from collections.abc import Iterator

from starclash import Game, Order, Owner, View, find_opponent, new_game, resolve
from starclash.engine.game import begin
from starclash.plugins.hooks import Opponent

MAX_CYCLES = 120


class Hammer:
    """Settles every empty system, and then gathers everything at home, or sends it at the enemy's."""

    name = "hammer"

    def __init__(self, strikes: bool) -> None:
        self.strikes = strikes

    def orders(self, view: View) -> Iterator[Order]:
        if view.cycle == 1:
            yield from (Order(view.my_home, s.id, 1) for s in view.systems if s.owner is Owner.NOBODY)
            return
        rally = view.enemy_home if self.strikes else view.my_home
        yield from (Order(s.id, rally, s.my_units) for s in view.systems if s.my_units and s.id != rally)


def played(player: Opponent, game: Game, seat: int, until: int = MAX_CYCLES) -> Game:
    while not game.outcome and game.cycle <= until:
        orders = player.orders(game.view(seat))
        game, _ = resolve(game, [orders, ()] if seat == 0 else [(), orders])
    return game


def wins(player: Opponent, game: Game, seat: int) -> bool:
    outcome = played(player, game, seat).outcome
    return outcome is not None and outcome.winner == seat


def can_be_forced(game: Game, seat: int) -> bool:
    for cycle in range(10, MAX_CYCLES, 10):
        game = played(Hammer(strikes=False), game, seat, until=cycle)
        with_other_dice = (begin(game.names, seed, game.sector, game.position) for seed in range(20))
        if all(wins(Hammer(strikes=True), each, seat) for each in with_other_dice):
            return True
    return False


def main(name: str, games: str, first_seed: str) -> None:
    for systems in range(2, 7):
        starts = [new_game(systems, seed=int(first_seed) + number) for number in range(int(games) // 2)]
        failed = [(start, seat) for start in starts for seat in (0, 1) if not wins(find_opponent(name)(), start, seat)]
        won, missed = 2 * len(starts) - len(failed), sum(can_be_forced(*each) for each in failed)
        print(f"{systems} systems: won {won} of {2 * len(starts)}, and missed {missed} that can be forced", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
