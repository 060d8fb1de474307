"""What lies behind a map: a night sky, tinted where a side holds it.

The game cannot ask whether the terminal is dark or light, so a map brings its own sky, and inks that suit it.
"""

from enum import IntEnum, auto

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


SHADES = {  # red, green and blue
    Tint.SPACE: (10, 12, 22),
    Tint.STAR: (10, 12, 22),
    Tint.OURS: (16, 32, 60),
    Tint.OUR_BORDER: (22, 46, 84),
    Tint.OUR_HOME: (28, 60, 110),
    Tint.THEIRS: (48, 27, 22),
    Tint.THEIR_BORDER: (72, 38, 24),
    Tint.THEIR_HOME: (96, 50, 26),
}

# The darkest blue and red of the 256 colours are too strong to write on. So there a tint is a shading, on the night.
NIGHT, DUSK = 232, 234  # behind space, and behind a text that stands in a territory
SHADINGS_AT_NIGHT = {
    Tint.OURS: 25,
    Tint.OUR_BORDER: 26,
    Tint.OUR_HOME: 33,
    Tint.THEIRS: 94,
    Tint.THEIR_BORDER: 130,
    Tint.THEIR_HOME: 166,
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

# With too few colours for a tint, territory is shaded in its side's ink. With no colour, only theirs is;
# and likewise in ASCII, whose shading is a colon, which crowds the figures.
SHADING = "░"
THEIR_SHADING = dict.fromkeys([Tint.THEIRS, Tint.THEIR_BORDER, Tint.THEIR_HOME], Ink.DOUBT)
BOTH_SHADINGS = THEIR_SHADING | dict.fromkeys([Tint.OURS, Tint.OUR_BORDER, Tint.OUR_HOME], Ink.FLEET)
