"""Where the front lies."""

from starclash import Owner, View

from .arithmetic import exp, fsum, log
from .style import Style


def depths(view: View, style: Style) -> list[float]:
    """Each system's distance from the enemy: an average in which near and rich systems count most."""
    prizes = [(s.id, (s.productivity or 3) + 1) for s in view.systems if s.owner is not Owner.ME or s.enemy_units]
    nearness = [
        fsum([worth * exp(-style.focus * max(1, trips[prize])) for prize, worth in prizes]) for trips in view.travel
    ]
    return [-log(near or 1.0) / style.focus for near in nearness]
