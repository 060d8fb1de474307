"""Battle odds, from the engine's own rule, over as many cycles as the fight lasts."""

from functools import cache, lru_cache

from ..engine.battle import LEAST_SHARE, SHARE_SPREAD
from ..engine.numbers import whole
from ..engine.position import GROWTH_ODDS, MAX_PRODUCTIVITY, MAX_UNITS

_FIGHTS = 1597  # followed side by side
_STRIDES = (0.6180339887, 0.4142135624, 0.3027756377)  # irrationals that fill a cube very evenly


@lru_cache(maxsize=4096)
def battle_odds(attackers: int, defenders: int, productivity: int = 0) -> float:
    """The chance that the attackers are left alone at a system, if nobody withdraws or is reinforced.

    The strengths are those of the first exchange. `productivity` is what the system builds for the
    defenders before each later one.
    """
    attackers, defenders = min(_plain(attackers), MAX_UNITS), min(_plain(defenders), MAX_UNITS)
    productivity = _plain(productivity)
    if attackers <= 0 or defenders <= 0:
        return float(attackers > 0)
    if (verdict := _foregone(attackers, defenders, productivity)) is not None:
        return float(verdict)
    fights, won, dealt = [(0.0, attackers, defenders, productivity)] * _FIGHTS, 0, 0
    while fights:
        # Evenly spread rolls, dealt to the fights in order of their balance, err far less than dice would.
        fights.sort()
        luck, undecided = _spread()[dealt % _FIGHTS :], []
        dealt += len(fights) + 89
        for (_, attackers, defenders, output), (first, second, grows) in zip(fights, luck):
            attackers, defenders = attackers - _inflicted(defenders, first), defenders - _inflicted(attackers, second)
            if attackers <= 0:
                continue
            if defenders <= 0:
                won += 1
                continue
            if grows and 0 < output < MAX_PRODUCTIVITY:
                output += 1
            defenders = min(defenders + output, MAX_UNITS)
            is_won = _foregone(attackers, defenders, output)
            if is_won is None:
                undecided.append((attackers / defenders, attackers, defenders, output))
            elif is_won:
                won += 1
        fights = undecided
    return won / _FIGHTS


def _plain(number: int) -> int:
    """One of numpy's small integers would overflow."""
    return whole(number) or number


def _foregone(attackers: int, defenders: int, productivity: int) -> bool | None:
    """The verdict where an upset is rarer than one in a thousand."""
    if attackers > 1.5 * (defenders + productivity) + 3:
        return True
    return False if defenders > 1.5 * attackers + 3 else None


def _inflicted(strength: int, luck: float) -> int:
    """The losses that `strength` units inflict, from the fewest at luck 0 to the most at luck 1.

    The rule adds two uniform rolls, whose sum rises, runs level and falls like a trapezoid.
    """
    least, spread = LEAST_SHARE * strength, SHARE_SPREAD * strength
    short, long = (1.0, spread) if spread > 1 else (spread, 1.0)
    slope = short / (2 * long)
    if luck < slope:
        return int(least + (2 * short * long * luck) ** 0.5)
    if luck > 1 - slope:
        return int(least + short + long - (2 * short * long * (1 - luck)) ** 0.5)
    return int(least + short / 2 + long * luck)


@cache
def _spread() -> list[tuple[float, float, bool]]:
    points = [[(n + 0.5) * stride % 1 for stride in _STRIDES] for n in range(2 * _FIGHTS)]
    return [(first, second, growth * GROWTH_ODDS < 1) for first, second, growth in points]
