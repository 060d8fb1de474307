"""Environments for reinforcement learning. Only the names in `__all__`, and `Starclash-v0`, are public.

`observe` and `orders` need only the base install, so a plugin that uses them plays anywhere.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from ..engine.sector import SIZE
from ..extras import needing
from ..neural.action_space import orders
from ..neural.observation import Column, observe
from .batch import Batch

if TYPE_CHECKING:
    from .parallel import ParallelStarclash

__all__ = ["Batch", "Column", "observe", "orders", "parallel_env"]

with suppress(ModuleNotFoundError):
    import gymnasium

    gymnasium.register("Starclash-v0", entry_point=f"{__name__}.single:Starclash")


def parallel_env(
    systems: int = 12, depth: int = SIZE, fair: bool = True, max_cycles: int = 300, render_mode: str | None = None
) -> "ParallelStarclash":
    """Both sides of a game, through PettingZoo's parallel API."""
    with needing("learn", "parallel_env"):
        from .parallel import ParallelStarclash

    return ParallelStarclash(systems, depth, fair, max_cycles, render_mode)
