"""Trimming the mentor's plan, until it differs from the player's orders only where that matters."""

from collections import Counter
from collections.abc import Callable, Container, Sequence

from .report import Orders

Merits = Callable[[Sequence[Orders]], list[float]]  # of plans, all tried in the same futures

_ENOUGH = 0.8  # of the greatest gain
_MOST_CHANGES = 4  # garrisons. Beyond that, only the whole plan is tried


def trimmed(given: Orders, plan: Orders, merits: Merits) -> Orders:
    """The orders given, with the plan's in their place at as few garrisons as keep most of its gain.

    Each change is weighed by what the plan loses without it, so that the halves of a joint strike stay together.
    """
    sources = _changed_sources(given, plan)
    if len(sources) < 2:
        return blended(given, plan, sources)
    without = merits([blended(plan, given, [source]) for source in sources])
    weightiest = [source for _, source in sorted(zip(without, sources))]
    counts = [*range(1, min(len(sources), _MOST_CHANGES)), len(sources)]
    drafts = [blended(given, plan, weightiest[:count]) for count in counts]
    as_given, *as_drafted = merits([given, *drafts])
    gains = [merit - as_given for merit in as_drafted]
    return next((draft for draft, gain in zip(drafts, gains) if gain >= _ENOUGH * max(gains)), drafts[-1])


def _changed_sources(first: Orders, second: Orders) -> list[int]:
    return sorted({order.source for order, _ in Counter(first).items() ^ Counter(second).items()})


def blended(orders: Orders, others: Orders, sources: Container[int]) -> Orders:
    """`orders`, but with `others` at those sources."""
    kept = [order for order in orders if order.source not in sources]
    return (*kept, *(order for order in others if order.source in sources))
