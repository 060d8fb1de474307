"""Functions that give the same bits everywhere, since a result is verified by playing it again.

`math.exp`, `math.log` and `**` are the platform's, and `sum` has changed between Pythons. These use only operations
that IEEE 754 fixes exactly.
"""

import math
from functools import lru_cache
from math import fsum

__all__ = ["exp", "fsum", "log", "power"]

_LN2 = 0.6931471805599453
_EXP_SERIES = [1 / math.factorial(n) for n in reversed(range(13))]
_LOG_SERIES = [2 / n for n in reversed(range(1, 21, 2))]  # of twice the inverse hyperbolic tangent


@lru_cache(maxsize=4096)
def exp(x: float) -> float:
    doublings = round(x / _LN2)
    return math.ldexp(_polynomial(_EXP_SERIES, x - doublings * _LN2), doublings)


@lru_cache(maxsize=4096)
def log(x: float) -> float:
    fraction, doublings = math.frexp(x)
    if fraction < math.sqrt(0.5):  # the series is quickest near 1
        fraction, doublings = 2 * fraction, doublings - 1
    ratio = (fraction - 1) / (fraction + 1)
    return doublings * _LN2 + ratio * _polynomial(_LOG_SERIES, ratio * ratio)


def power(base: float, exponent: float) -> float:
    return exp(exponent * log(base)) if base else float(not exponent)


def _polynomial(coefficients: list[float], x: float) -> float:
    value = 0.0
    for coefficient in coefficients:
        value = value * x + coefficient
    return value
