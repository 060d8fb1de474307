"""Whole numbers, as other languages and numeric libraries hand them over."""

import numbers
import operator
from typing import Any


def whole(value: Any) -> int | None:
    """numpy's integers and 2.0 are whole numbers. 2.5, True and "2" are not."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else int(value)
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
        return int(float(value)) if float(value).is_integer() else None
    try:
        return operator.index(value)
    except TypeError:
        return None
