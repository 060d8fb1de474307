"""What lies behind a map: a night sky, tinted where a side holds it.

The game cannot ask whether the terminal is dark or light, so a map brings its own sky, and inks that suit it.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from ...phrasing.ink import Ink


class Tint(IntEnum):
    SPACE = auto()
    STAR = auto()  # space, with a speck in it
    OURS = auto()
    OUR_BORDER = auto()
    OUR_HOME = auto()  # around either home, while we hold it
    THEIRS = auto()
    THEIR_BORDER = auto()
    THEIR_HOME = auto()


Paper = tuple[Tint, Tint]  # the upper and the lower half of a cell


class Shade(NamedTuple):
    rgb: tuple[int, int, int]
    of_256: int


SHADES = {
    Tint.SPACE: Shade((10, 12, 22), 232),
    Tint.STAR: Shade((10, 12, 22), 232),
    Tint.OURS: Shade((16, 32, 60), 17),
    Tint.OUR_BORDER: Shade((22, 46, 84), 17),
    Tint.OUR_HOME: Shade((28, 60, 110), 18),
    Tint.THEIRS: Shade((48, 27, 22), 52),
    Tint.THEIR_BORDER: Shade((72, 38, 24), 52),
    Tint.THEIR_HOME: Shade((96, 50, 26), 88),
}
STARLIGHT = 239

# Of the 256 colours. Any other ink is white.
INKS_AT_NIGHT = {
    Ink.PLAIN: 252,
    Ink.OURS: 117,
    Ink.FLEET: 75,
    Ink.THEIRS: 208,
    Ink.ENEMY: 215,
    Ink.DOUBT: 130,
    Ink.ALERT: 227,
    Ink.FAINT: 247,
    Ink.FRAME: 67,
}

# With too few colours for a tint, territory is shaded in its side's ink. With no colour, only theirs is.
SHADING = "░"
THEIR_SHADING = dict.fromkeys([Tint.THEIRS, Tint.THEIR_BORDER, Tint.THEIR_HOME], Ink.DOUBT)
BOTH_SHADINGS = THEIR_SHADING | dict.fromkeys([Tint.OURS, Tint.OUR_BORDER, Tint.OUR_HOME], Ink.FLEET)
