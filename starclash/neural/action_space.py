"""An action: for each source and destination, a size that says how much of the garrison goes.

Size 0 sends nothing. Sizes 1 to 3 send that many units. Sizes 4 to 15 send 1 to 12 twelfths, rounded up, of what those
counts leave. Policies that users have trained depend on these meanings.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.errors import StarclashError
from ..engine.orders import Order
from ..engine.view import View

COUNTS, SHARES = 3, 12
SIZES = 1 + COUNTS + SHARES

Row = Any  # a list, or an array of one dimension


def orders(view: View, action: ArrayLike) -> list[Order]:
    """The orders that an action stands for. They are always legal: what a garrison cannot supply is left out."""
    systems = len(view.systems)
    sizes = checked(action, (systems, systems)).tolist()
    given = []
    for source in view.systems:
        if not source.my_units:
            continue
        sent = [0] * systems
        allot(source.my_units, sizes[source.id], nearest_first(view.travel[source.id]), sent)
        given += [Order(source.id, destination, units) for destination, units in enumerate(sent) if units]
    return given


def allot(garrison: int, sizes: Row, destinations: Row, sent: Row) -> None:
    """Divides a garrison among its orders, serving `destinations` in turn. `Batch` compiles this as it stands."""
    left = garrison
    for destination in destinations:
        if 0 < sizes[destination] <= COUNTS:
            sent[destination] = min(sizes[destination], left)
            left -= sent[destination]
    whole = left
    for destination in destinations:
        if sizes[destination] > COUNTS:
            share = (whole * (sizes[destination] - COUNTS) + SHARES - 1) // SHARES
            sent[destination] = min(share, left)
            left -= sent[destination]


def nearest_first(trips: Row) -> list[int]:
    """Every other system, given the trips from one."""
    return sorted(range(len(trips)), key=trips.__getitem__)[1:]


def masks(garrisons: ArrayLike) -> NDArray[np.bool_]:
    """The sizes that can be served, by source, destination and size. Leading axes are kept."""
    units = np.asarray(garrisons)[..., None, None]
    least_garrison = np.array([*range(COUNTS + 1), *[1] * SHARES])
    elsewhere = ~np.eye(units.shape[-3], dtype=bool)[..., None]
    allowed: NDArray[np.bool_] = (units >= least_garrison) & (elsewhere | (least_garrison == 0))
    return allowed


def checked(action: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int8]:
    """The action in `shape`. Its last two axes may come flattened into one."""
    sizes = np.asarray(action)
    flat = (*shape[:-2], shape[-2] * shape[-1])
    if sizes.shape not in (shape, flat):
        raise StarclashError(f"an action must have the shape {flat} or {shape}, not {sizes.shape}")
    if sizes.dtype.kind not in "iu":
        raise StarclashError(f"an action must hold whole numbers, not {sizes.dtype}")
    if sizes.min() < 0 or sizes.max() >= SIZES:
        raise StarclashError(f"an action's sizes run from 0 to {SIZES - 1}, not {sizes.min()} to {sizes.max()}")
    return np.ascontiguousarray(sizes, np.int8).reshape(shape)
