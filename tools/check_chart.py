"""Checks what the chart claims, on fresh games: its distances, its guesses at the enemy's fleets, and its prospects.

python -m tools.check_chart
"""

from collections import Counter
from itertools import product

import starclash
from starclash import LikelyLandings, Owner
from starclash.staff.enemy.sightings import sightings
from starclash.staff.forecast import Forecast
from starclash.staff.grid import grid_for
from starclash.staff.layout import misled
from starclash.staff.ledger import AttackVerdict, attack_verdict
from tests.support import course

SEEDS = range(9000, 9200)
MAPS = {"80x24": (54, 20), "160x50": (120, 46)}
PAIRS = [("original", "aggressive"), ("captain", "aggressive"), ("captain", "original")]
GAMES, CYCLES = 30, 25


def check_distances() -> None:
    for systems in (6, 12, 20):
        misleading = Counter[str]()
        for seed, (window, size) in product(SEEDS, MAPS.items()):
            sector = starclash.new_game(systems, seed=seed, fair=seed % 2 == 0).sector
            misleading[window] += len(misled(grid_for(sector.points, sector.travel, *size).places, sector.travel))
        for window, count in misleading.items():
            print(f"{systems} systems at {window}: {count / systems / len(SEEDS):.1%} mislead")


def check_guesses() -> None:
    flying = guessed = on_the_first = on_any = 0
    for seed in SEEDS[:GAMES]:
        for game in course(starclash.new_game(seed=seed, fair=True), PAIRS[seed % len(PAIRS)], CYCLES):
            view = game.view(seed % 2)
            truth = Counter[tuple[int, int, int]]()
            for fleet in game.position.fleets[1 - view.side]:
                truth[fleet.source, fleet.departed, fleet.destination] += fleet.units
            flying += view.enemy_in_hyperspace
            for source, departed, units, alternatives in sightings(view, LikelyLandings(view)):
                bound_there = [truth[source, departed, landing.system] for landing in alternatives]
                guessed += units
                on_the_first += min(units, bound_there[0])
                on_any += min(units, sum(bound_there))
    print(f"Of {flying} units flying, {guessed} are guessed at.")
    print(f"{on_the_first / flying:.0%} are on the likeliest road, and {on_any / flying:.0%} on one that is drawn.")


def check_prospects() -> None:
    odds: dict[AttackVerdict | None, list[float]] = {verdict: [] for verdict in AttackVerdict}
    for mine, theirs, output in product(range(1, 70, 2), (1, 2, 3, 5, 8, 13, 21, 34), (1, 3, 6, 12)):
        coming = Forecast(1, Owner.ENEMY, output, mine, theirs, mine)
        odds[attack_verdict(coming)].append(coming.odds)
    print(f"The worst odds that 'wins' stands for are {min(odds[AttackVerdict.WINS]):.0%}.")
    print(f"The best that 'fails' stands for are {max(odds[AttackVerdict.FAILS]):.0%}.")


if __name__ == "__main__":
    check_distances()
    check_guesses()
    check_prospects()
