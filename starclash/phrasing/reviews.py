"""A review, and a debrief, in sentences."""

from collections import Counter
from typing import TYPE_CHECKING

from ..engine.orders import Order
from ..engine.view import View
from ..match.replay import Replay
from ..text import plural
from .goals import ending_of, goal_line
from .orders import orders_in_words

if TYPE_CHECKING:  # numpy waits until a review is asked for
    from ..coach.review.game_review import Judged, Review

ABOUT = """`The review` sets each cycle's orders against those of a mentor, sovereign's net. Both are played on for \
seven cycles in the same futures: guesses at what was secret from you, with the same dice. What really happened has no \
part in a verdict. `?!` marks an inaccuracy (5 points of your chance), `?` a mistake (10) and `??` a blunder (20)."""

_EVEN = 0.08  # a start whose chance is this near a half
_NOTABLE = 0.05
_NEXT_TO_NOTHING = 0.005


def of_the_start(review: "Review") -> str:
    first, chance = review.views[0], review.cycles[0].chance
    goal = f" The goal was: {goal_line(first)}." if first.goal else ""
    if review.mirrored:
        return "The start was even: the sector is mirrored."
    if abs(chance - 0.5) < _EVEN:
        return f"The start was about even, at {chance:.0%} for you.{goal}"
    return f"The start {'favoured you' if chance > 0.5 else 'was against you'}: your chance was {chance:.0%}.{goal}"


def of_the_whole(review: "Review") -> str:
    costly = review.costly()
    if not costly:
        return "No cycle's orders were clearly worse than the mentor's."
    counts = Counter(judged.verdict for judged in costly)
    faults = ", ".join(plural(count, str(verdict)) for verdict, count in counts.items()).replace("cys", "cies")
    return f"{faults}. The costliest was cycle {costly[0].cycle}."


def of_the_mean(review: "Review") -> str:
    if review.mean_cost is None:
        return ""
    if review.mean_cost < _NEXT_TO_NOTHING:
        return "While the game was open, your orders were about as good as the mentor's."
    return f"While the game was open, your orders cost {100 * review.mean_cost:.1f} points a cycle on average."


def of_the_end(review: "Review") -> str:
    last = review.views[-1]
    return ending_of(last) or f"The game was stopped in cycle {last.cycle}."


def of_a_cycle(view: View, judged: "Judged") -> list[str]:
    after = judged.chance - judged.cost + judged.luck
    course = f"Your chance went from {judged.chance:.0%} to {after:.0%}"
    if not (judged.verdict and judged.reason):
        fortune = ", mostly by luck or the enemy's doing" if abs(judged.luck) >= max(_NOTABLE, 2 * judged.cost) else ""
        return [
            f"Cycle {judged.cycle}: no clear fault. {course}{fortune}.",
            f"You ordered {orders_in_words(view, judged.given)}.",
        ]
    if judged.cost < _NOTABLE:
        price = "The game was all but decided, but this gave up ground."
    elif judged.weight > judged.chance:
        price = f"{course}, and better orders were worth {100 * judged.weight:.0f} points more."
    elif after > judged.chance:
        price = f"It cost {100 * judged.cost:.0f} points, but luck and the enemy made up for it. {course}."
    else:
        price = f"{course} (orders {_points(-judged.cost)}, luck and the enemy {_points(judged.luck)})."
    instead = [order for order in judged.better if order not in judged.given]
    unwise = [order for order in judged.given if order not in judged.better]
    return [
        f"Cycle {judged.cycle}: {judged.verdict.with_article}. {price}",
        judged.reason.text,
        _change(view, tuple(instead), tuple(unwise)),
    ]


def _change(view: View, instead: tuple[Order, ...], unwise: tuple[Order, ...]) -> str:
    if not instead:
        return f"Better was to leave out {orders_in_words(view, unwise)}."
    if not unwise:
        return f"Better was to add {orders_in_words(view, instead)}."
    return f"Better was {orders_in_words(view, instead)}, in place of {orders_in_words(view, unwise)}."


def _points(change: float) -> str:
    return f"{round(100 * change):+}"


def debrief(replay: Replay, side: int) -> list[str]:
    from ..coach.review.debrief import course_of, turning_points  # numpy waits until a game is over

    course = course_of(replay.view(index, side) for index in range(len(replay)))
    if len(course) < 2:
        return []
    lines = ["Debrief. These cycles moved our chance of winning most:"]
    for moment in turning_points(course):
        before = moment.chance - moment.swing
        lines.append(f"Cycle {moment.cycle}, from {before:.0%} to {moment.chance:.0%}: {moment.news}.")
    return lines
