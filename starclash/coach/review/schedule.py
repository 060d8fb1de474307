"""Where a review's time goes. It is counted in sittings, so that a slow computer comes to the same verdicts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from .inquiry import Inquiry

Work = Callable[[], None]

_SITTINGS = 3  # for each cycle...
_LEAST_SITTINGS, _MOST_SITTINGS = 90, 300  # ...and in all
_RANKING = 0.12  # the share of them that is kept for telling the costliest cycles apart

_FOREGONE = 0.03  # a chance this near either end
_AFTERMATH = 4  # cycles, in which a fault shows in the chance
_SLIGHT = 0.07  # a cycle that cannot weigh more than this needs no second look
_GLARING = 0.06  # a weight that is worth following up at once
_FEW_FAULTS = 3
_STEEPEST = 4  # cycles, after which the chance fell furthest. A fault is likeliest there
_FUTURES_TO_BE_SURE, _FUTURES_TO_JUDGE, _FUTURES_TO_RANK = 24, 56, 120


class Schedule:
    """`chances` are the side's own at a glance, with one more than `inquiries`: that of the end."""

    def __init__(self, inquiries: Sequence[Inquiry], chances: Sequence[float]) -> None:
        self._inquiries = inquiries
        self._allowed = min(max(_LEAST_SITTINGS, _SITTINGS * len(inquiries)), _MOST_SITTINGS)
        aftermaths = {inquiry: chances[index : index + _AFTERMATH] for index, inquiry in enumerate(inquiries)}
        by_suspicion = sorted(inquiries, key=lambda each: min(aftermaths[each][1:3]) - aftermaths[each][0])
        self._live = [each for each in by_suspicion if _is_live(aftermaths[each])]
        foregone = [each for each in inquiries if each not in self._live]
        self._foregone = sorted(foregone, key=lambda each: abs(aftermaths[each][0] - 0.5))

    @property
    def spent(self) -> float:
        """As a share of the time allowed. A very long game is allowed more, if it stayed open."""
        return sum(inquiry.sittings for inquiry in self._inquiries) / max(self._allowed, _SITTINGS * len(self._live))

    def __iter__(self) -> Iterator[Work]:
        """Each piece is chosen once the last has been done."""
        for inquiry in self._live:
            yield inquiry.look
            if not self._faults() and inquiry.comparison.weight >= _GLARING:  # so that there is soon one to read
                yield from self._in_turn(partial(_doubtful, [inquiry], _FUTURES_TO_JUDGE), 1)
        yield from self._in_turn(partial(_doubtful, self._live, _FUTURES_TO_JUDGE), 1 - _RANKING)
        yield from takewhile(lambda _: self.spent < 1 - _RANKING, self._second_looks(self._live[:_STEEPEST]))
        yield from takewhile(lambda _: self._faults() < _FEW_FAULTS and self.spent < 1, self._closer_search())
        yield from self._in_turn(self._contender, 1)

    def _closer_search(self) -> Iterator[Work]:
        """For a game with little to say so far. Advice changes least where the game was decided, so that is last."""
        yield from self._in_turn(partial(_doubtful, self._live, _FUTURES_TO_RANK, is_close=True), 1)
        yield from self._second_looks([*self._live, *self._foregone])

    def _second_looks(self, inquiries: Sequence[Inquiry]) -> Iterator[Work]:
        """One search may well miss the better plan."""
        for inquiry in inquiries:
            if not inquiry.fault:
                yield inquiry.look
                yield from self._in_turn(partial(_doubtful, [inquiry], _FUTURES_TO_JUDGE, is_close=True), 1)

    def _in_turn(self, pick: Callable[[], Inquiry | None], until: float) -> Iterator[Work]:
        while self.spent < until and (inquiry := pick()):
            yield inquiry.go_further

    def _faults(self) -> int:
        return sum(inquiry.fault is not None for inquiry in self._inquiries)

    def _contender(self) -> Inquiry | None:
        """Of those that may be the costliest, the one that has had the fewest futures."""
        greatest = max((inquiry.fault.weight for inquiry in self._inquiries if inquiry.fault), default=1)
        contenders = [each for each in self._inquiries if each.comparison.suspicion >= greatest]
        unsettled = [each for each in contenders if each.comparison.futures < _FUTURES_TO_RANK]
        if len(contenders) < 2:
            return None
        return min(unsettled, key=lambda each: each.comparison.futures, default=None)


def _is_live(chances: Sequence[float]) -> bool:
    return max(chances) > _FOREGONE and min(chances) < 1 - _FOREGONE


def _doubtful(inquiries: Sequence[Inquiry], most_futures: int, is_close: bool = False) -> Inquiry | None:
    """The likeliest to weigh much, among those that have neither a firm verdict nor been cleared.

    A close search also follows up a little ground that was lost in a decided game.
    """

    def is_doubtful(inquiry: Inquiry) -> bool:
        comparison = inquiry.comparison
        wanted = _FUTURES_TO_BE_SURE if inquiry.fault else most_futures
        is_suspect = comparison.suspicion > _SLIGHT or (is_close and comparison.may_have_lost_ground)
        return is_suspect and comparison.futures < wanted

    def promise(inquiry: Inquiry) -> float:
        return inquiry.comparison.weight + inquiry.comparison.suspicion

    return max(filter(is_doubtful, inquiries), key=promise, default=None)
