"""When a war is as good as lost. tools/check_surrender.py measures how soon that is, and how often it is wrong.

Results that people have shared are verified by this rule, so it rests on no fitted model, and may never grow stricter.
"""

from ..engine.view import View, outcome_of
from .situation import Strength, situation

_PAYBACK = 3  # cycles of output that count as might
_LEAD = 2.5  # times our might
_MARGIN = 30  # on top of that, since one battle can overturn a lead among small forces


def is_beaten(view: View) -> bool:
    """Never before the first orders, and never under a goal, which the weaker side may still reach."""
    if view.goal or outcome_of(view) or not view.history:
        return False
    ours, theirs = situation(view)
    return might(theirs) > _LEAD * might(ours) + _MARGIN


def might(strength: Strength) -> int:
    """Its units, and what it will soon have built."""
    return strength.total + _PAYBACK * strength.productivity
