"""Checks the review on fresh games: python -m tools.check_review CHECK GAMES [FIRST_SEED]

The checks are advice, advice-for-captain, planted, own and ladder.
"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice

import numpy as np

from starclash import Game
from starclash.coach.review.comparison import Estimate
from starclash.coach.review.game_review import Review
from starclash.coach.review.report import Report
from starclash.match.replay import Replay
from starclash.snapshot.seats import OpponentSeat
from starclash.snapshot.snapshot import Snapshot

from .planting import SPOILERS, Planted, play, while_open
from .play_outs import middling_gain, true_cost

EQUALS = ("sovereign", "admiral"), ("admiral", "sovereign")  # whose games stay open long enough to be spoiled
HARMFUL = 0.2  # what the review calls a blunder
LADDER = ("random", "aggressive", "original", "captain", "commodore", "admiral", "sovereign")


def reports(game: Game) -> Iterator[Report]:
    """A game between opponents has no secrets, even if it was broken off."""
    return Review(Replay(Snapshot(game, seats=(OpponentSeat("first"), OpponentSeat("second")))), 0).work()


def reviewed(game: Game) -> Report:
    *_, report = reports(game)
    return report


def advice(games: int, seeds: Iterator[int], follower: str = "original") -> None:
    """What the better orders gain for a middling player, and how soon they come."""
    gains, verdicts, first_verdicts, whole_reviews = [], [], [], []
    for seed in islice(seeds, games):
        game, began = play(("original", "captain"), seed).game, time.process_time()
        timed = [(report, time.process_time() - began) for report in reports(game)]
        report, seconds = timed[-1]
        whole_reviews.append(seconds)
        first = [seconds for report, seconds in timed if report.costly()][:1]
        first_verdicts += first
        verdicts.append(len(report.costly()))
        gains += [middling_gain(game, each.cycle, fault.better, follower) for each, fault in report.costly()]
        when = " and ".join(f"{each:.1f}" for each in (*first, seconds))
        print(f"seed {seed}: {verdicts[-1]} verdicts, {when} s", flush=True)
    print(f"{sum(verdicts)} verdicts. {sum(found >= 2 for found in verdicts)} games have two or more.")
    gain, harmful = Estimate.of(np.array([100 * each.mean for each in gains])), sum(each.most < 0 for each in gains)
    print(f"They gain {gain.mean:.1f} points, standard error {gain.error:.1f}. {harmful} clearly harm.")
    for name, times in (("The first verdict", first_verdicts), ("The whole review", whole_reviews)):
        print(f"{name}: median {statistics.median(times):.1f} s, at most {max(times):.1f} s of processor time.")


def advice_for_captain(games: int, seeds: Iterator[int]) -> None:
    """The review tries its advice on `original`, so this shows whether it carries over to another player."""
    advice(games, seeds, follower="captain")


def harmful_plants(seeds: Iterator[int]) -> Iterator[Planted]:
    for spoiler, names in zip(cycle(SPOILERS), cycle(EQUALS)):
        plant = next(each for seed in seeds if (each := play(names, seed, spoiler)).cycle)
        assert plant.cycle
        harm = true_cost(plant.game, plant.cycle, plant.unspoiled)
        print(f"{spoiler.__name__:15}{names[0]:10} cycle {plant.cycle:2} truly costs {harm:.2f}", flush=True)
        if harm >= HARMFUL:
            yield plant


def planted(games: int, seeds: Iterator[int]) -> None:
    """How often a planted cycle that is bad indeed is named the costliest."""
    named = 0
    for plant in islice(harmful_plants(seeds), games):
        costly = [(each.cycle, round(fault.weight, 2)) for each, fault in reviewed(plant.game).costly()]
        is_named = bool(costly) and costly[0][0] == plant.cycle
        named += is_named
        print(f"    {'named' if is_named else 'MISSED'}: {costly}", flush=True)
    print(f"{named} of {games} are named the costliest.")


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
    verdicts = Counter(str(each.fault and each.fault.verdict) for review in reviews for each in review.cycles)
    print(f"Of {verdicts.total()} cycles: {dict(verdicts)}")


if __name__ == "__main__":
    checks = {
        "advice": advice,
        "advice-for-captain": advice_for_captain,
        "planted": planted,
        "own": own,
        "ladder": ladder,
    }
    check = checks[sys.argv[1]]
    check(int(sys.argv[2]), count(int(sys.argv[3]) if sys.argv[3:] else 50_000))
