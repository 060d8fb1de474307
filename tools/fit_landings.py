"""Fits the estimate of where enemy fleets will land, and measures it and the ledger's alarms against other opponents.

python -m tools.fit_landings [fit | check] [GAMES]
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import starclash
from starclash import Game, Taken, ThreatBoard, View
from starclash.staff.desk import Desk
from starclash.staff.enemy import landings as likely
from starclash.staff.ledger import ALARMS, Ledger
from tools import sparring

WEIGHTS = Path(starclash.__file__).parent / "staff" / "enemy" / "landing_weights.py"
LONGEST = 50  # cycles; the end of a long game is only mopping up
SOON = 3  # cycles
ALARM_LASTS = 6  # cycles


def built_in(*names: str) -> list[type]:
    return [starclash.find_opponent(name) for name in names]


def fitted_to() -> list[type]:
    ours = built_in("random", "aggressive", "original", "original", "captain", "captain", "admiral")
    return [*ours, sparring.Rusher, sparring.Turtle, sparring.Timer]


def held_out() -> list[type]:
    return [*built_in("commodore", "sovereign"), sparring.Sniper, sparring.Feinter]


def course(seed: int, kinds: list[type]) -> list[Game]:
    dice = random.Random(seed)
    players = [dice.choice(kinds)() for _ in range(2)]
    games = [starclash.new_game(dice.choice([6, 9, 12, 12, 12, 16, 20]), dice.choice([1, 58, 58]), seed, fair=True)]
    while not games[-1].outcome and len(games) < LONGEST:
        orders = [player.orders(games[-1].view(side)) for side, player in enumerate(players)]
        games.append(starclash.resolve(games[-1], orders)[0])
    return games


def moments(games: list[Game], every: int) -> Iterator[tuple[Game, int]]:
    return ((game, side) for game in games[:-1] for side in (0, 1) if (game.cycle + side) % every == 0)


def fit(count: int) -> None:
    from sklearn.linear_model import LogisticRegression

    def weights_for(rows: list[list[float]], truths: list[bool]) -> tuple[float, ...]:
        model = LogisticRegression(fit_intercept=False, max_iter=2000).fit(rows, truths)
        return tuple(round(float(weight), 4) for weight in model.coef_[0])

    kinds, seen, truths, cases = fitted_to(), [], [], []
    for seed in range(count):
        for game, side in moments(course(seed, kinds), 3):
            view = game.view(side)
            clues = likely.Clues(view, ThreatBoard(view))
            flying = {(f.source, f.departed, f.destination) for f in game.position.fleets[1 - side]}
            cases.append((view, landing_soon(game, side)))
            seen += [(clues, threat) for threat in clues.threats]
            truths += [(t.source, t.departed, system) in flying for t in clues.threats for system, _ in t.landings]

    width = len(likely.APPEAL)
    placed = [clues.of_appeal(threat, *landing) for clues, threat in seen for landing in threat.landings]
    likely.APPEAL = weights_for([([0] * first + row + [0] * width)[:width] for first, row in placed], truths)
    likely.CHANCE = weights_for([row for clues, threat in seen for row in clues.of_chance(threat)], truths)
    pooled = weights_for(*zip(*(pool for case in cases for pool in pools(*case))))
    WEIGHTS.write_text(
        '"""The weights of the likely landings. Written by tools/fit_landings.py."""\n\n# fmt: off\n'
        f"APPEAL = {in_rows(likely.APPEAL, 9)}\nCHANCE = {in_rows(likely.CHANCE, 6)}\nPOOLED = {in_rows(pooled, 3)}\n"
    )


def landing_soon(game: Game, side: int) -> set[int]:
    """The systems at which that side's enemy does land."""
    return {fleet.destination for fleet in game.position.fleets[1 - side] if fleet.arrives <= game.cycle + SOON}


def pools(view: View, struck: set[int]) -> Iterator[tuple[list[float], bool]]:
    landings = likely.LikelyLandings(view)
    for system in view.systems:
        if chances := [landing.chance for landing in landings.at(system.id) if landing.cycle <= view.cycle + SOON]:
            yield likely.clues_of_pooling(chances), system.id in struck


def in_rows(numbers: tuple[float, ...], length: int) -> str:
    rows = [", ".join(map(str, numbers[start : start + length])) for start in range(0, len(numbers), length)]
    return "(\n" + "".join(f"    {row},\n" for row in rows) + ")"


def check(count: int) -> None:
    kinds = held_out()
    fifths: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    tally = Counter[str]()
    for seed in range(10**6, 10**6 + count):
        games = course(seed, kinds)
        alarms = set()
        for game, side in moments(games, 1):
            view = game.view(side)
            board = ThreatBoard(view)
            landings = likely.LikelyLandings(view, board)
            soon = landing_soon(game, side)
            for system in view.systems:
                chance = landings.chance(system.id, game.cycle + SOON)
                fifths[min(int(5 * chance), 4)].append((chance, system.id in soon))
            ordered = Desk(games[-1].turns[game.cycle - 1].orders[side])
            rows = Ledger(view, ordered, board, landings).rows
            alarms |= {(side, row.system.id, game.cycle, row.verdict) for row in rows if row.verdict in ALARMS}
        count_alarms(games[-1], alarms, tally)
    print("said    landed      cases")
    for fifth in fifths:
        said, landed = (sum(column) / len(fifth) for column in zip(*fifth))
        print(f"{said:5.1%}   {landed:5.1%}  {len(fifth):10}")
    for verdict in ALARMS:
        print(f"{verdict}: {tally[f'true {verdict}'] / tally[verdict]:.0%} of {tally[verdict]} came true")
    print(f"{tally['unwarned'] / tally['losses']:.0%} of {tally['losses']} losses had no alarm")


def count_alarms(game: Game, alarms: set, tally: Counter[str]) -> None:
    """An alarm comes true if the system is lost soon after."""
    events = [event for event in game.view(0).history if isinstance(event, Taken) and event.previous is not None]
    losses = {(event.previous, event.system, event.cycle) for event in events}
    span = range(1, ALARM_LASTS + 1)
    for side, system, cycle, verdict in alarms:
        if game.outcome or cycle + ALARM_LASTS <= game.cycle:
            tally[verdict] += 1
            tally[f"true {verdict}"] += any((side, system, cycle + later) in losses for later in span)
    warned = {alarm[:3] for alarm in alarms}
    tally["losses"] += len(losses)
    for side, system, cycle in losses:
        tally["unwarned"] += not any((side, system, cycle - earlier) in warned for earlier in span)


if __name__ == "__main__":
    task, *games = sys.argv[1:]
    {"fit": fit, "check": check}[task](int(games[0]) if games else 200)
