"""Good moves: orders that truly gained much, and would have been right on what the side knew, too."""

from collections.abc import Mapping

from ...staff.enemy.guessing import LikelyGuesser
from .account import Accountant
from .comparison import Comparison
from .gains import gain
from .inquiry import Inquiry

_TRIED = 4  # cycles
_WORTH = 0.05  # of the chance
_SOUND = 0.04  # the most that the cycle's orders may have cost


def praise(accountants: Mapping[Inquiry, Accountant]) -> dict[Inquiry, str]:
    """The critic points out a few, and the futures have to agree."""
    sound = [each for each in accountants if each.sittings and not each.fault and each.comparison.cost < _SOUND]
    best = {inquiry: accountants[inquiry].best_order() for inquiry in sound}
    praised = {}
    for inquiry in sorted(sound, key=best.__getitem__, reverse=True)[:_TRIED]:
        truly_gained, without = best[inquiry]
        if truly_gained < _WORTH:
            break
        comparison = Comparison(inquiry.view, without, inquiry.given, LikelyGuesser(inquiry.view))
        comparison.deepen()
        if comparison.cost >= _WORTH:
            praised[inquiry] = gain(comparison.contrast())
    return praised
