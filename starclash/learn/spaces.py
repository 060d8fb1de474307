"""The spaces that both environments declare."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..neural.action_space import SIZES
from ..neural.observation import Column

_LARGEST = 1e7  # more than all the units that a game can hold


def observation_space(systems: int) -> spaces.Space[Any]:
    return spaces.Box(0, _LARGEST, (systems, Column.TRAVEL + systems), np.float32)


def action_space(systems: int) -> spaces.MultiDiscrete:
    return spaces.MultiDiscrete([SIZES] * systems**2)


def info_of(mask: NDArray[np.bool_]) -> dict[str, tuple[NDArray[np.int8], ...]]:
    """With the mask in the form that `action_space.sample` takes."""
    return {"action_mask": tuple(mask.astype(np.int8))}
