"""Checks the review on fresh games: python -m tools.check_review advice|planted|own|ladder GAMES [FIRST_SEED]"""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice

from starclash import Game
from starclash.coach.review.game_review import Review
from starclash.coach.review.report import Report
from starclash.match.replay import Replay
from starclash.snapshot.seats import OpponentSeat
from starclash.snapshot.snapshot import Snapshot

from .planting import SPOILERS, Planted, play, while_open
from .play_outs import middling_gain, true_cost

EQUALS = "sovereign", "sovereign"  # whose games stay open long enough to be spoiled
HARMFUL = 0.2  # what the review calls a blunder
LADDER = ("random", "aggressive", "original", "captain", "commodore", "admiral", "sovereign")


def reports(game: Game) -> Iterator[Report]:
    """A game between opponents has no secrets, even if it was broken off."""
    return Review(Replay(Snapshot(game, seats=(OpponentSeat("first"), OpponentSeat("second")))), 0).work()


def reviewed(game: Game) -> Report:
    *_, report = reports(game)
    return report


def advice(games: int, seeds: Iterator[int]) -> None:
    """What the better orders gain for a middling player, and how soon they come."""
    gains, verdicts, first_verdicts, whole_reviews = [], [], [], []
    for seed in islice(seeds, games):
        game, began = play(("original", "captain"), seed).game, time.process_time()
        timed = [(report, time.process_time() - began) for report in reports(game)]
        report, seconds = timed[-1]
        whole_reviews.append(seconds)
        first = [seconds for report, seconds in timed if report.costly()][:1]
        first_verdicts += first
        its_gains = [middling_gain(game, each.cycle, fault.better) for each, fault in report.costly()]
        gains += its_gains
        verdicts.append(len(its_gains))
        when = " and ".join(f"{each:.1f}" for each in (*first, seconds))
        print(f"seed {seed}, {when} s:", *(f"{gain.mean:+.2f}±{gain.error:.2f}" for gain in its_gains), flush=True)
    means = [100 * gain.mean for gain in gains]
    error = statistics.stdev(means) / len(means) ** 0.5
    print(f"{len(means)} verdicts gain {statistics.mean(means):.1f} points, standard error {error:.1f}.")
    print(
        f"{sum(gain.most < 0 for gain in gains)} clearly harm. {sum(n >= 2 for n in verdicts)} games have two or more."
    )
    for name, times in (("The first verdict", first_verdicts), ("The whole review", whole_reviews)):
        print(f"{name}: median {statistics.median(times):.1f} s, at most {max(times):.1f} s of processor time.")


def harmful_plants(seeds: Iterator[int]) -> Iterator[Planted]:
    for spoiler in cycle(SPOILERS):
        plant = next(each for seed in seeds if (each := play(EQUALS, seed, spoiler)).cycle)
        assert plant.cycle
        harm = true_cost(plant.game, plant.cycle, plant.unspoiled)
        print(f"{spoiler.__name__:15} cycle {plant.cycle:2} truly costs {harm:.2f}", flush=True)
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
    check = {"advice": advice, "planted": planted, "own": own, "ladder": ladder}[sys.argv[1]]
    check(int(sys.argv[2]), count(int(sys.argv[3]) if sys.argv[3:] else 50_000))
