"""A Review: the work of judging each cycle of a finished game, which comes to a Report."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from msgspec import structs

from ...engine.setup import is_mirrored
from ...match.replay import Replay
from .account import Accountant, charted_chances, positions_of
from .good_moves import praise
from .inquiry import Inquiry
from .mentor import mentor
from .playing_on import with_lines
from .report import CycleReport, Report, require_reviewable
from .schedule import Schedule

_JUDGING = 0.9  # of the progress. The account takes the rest


class Review:
    def __init__(self, replay: Replay, side: int) -> None:
        """Nothing slow is done until its work is asked for."""
        require_reviewable(replay)
        self._replay, self._side = replay, side
        self._views = [replay.view(index, side) for index in range(len(replay))]
        self._inquiries = [Inquiry(view, replay.orders(index, side)) for index, view in enumerate(self._views[:-1])]

    def work(self) -> Iterator[Report]:
        """Yields the report as it grows. The last one is done."""
        chances = charted_chances(self._replay, self._side)
        yield self._so_far(chances, 0)
        schedule = Schedule(self._inquiries, [mentor().chance(view) for view in self._views])
        for piece_of_work in schedule:
            piece_of_work()
            yield self._so_far(chances, _JUDGING * min(schedule.spent, 1))
        yield self._finished(self._so_far(chances, 1))

    def _so_far(self, chances: list[float], progress: float) -> Report:
        cycles = tuple(
            CycleReport(
                cycle=inquiry.view.cycle,
                chance=chance,
                after=after,
                given=inquiry.given,
                cost=inquiry.comparison.cost,
                fault=inquiry.fault,
            )
            for inquiry, (chance, after) in zip(self._inquiries, pairwise(chances))
        )
        costs = [inquiry.expected_cost for inquiry in self._inquiries if inquiry.expected_cost is not None]
        return Report(
            side=self._side,
            mirrored=is_mirrored(self._replay.whole.game),
            cycles=cycles,
            mean_cost=fmean(costs) if costs else None,
            progress=progress,
        )

    def _finished(self, report: Report) -> Report:
        """With all that needs the true position: the account, the good moves and the lines."""
        side, positions = self._side, positions_of(self._replay)
        accountants = [Accountant(before, after, side) for before, after in pairwise(positions)]
        praised = praise(dict(zip(self._inquiries, accountants)))
        cycles = []
        for index, (each, inquiry, accountant) in enumerate(zip(report.cycles, self._inquiries, accountants)):
            theirs = self._replay.orders(index, 1 - side)
            finished = structs.replace(
                each,
                cost=each.cost + accountant.given_up,
                given_up=accountant.given_up,
                account=accountant.account(each.cost, each.fault),
                fault=each.fault and with_lines(each.fault, positions[index], side, each.given, theirs),
                praise=praised.get(inquiry, ""),
            )
            cycles.append(finished)
        return structs.replace(report, cycles=tuple(cycles))


def reviewed(replay: Replay, side: int) -> Report:
    *_, finished = Review(replay, side).work()
    return finished
