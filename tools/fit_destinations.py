"""Fits admiral's guesses at destinations, and prints WEIGHTS for opponents/admiral/destinations.py.

python -m tools.fit_destinations [--rounds N] [--seed N]
"""

import argparse
import math
import random
from collections.abc import Iterator

from starclash import Game, ThreatBoard, find_opponent, new_game, resolve
from starclash_opponents.admiral import Admiral
from starclash_opponents.admiral.destinations import WEIGHTS, Motives

from . import sparring

CYCLES = 36  # by then the lead says nearly all
DECIDED = 2.5  # times the other side's strength

Choice = list[tuple[list[tuple[int, float]], float]]  # each possible landing's clues, and the share that went there


def pool() -> list[type]:
    """The partners, the classic opponents, and admiral as it stands."""
    return [*sparring.starclash_opponents(), find_opponent("original"), find_opponent("aggressive"), Admiral, Admiral]


def sector(dice: random.Random) -> Game:
    """Fair, or with a handicap, since admiral wins nearly every fair game against the pool."""
    systems, handicap = dice.choice([6, 6, 9, 12, 12, 12, 16]), dice.random() < 0.35
    return new_game(systems, dice.choice([1, 58, 58]), dice.getrandbits(64), (0, int(handicap)), fair=not handicap)


def lead(game: Game) -> float:
    """Side 0's, from -1 to 1. It tells more than a win or a loss does, and far sooner."""
    now = game.position
    output = [sum(p for p, owner in zip(now.productivity, now.owners) if owner == side) for side in (0, 1)]
    first, second = (1 + sum(now.units[side]) + now.in_hyperspace(side) + 6 * output[side] for side in (0, 1))
    return max(-1.0, min(1.0, math.log(first / second, DECIDED)))


def course(game: Game, first: type, second: type) -> Iterator[Game]:
    players = first(), second()
    while game.outcome is None and game.cycle < CYCLES and (game.cycle < 10 or abs(lead(game)) < 1):
        game, _ = resolve(game, [player.orders(game.view(side)) for side, player in enumerate(players)])
        yield game


def choices(rounds: int, dice: random.Random) -> Iterator[tuple[float, Choice]]:
    """What admiral saw of the pool's fleets and where they really went, each with its importance."""
    rivals = pool()
    for _ in range(rounds):
        for game in course(sector(dice), Admiral, dice.choice(rivals)):
            view = game.view(0)
            threats = ThreatBoard(view).threats
            motives = Motives(view, threats)
            for threat in threats:
                fleets = [f for f in game.position.fleets[1] if (f.source, f.departed) == threat[:2]]
                if units := sum(fleet.units for fleet in fleets):
                    went = [sum(f.units for f in fleets if f.destination == to) / units for to, _ in threat.landings]
                    yield units**0.7, list(zip([motives.clues(threat, *landing) for landing in threat.landings], went))


def fit_weights(seen: list[tuple[float, Choice]], dice: random.Random) -> list[float]:
    """A multinomial logit, by stochastic gradient ascent."""
    weights = list(WEIGHTS)
    for pace in (0.004, 0.003, 0.002, 0.001, 0.0003, 0.0001):
        dice.shuffle(seen)
        for importance, choice in seen:
            odds = [math.exp(sum(weights[index] * clue for index, clue in clues)) for clues, _ in choice]
            total = sum(odds)
            for (clues, share), odd in zip(choice, odds):
                for index, clue in clues:
                    weights[index] += pace * importance * (share - odd / total) * clue
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=300, help="sectors to play on (default 300)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dice = random.Random(arguments.seed)
    print(tuple(round(weight, 2) for weight in fit_weights(list(choices(arguments.rounds, dice)), dice)))


if __name__ == "__main__":
    main()
