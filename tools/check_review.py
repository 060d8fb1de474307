"""Checks the review on fresh games: python -m tools.check_review planted|own|ladder GAMES [FIRST_SEED]"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from typing import NamedTuple

from starclash import Game
from starclash.coach.review.game_review import Judged, Review
from starclash.engine.replaying import replayed

from .planting import SPOILERS, Planted, play, while_open
from .play_outs import true_cost

PAIRINGS = (("sovereign", "admiral"), ("admiral", "sovereign"))
HARMFUL = 0.1  # what the review calls a mistake
LADDER = ("random", "aggressive", "original", "captain", "commodore", "admiral", "sovereign")


def reviewed(game: Game) -> Review:
    review = Review([then.view(0) for then in replayed(game)], [turn.orders[0] for turn in game.turns])
    for _ in review.work():
        pass
    return review


class Finding(NamedTuple):
    """What the review made of one planted game."""

    is_named: bool
    harm: float  # the true cost of the planted cycle
    rival: Judged | None  # the cycle that was named in its place
    rivals_harm: float

    def __str__(self) -> str:
        if self.rival:
            return f"cycle {self.rival.cycle} is named, and costs {self.rival.cost:.2f}, truly {self.rivals_harm:.2f}"
        return "it is named" if self.is_named else "no cycle has a verdict"


def finding(plant: Planted, review: Review) -> Finding:
    harm = true_cost(plant.game, plant.cycle, plant.unspoiled)
    costliest = next(iter(review.costly()), None)
    if costliest and costliest.cycle != plant.cycle:
        return Finding(False, harm, costliest, true_cost(plant.game, costliest.cycle, costliest.better))
    return Finding(costliest is not None, harm, None, 0)


def planted(games: int, seeds: Iterator[int]) -> None:
    """How often the planted cycle is named the costliest: of all, and of those that turn out to be bad indeed."""
    findings = []
    for _, spoiler, names in zip(range(games), cycle(SPOILERS), cycle(PAIRINGS)):
        plant = next(each for seed in seeds if (each := play(names, seed, spoiler)).cycle)
        began = time.process_time()
        review = reviewed(plant.game)
        seconds = time.process_time() - began
        (its,) = (judged for judged in review.cycles if judged.cycle == plant.cycle)
        findings.append(found := finding(plant, review))
        print(
            f"{spoiler.__name__:15}{names[0]:10} cycle {its.cycle:2} costs {its.cost:.2f} ({its.verdict}), "
            f"truly {found.harm:.2f}; {found}; {seconds:.1f} s",
            flush=True,
        )
    _sum_up("All plants", findings)
    _sum_up("Harmful plants", [each for each in findings if each.harm >= HARMFUL])


def _sum_up(title: str, findings: Sequence[Finding]) -> None:
    named = sum(each.is_named for each in findings)
    rivals = [each for each in findings if each.rival]
    rightly = sum(each.rivals_harm > each.harm for each in rivals)
    print(f"{title}: {named} of {len(findings)} are named. {rightly} of {len(rivals)} named instead truly cost more.")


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
