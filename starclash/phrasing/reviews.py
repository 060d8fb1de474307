"""A review's cycles, and a debrief, in sentences."""

from collections import Counter
from typing import NamedTuple

from ..coach.review.lines import Frame, Lines
from ..coach.review.report import LEAST_COST, TELLING, CycleReport, Fault, Report
from ..coach.review.themes import Theme
from ..engine.events import Fought, Taken
from ..engine.view import View, outcome_of
from ..match.replay import Replay
from ..text import in_a_series, plural, sentence, with_article
from .goals import ending_of, goal_line
from .ink import without_marks
from .orders import orders_in_words

ABOUT = """`The review` charts your chance of winning from the true position, secrets and all. It splits each change \
four ways:

`orders`    What yours cost, judged only on what you could know
`enemy`     What their orders gained or threw away
`guessing`  How choices that were made blind turned out
`dice`      The rolls, and what a newly settled system turned out to build

Your orders and better ones are played on for seven cycles in the same futures: guesses at what was secret from you. \
"8 times in 10" counts those futures. `?!` marks an inaccuracy (5 points of your chance), `?` a mistake (10), `??` a \
blunder (20), `!` a good move and `~` a swing of 15 points."""

THEMES = "\n".join(["`The themes` of a verdict:", *(sentence(f"{with_article(each)}: {each.maxim}") for each in Theme)])

_EVEN = 0.08  # a start whose chance is this near a half
_NEXT_TO_NOTHING = 0.005
_MOST_NEWS = 3  # things that are told of one cycle


class Share(NamedTuple):
    """One of the four parts of a change in the chance."""

    name: str
    change: float
    cause: str  # a phrase, if the change is telling


def shares_of(cycle: CycleReport) -> list[Share]:
    account = cycle.account
    parts = {"enemy": account.enemy, "guessing": account.guessing, "dice": account.dice}
    luck = [Share(name, part.change, part.cause) for name, part in parts.items()]
    return [Share("orders", -cycle.cost, _cause_of_the_cost(cycle)), *luck]


def _cause_of_the_cost(cycle: CycleReport) -> str:
    if cycle.given_up >= TELLING / 2 and 2 * cycle.given_up >= cycle.cost:
        return f"you gave up, with a chance of {cycle.given_up:.0%} still to play for"
    if cycle.fault:
        return cycle.fault.error
    return "your orders look worse than the mentor's, but not clearly" if cycle.cost >= TELLING else ""


def points_of(cycle: CycleReport) -> dict[str, int]:
    """Rounded so that they add up to the change as it is shown. A share of exactly nothing stays so.

    The orders' share is never moved, since a verdict goes by it.
    """
    exact = {share.name: 100 * share.change for share in shares_of(cycle)}
    points = {name: round(change) for name, change in exact.items()}
    movable = [name for name, change in exact.items() if change and name != "orders"] or ["guessing"]
    while missing := round(100 * cycle.after) - round(100 * cycle.chance) - sum(points.values()):
        step = 1 if missing > 0 else -1
        points[max(movable, key=lambda name: step * (exact[name] - points[name]))] += step
    return points


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def mark_of(cycle: CycleReport) -> str:
    if cycle.fault:
        return cycle.fault.verdict.mark
    if cycle.praise:
        return "!"
    return "~" if cycle.is_swing else ""


def headline(cycle: CycleReport) -> str:
    if cycle.fault:
        return f"{with_article(cycle.fault.verdict)}, {with_article(cycle.fault.theme)}"
    if cycle.praise:
        return "a good move"
    if cycle.is_swing:
        return "a swing your way" if cycle.change > 0 else "a swing against you"
    return "no clear fault"


def gist(cycle: CycleReport) -> str:
    """A phrase, for a list of the cycles of note."""
    if cycle.fault:
        return f"{cycle.fault.verdict}, {cycle.fault.theme}: {_of_the_price(cycle)}"
    if cycle.praise:
        return f"{headline(cycle)}. {without_marks(cycle.praise)}"
    return main_share(cycle).cause or headline(cycle)


def _of_the_price(cycle: CycleReport) -> str:
    """A verdict goes by the orders' share alone, so it is shown with what does most to square it with the change."""
    if _only_gave_up_ground(cycle):
        return "it gave up ground"
    points = points_of(cycle)
    price = f"orders {signed(points.pop('orders'))}"
    rest = sum(points.values())
    other = max(points, key=lambda name: rest * points[name])
    return f"{price}, {other} {signed(points[other])}" if abs(rest) >= 100 * TELLING else price


def _only_gave_up_ground(cycle: CycleReport) -> bool:
    return cycle.cost - cycle.given_up < LEAST_COST


def main_share(cycle: CycleReport) -> Share:
    """The one that did most to move the chance the way that it went."""
    return max(shares_of(cycle), key=lambda share: share.change * cycle.change)


def of_the_change(cycle: CycleReport) -> str:
    parts = ", ".join(f"{name} {signed(points)}" for name, points in points_of(cycle).items())
    return f"Your chance went from {cycle.chance:.0%} to {cycle.after:.0%}: {parts}."


