"""One exchange of fire."""

from .luck import FACES

# Each unit destroys a share of one enemy unit that is uniform in this range.
LEAST_SHARE, SHARE_SPREAD = 0.25, 0.5
MEAN_SHARE = LEAST_SHARE + SHARE_SPREAD / 2


def losses(strength: int, enemy: int, aim: int, rounding: int) -> int:
    """What `strength` units lose to `enemy` units: floor(enemy × f + u), at most all of them.

    The two rolls give f in [0.25, 0.75) and u in [0, 1), and a double holds every value here exactly.
    """
    hits = int(enemy * (LEAST_SHARE * FACES + SHARE_SPREAD * aim))  # enemy × f, in parts of FACES
    return min((hits + rounding) // FACES, strength)
