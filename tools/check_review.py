"""Checks the review on fresh games: python -m tools.check_review planted|own|ladder GAMES [FIRST_SEED]"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle

from starclash import Game
from starclash.coach.review import Review
from starclash.engine.record import replayed

from .planting import SPOILERS, harm, play, while_open

PAIRINGS = (("sovereign", "admiral"), ("admiral", "sovereign"))
HARMFUL = 0.1
LADDER = ("random", "aggressive", "original", "captain", "commodore", "admiral", "sovereign")


def reviewed(game: Game) -> Review:
    review = Review([then.view(0) for then in replayed(game)], [turn.orders[0] for turn in game.turns])
    for _ in review.work():
        pass
    return review


def planted(games: int, seeds: Iterator[int]) -> None:
    """How often the planted cycle is named the costliest: of all, and of those that turn out to be bad indeed."""
    found, found_of_harmful = 0, []
    for _, spoiler, names in zip(range(games), cycle(SPOILERS), cycle(PAIRINGS)):
        plant = next(each for seed in seeds if (each := play(names, seed, spoiler)).cycle)
        game, bad, true_cost = plant.game, plant.cycle, harm(plant)
        began = time.process_time()
        review = reviewed(game)
        costliest = next(iter(review.costly()), None)
        (its,) = (judged for judged in review.cycles if judged.cycle == bad)
        found += costliest is its
        if true_cost >= HARMFUL:
            found_of_harmful.append(costliest is its)
        named = f"cycle {costliest.cycle:2} costs {costliest.cost:.2f}" if costliest else "no cycle has a verdict"
        print(
            f"{spoiler.__name__:15}{names[0]:10} cycle {bad:2} costs {its.cost:.2f} ({its.verdict}), "
            f"truly {true_cost:.2f}; {named}; {time.process_time() - began:.1f} s",
            flush=True,
        )
    harmful = f"{sum(found_of_harmful)} of {len(found_of_harmful)} harmful ones"
    print(f"Named the costliest in {found} of {games}, and in {harmful}.")


def ladder(games: int, seeds: Iterator[int]) -> None:
    """Each opponent's mean cost in games against itself, which stay open the longest, on the same sectors."""
    sectors = [next(seeds) for _ in range(games)]
    for name in LADDER:
        reviews = [reviewed(while_open(play((name, name), seed).game)) for seed in sectors]
        costs = [100 * review.mean_cost for review in reviews if review.mean_cost is not None]
        error = statistics.stdev(costs) / len(costs) ** 0.5
        print(f"{name:11} mean cost {statistics.mean(costs):5.2f} points, standard error {error:.2f}", flush=True)


def own(games: int, seeds: Iterator[int]) -> None:
    """The verdicts on the strongest opponent's own cycles."""
    reviews = [reviewed(play((LADDER[-1], "commodore"), next(seeds)).game) for _ in range(games)]
    verdicts = Counter(str(judged.verdict) for review in reviews for judged in review.cycles)
    print(f"Of {verdicts.total()} cycles: {dict(verdicts)}")


if __name__ == "__main__":
    check = {"planted": planted, "own": own, "ladder": ladder}[sys.argv[1]]
    check(int(sys.argv[2]), count(int(sys.argv[3]) if sys.argv[3:] else 50_000))
