"""The story of a game, with which its review opens: how it went, where it turned, why, and what to work on."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from msgspec import structs

from ..coach.review.report import LEAST_COST, LET_OFF, OPENING, TELLING, CycleReport, Report
from ..coach.review.themes import Theme
from ..coach.review.wording import place
from ..engine.ending import Reason
from ..engine.events import HomeLost
from ..engine.view import Owner, View, outcome_of
from ..match.replay import Replay
from ..text import in_a_series, with_article
from .reviews import Share, is_about_even, shares_of

Cause = tuple[CycleReport, Share]

_LONGEST_TURN = 5  # cycles
_PER_CYCLE = 0.04  # of the chance, that each further cycle must add to be part of the turn
_LEAST_TURN = 0.1
_FAR = 0.25  # of a fall, that a fault must explain to be told as its cause
_LARGE = 0.2  # of the turn
_GREAT = 0.7  # of the greatest cause
_MOST_NAMED = 3  # systems or cycles in a sentence
_DOERS = {"orders": "your orders", "enemy": "the enemy's orders", "guessing": "guessing", "dice": "the dice"}


def story(report: Report, replay: Replay) -> list[str]:
    """Three or four sentences."""
    last = replay.view(len(replay) - 1, report.side)
    way = 1 if report.cycles[-1].after > 0.5 else -1
    turn = _turn(report.cycles, way)
    if not turn:
        return [_of_the_result(report, last), "It had no one turning point.", _of_the_lesson(report, turn)]
    first = report.cycles.index(turn[0])
    before, after = (replay.view(index, report.side) for index in (first, first + len(turn)))
    return [
        _of_the_result(report, last),
        _of_the_turn(turn, before, after, way),
        _of_why(turn, way),
        _of_the_lesson(report, turn),
    ]


def _turn(cycles: Sequence[CycleReport], way: int) -> Sequence[CycleReport]:
    """The few cycles that moved the chance furthest toward the result. What was later undone does not count."""
    furthest_back = list(accumulate((way * _resolved(cycle) for cycle in reversed(cycles)), min))[::-1]

    def lasting_change(start: int, stop: int) -> float:
        return furthest_back[stop - 1] - way * cycles[start].chance

    spans = [(a, b) for a in range(len(cycles)) for b in range(a + 1, min(a + _LONGEST_TURN, len(cycles)) + 1)]
    start, stop = max(spans, key=lambda span: lasting_change(*span) - _PER_CYCLE * (span[1] - span[0]))
    return cycles[start:stop] if lasting_change(start, stop) >= _LEAST_TURN else ()


def _resolved(cycle: CycleReport) -> float:
    """The chance after the cycle, before any resignation of ours."""
    return cycle.after + cycle.given_up


def _of_the_result(report: Report, last: View) -> str:
    outcome, start = outcome_of(last), report.cycles[0].chance
    origin = "an even start" if report.mirrored or is_about_even(start) else f"a start that gave you {start:.0%}"
    if not outcome or outcome.winner is None:
        return f"The game ended undecided in cycle {last.cycle}, from {origin}."
    if outcome.winner == report.side:
        worst = min(report.cycles, key=lambda cycle: cycle.chance)
        aside = f", though you were down to {worst.chance:.0%} in cycle {worst.cycle}"
        return f"You won in cycle {last.cycle} from {origin}{aside if worst.chance < start - 0.15 else ''}."
    left, best = report.cycles[-1].given_up, max(report.cycles, key=lambda cycle: cycle.chance)
    if outcome.reason is Reason.RESIGNATION and left >= _LEAST_TURN:
        return f"You resigned in cycle {last.cycle}, with a chance of {left:.0%} still to play for."
    aside = f", though you stood at {best.chance:.0%} in cycle {best.cycle}"
    home = _of_the_home(last)
    return f"You lost in cycle {last.cycle} from {origin}{aside if best.chance > start + 0.15 else ''}{home}."


def _of_the_home(last: View) -> str:
    """Its first fall halves all else, so it belongs in the story wherever the game turned."""
    falls = [event.cycle for event in last.history if isinstance(event, HomeLost) and event.side == last.side]
    return f"; your home fell in cycle {falls[0]}" if falls else ""


def _of_the_turn(turn: Sequence[CycleReport], before: View, after: View, way: int) -> str:
    when = f"cycles {turn[0].cycle} {'and' if len(turn) == 2 else 'to'} {turn[-1].cycle}"
    if len(turn) == 1:
        when = f"cycle {turn[0].cycle}"
    loser, verb = (Owner.ENEMY, "took") if way > 0 else (Owner.ME, "lost")
    prizes = [now.id for then, now in zip(before.systems, after.systems) if then.owner is loser is not now.owner]
    prizes.sort(key=lambda system: system not in (after.my_home, after.enemy_home))
    names = [place(after, system) for system in reversed(prizes[:_MOST_NAMED])]
    deed = f"you {verb} {in_a_series(names)}, and " if prizes else ""
    moved = f"{'rose' if way > 0 else 'fell'} from {turn[0].chance:.0%} to {_resolved(turn[-1]):.0%}"
    return f"It turned in {when}, when {deed}your chance {moved}."


def _of_why(turn: Sequence[CycleReport], way: int) -> str:
    """The root cause, and that of the greatest part if it is another. Then how many points went each way."""
    shares = [(cycle, share) for cycle in turn for share in shares_of(_without_resigning(cycle))]
    totals = Counter[str]()
    for _, share in shares:
        totals[share.name] += round(100 * way * share.change)
    told = [(cycle, share) for cycle, share in shares if share.cause not in ("", LET_OFF, OPENING)]
    told = [(cycle, share) for cycle, share in told if _helped_to_turn_it(cycle, share, way)]
    if not told:
        return f"It went a little at a time: {_of_the_totals(totals, way)}."
    causes = [_root_cause(told, _fall(shares), way)]
    ((greatest_part, _),) = totals.most_common(1)
    its_causes = [(cycle, share) for cycle, share in told if share.name == greatest_part]
    if its_causes and causes[0] not in its_causes:
        causes.append(max(its_causes, key=lambda pair: way * pair[1].change))
    return f"{_in_order(causes)}; all told, {_of_the_totals(totals, way)}."


def _helped_to_turn_it(cycle: CycleReport, share: Share, way: int) -> bool:
    """Luck that the rest of its own cycle undid turned nothing. A fault may take longer to show."""
    return way * share.change > 0 and (way * cycle.change >= TELLING or share.name == "orders")


def _fall(shares: Sequence[Cause]) -> float:
    return -sum(share.change for _, share in shares)


def _in_order(causes: Sequence[Cause]) -> str:
    (first, earlier), *others = sorted(causes, key=lambda pair: pair[0].cycle)
    text = f"In cycle {first.cycle}, {earlier.cause}"
    for cycle, later in others:
        text += f"; {'meanwhile' if cycle is first else f'in cycle {cycle.cycle},'} {later.cause}"
    return text


def _of_the_totals(totals: Counter[str], way: int) -> str:
    """Each large share, whichever way it went, so that they roughly add up to the turn."""
    least = max(100 * TELLING, _LARGE * totals.total())
    (first, most), *others = totals.most_common()
    amounts = [f"{_DOERS[first]} {'gave' if way > 0 else 'cost'} you {most} points"]
    amounts += [f"{_DOERS[name]} {points}" for name, points in others if points >= least]
    against = [
        f"{_DOERS[name]} {'took' if way > 0 else 'gave'} back {-points}" for name, points in others if -points >= least
    ]
    return ", while ".join(in_a_series(part) for part in (amounts, against) if part)


def _root_cause(shares: Sequence[Cause], fall: float, way: int) -> Cause:
    """A fault that goes far to explain a fall teaches most. Or else the earliest great cause: the rest often follow."""
    faults = [(cycle, share) for cycle, share in shares if cycle.fault and share.cause == cycle.fault.error]
    telling = [pair for pair in faults if -pair[1].change >= LEAST_COST and _harm(pair[0]) >= _FAR * fall]
    if way < 0 and telling:
        return max(telling, key=lambda pair: _harm(pair[0]))
    greatest = max(way * share.change for _, share in shares)
    great = [(cycle, share) for cycle, share in shares if way * share.change >= _GREAT * greatest]
    return min(great, key=lambda pair: (pair[0].cycle, -way * pair[1].change))


def _harm(cycle: CycleReport) -> float:
    """What its fault weighs, with what came of the risk that it ran."""
    return cycle.fault.weight + max(0, -cycle.account.guessing.change) if cycle.fault else 0


def _without_resigning(cycle: CycleReport) -> CycleReport:
    return structs.replace(cycle, cost=cycle.cost - cycle.given_up, given_up=0)


def _of_the_lesson(report: Report, turn: Sequence[CycleReport]) -> str:
    """The theme that did most harm in all. Where the game turned, harm counts double."""
    weights: dict[Theme, float] = {}
    for cycle, fault in report.costly():
        weights[fault.theme] = weights.get(fault.theme, 0) + _harm(cycle) * (2 if cycle in turn else 1)
    if not weights:
        return "No cycle's orders were clearly at fault, so there is no one thing to work on."
    theme = max(weights, key=weights.__getitem__)
    cycles = sorted([cycle.cycle for cycle, fault in report.costly() if fault.theme is theme][:_MOST_NAMED])
    when = f"{'cycles' if len(cycles) > 1 else 'cycle'} {in_a_series(map(str, cycles))}"
    return f"The thing to work on is {with_article(theme)} ({when}): {theme.maxim}."
