"""Finds a winning line against a scenario's live opponent, and writes it into the source as `[solution]` and `par`.

python -m tools.solve_scenario FILE... [--tries N] [--seed N]

It keeps the best line so far, beginning with the recorded one. Each try follows that line for a while and then hands
the player's seat to a variation of admiral. The same files and flags give the same result. Run `make packs` afterwards.
"""

import argparse
import random
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from starclash import Game, Order, StarclashError, View, find_opponent
from starclash.engine.ending import Aim
from starclash.engine.orders import shorthand
from starclash.match.rehearsal import rehearse, scripted
from starclash.plugins.player import Direct, Player
from starclash.storage.files import read_snapshot
from starclash.storage.snapshot import Snapshot
from starclash_opponents.admiral import Admiral
from starclash_opponents.admiral.style import Style

Plan = Mapping[int, tuple[Order, ...]]  # the player's orders, by cycle

LONGEST = 120  # cycles; a win that takes longer is no model for a player
PERSISTENCE = 10  # times the tries that were asked for, as long as nothing has won
RESTARTS = 0.3  # the share of tries that keep nothing of the best line
CLASSIC = 0.15  # the share given to a classic opponent, whose rashness finds wins that admiral would not risk
SPREAD = 0.5  # of the logarithm of each number in admiral's style

_SOLUTION = re.compile(r"^\[solution\].*\n?(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*\"?\d+\"?[ \t]*=.*\n?)*", re.MULTILINE)
_PAR = re.compile(r"^(par[ \t]*=[ \t]*)\d+", re.MULTILINE)
_SEED = re.compile(r"^seed[ \t]*=.*\n", re.MULTILINE)


def stand_in(dice: random.Random) -> Any:
    """Someone new to take the player's seat."""
    if dice.random() < CLASSIC:
        return find_opponent(dice.choice(["aggressive", "original"]))()
    admiral = Admiral()
    for name, value in vars(Style).items():
        if isinstance(value, float):
            most = 0.95 if value < 1 else float("inf")  # a number below 1 may be a chance
            setattr(admiral, name, min(value * dice.lognormvariate(0, SPREAD), most))
    return admiral


def branching(line: Plan, fork: int, successor: Any) -> Player:
    """Follows `line` before the cycle `fork`, and `successor` from then on."""

    class Branch:
        name = "branch"

        def orders(self, view: View) -> Iterable[Order]:
            return line.get(view.cycle, ()) if view.cycle < fork else list(successor.orders(view))

    return Direct(Branch.name, Branch)


def line_of(game: Game, side: int) -> Plan:
    """Taken from the record, so it holds only the orders that were legal."""
    return {cycle: turn.orders[side] for cycle, turn in enumerate(game.turns, game.start.cycle) if turn.orders[side]}


def won(game: Game, side: int) -> bool:
    return game.outcome is not None and game.outcome.winner == side


def is_siege(game: Game) -> bool:
    return game.goal is not None and game.goal.kind in (Aim.HOLD, Aim.KEEP)


def merit(game: Game, side: int) -> tuple[bool, int, float]:
    """Ranks failures too, so that the search can climb towards its first win."""
    if won(game, side):  # the sooner the better, and then the easier to read
        return True, -game.cycle, -sum(map(len, line_of(game, side).values()))
    ours, theirs = (sum(game.position.units[s]) + game.position.in_hyperspace(s) for s in (side, 1 - side))
    return False, game.cycle if is_siege(game) else 0, ours / (ours + theirs + 1)


def solve(scenario: Snapshot, tries: int, dice: random.Random) -> Game:
    """The best game found, which may still be a loss."""
    side, start = scenario.player_side, scenario.game.cycle
    best = rehearse(scenario, scripted(dict(scenario.scenario.solution)), LONGEST).game
    for attempt in range(tries * PERSISTENCE):
        if attempt >= tries and won(best, side):
            break
        fork = start if dice.random() < RESTARTS else dice.randrange(start, max(best.cycle, start + 1))
        successor = stand_in(dice) if attempt else Admiral()
        # Once there is a win, a game that outlasts it cannot be better.
        cycles = best.cycle - start if won(best, side) else LONGEST
        game = rehearse(scenario, branching(line_of(best, side), fork if attempt else start, successor), cycles).game
        if merit(game, side) > merit(best, side):
            best = game
    return best


def rewritten(source: str, game: Game, side: int) -> str:
    """The source with a new solution and par. It is edited as text, to keep its comments and layout."""
    rows = [
        f'{cycle} = "{", ".join(shorthand(order, game.sector.names) for order in orders)}"\n'
        for cycle, orders in line_of(game, side).items()
    ]
    table = "".join(["[solution]\n", *rows])
    source, replaced = _SOLUTION.subn(table, source, 1)
    if not replaced:
        source = f"{source.rstrip()}\n\n{table}"
    source, replaced = _PAR.subn(rf"\g<1>{game.cycle}", source, 1)
    return source if replaced else _SEED.sub(rf"\g<0>par = {game.cycle}\n", source, 1)


def solve_file(path: Path, tries: int, seed: int) -> str:
    """Leaves the file as it was unless a win is found."""
    if path.suffix.lower() != ".toml":
        raise StarclashError(f"{path}: give a scenario's source, which ends in .toml")
    scenario = read_snapshot(path)
    if not scenario.scenario.seeded:
        raise StarclashError(f"{path}: give it a seed, since a solution holds only for one run of luck")
    side, game = scenario.player_side, solve(scenario, tries, random.Random(seed))
    if not won(game, side):
        raise StarclashError(f"{path}: no win found (the best try lasted to cycle {game.cycle}): raise --tries")
    path.write_text(rewritten(path.read_text("utf-8-sig"), game, side), "utf-8")
    return f"{path}: wins in cycle {game.cycle}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--tries", type=int, default=20, help="games to play for each file, more if none wins")
    parser.add_argument("--seed", type=int, default=1, help="for the search, not the scenario")
    args, status = parser.parse_args(), 0
    for path in args.files:
        try:
            print(solve_file(path, args.tries, args.seed), flush=True)
        except StarclashError as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
