"""A game's review, as the page shows it."""

from collections.abc import Sequence

from ..coach.review import notebook
from ..coach.review.report import Report
from ..engine.orders import Order
from ..match.replay import Replay
from ..phrasing import reviews
from ..phrasing.story import story
from ..snapshot.snapshot import Snapshot
from .frames import Shown


class Judgement(Shown):
    """Of one cycle's orders. With a verdict, the arrows are the orders in which the given and the better differ."""

    mark: str
    headline: str
    sentences: Sequence[str]
    given: Sequence[Order] = ()
    better: Sequence[Order] = ()


class Review(Shown):
    side: int
    story: Sequence[str]
    chances: Sequence[float]  # that side's, in each frame
    cycles: Sequence[Judgement]  # one for each frame but the last


def kept_review(snapshot: Snapshot, player: int) -> Review | None:
    """The player's if there is one, or else the other side's."""
    if snapshot.has_secrets:
        return None
    replay = Replay(snapshot)
    report = notebook.kept(replay, player) or notebook.kept(replay, 1 - player)
    if not report:
        return None
    chances = [round(chance, 3) for chance in report.chances]
    judgements = [_judgement(report, replay, index) for index in range(len(report.cycles))]
    return Review(report.side, story(report, replay), chances, judgements)


def _judgement(report: Report, replay: Replay, index: int) -> Judgement:
    cycle = report.cycles[index]
    sentences = reviews.of_a_cycle(report, replay, index)
    judgement = Judgement(reviews.mark_of(cycle), reviews.headline(cycle), sentences)
    if cycle.fault:
        judgement.given = [order for order in cycle.given if order not in cycle.fault.better]
        judgement.better = [order for order in cycle.fault.better if order not in cycle.given]
    return judgement