def of_the_causes(cycle: CycleReport, after: View) -> list[str]:
    """The verdict or the praise, and each telling share, greatest first. A quiet cycle has its news."""
    said = [cycle.fault.reason] if cycle.fault else []
    if cycle.fault and _only_gave_up_ground(cycle):
        said.insert(0, "The game was all but decided, but this gave up ground.")
    if cycle.praise:
        said.append(cycle.praise)
    for share in sorted(shares_of(cycle), key=lambda share: -abs(share.change)):
        if share.cause and not (cycle.fault and share.cause == cycle.fault.error):
            said.append(f"{share.name.capitalize()}: {share.cause}.")
    return said or [news_in(after)]


def of_a_cycle(report: Report, replay: Replay, index: int) -> list[str]:
    """Orders stand between backticks."""
    cycle, view = report.cycles[index], replay.view(index, report.side)
    return [
        f"Cycle {cycle.cycle}: {headline(cycle)}. {of_the_change(cycle)}",
        *of_the_causes(cycle, replay.view(index + 1, report.side)),
        f"You ordered {orders_in_words(view, cycle.given)}.",
        *([of_the_better_orders(view, cycle.fault)] if cycle.fault else []),
    ]


def of_the_better_orders(view: View, fault: Fault) -> str:
    return f"Better was {orders_in_words(view, fault.better)}." if fault.better else "Better was to give no orders."


def news_in(view: View) -> str:
    """What the last cycle did, weightiest first."""
    captures = {event.system: event for event in view.events if isinstance(event, Taken)}
    battles = {event.system: event for event in view.events if isinstance(event, Fought)}
    told = []
    for system in {**captures, **battles}:
        told.append(_news_at(view, system, captures.get(system), battles.get(system)))
    if not told:
        return "Nothing was fought over."
    return sentence("; ".join(phrase for _, phrase in sorted(told, reverse=True)[:_MOST_NEWS]))


def _news_at(view: View, system: int, capture: Taken | None, battle: Fought | None) -> tuple[tuple[int, int], str]:
    """A phrase, and its weight."""
    name, size = view.systems[system].name, sum(battle.strengths) if battle else 0
    if not capture:
        assert battle
        ours, theirs = battle.strengths[view.side], battle.strengths[1 - view.side]
        return (1, size), f"your {ours} fought their {theirs} at {name}"
    who = "you" if capture.side == view.side else "they"
    if capture.previous is None and not battle:
        return (0, size), f"{who} settled {name}"
    odds = f", {battle.strengths[capture.side]} against {battle.strengths[1 - capture.side]}" if battle else ""
    return (2, size), f"{who} took {name}{odds}"


def of_a_frame(lines: Lines, frames: list[Frame], step: int) -> str:
    """A line of commentary on one cycle of one of the two lines."""
    frame = frames[step]
    orders = orders_in_words(frame.view, frame.orders)
    if step == 0:
        return f"This line begins with {orders if frame.orders else 'no orders'}."
    if outcome_of(frame.view):
        return f"{news_in(frame.view)} {ending_of(frame.view)}"
    course = f"{news_in(frame.view)} Your chance is {frame.chance:.0%}."
    if frame is not frames[-1]:
        return f"{course} The mentor goes on with {orders}."
    return f"{course} The line ends here. {_of_the_two_ends(lines)}".rstrip()


def _of_the_two_ends(lines: Lines) -> str:
    if lines.better[-1].chance - lines.given[-1].chance >= TELLING:
        return ""
    return "This time the better orders gained nothing: each line is one game, and the verdict rests on many."


def of_the_start(report: Report, first: View) -> str:
    chance = report.cycles[0].chance
    goal = f" The goal was: {goal_line(first)}." if first.goal else ""
    if report.mirrored:
        return "The start was even: the sector is mirrored."
    if is_about_even(chance):
        return f"The start was about even, at {chance:.0%} for you.{goal}"
    return f"The start {'favoured you' if chance > 0.5 else 'was against you'}: your chance was {chance:.0%}.{goal}"


def is_about_even(chance: float) -> bool:
    return abs(chance - 0.5) < _EVEN


def of_the_whole(report: Report) -> str:
    counts = Counter(fault.verdict for _, fault in report.costly())
    faults = in_a_series(plural(count, verdict) for verdict, count in counts.items()) if counts else "No clear fault"
    faults = faults.replace("cys", "cies")
    if report.mean_cost is None:
        return f"{faults}."
    if report.mean_cost < _NEXT_TO_NOTHING:
        return f"{faults}. While it was open, you kept up with the mentor."
    return f"{faults}. Mean cost: {100 * report.mean_cost:.1f} points a cycle."


def of_the_end(last: View) -> str:
    return ending_of(last) or f"The game was stopped in cycle {last.cycle}."


def debrief(replay: Replay, side: int) -> list[str]:
    from ..coach.review.debrief import course_of, turning_points  # numpy waits until a game is over

    course = course_of(replay, side)
    if len(course) < 2:
        return []
    lines = ["Debrief. These cycles moved our chance of winning most:"]
    for moment in turning_points(course):
        before = moment.chance - moment.swing
        lines.append(
            f"Cycle {moment.cycle - 1} to {moment.cycle}, from {before:.0%} to {moment.chance:.0%}: {moment.news}."
        )
    return lines
