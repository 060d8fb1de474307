"""How text looks on a terminal: the colour of each Ink, and what stands in for our signs in ASCII.

Bright and reverse carry ownership in every theme. Colour only adds to them.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ...phrasing.ink import BARS, BARS_IN_ASCII, Ink

BOLD = frozenset({Ink.OURS, Ink.TITLE, Ink.KEY, Ink.ALERT, Ink.BADGE, Ink.BRACKET, Ink.DANGER})
REVERSE = frozenset({Ink.THEIRS})

_ASCII = dict(zip("♥⌂┌┐└┘├┤┬┴─│█▓▒░▀▄·•…←→↑↓►◄×°■‘’“”–—", '*^++++++++-|#%+:",.o~<>^v><xo#\'\'""--', strict=True))
_ASCII |= {"━": "#", "═": "=", "▪": "'", "↗": ">", "↘": ">", "↖": "<", "↙": "<"}
_ASCII |= dict(zip(BARS, BARS_IN_ASCII))


class Colour(NamedTuple):
    of_256: int
    of_8: int | None = None
    of_8_on_white: int | None = None

    def number(self, colours: int, on_white: bool) -> int | None:
        if colours >= 256:
            return self.of_256
        if on_white and self.of_8_on_white:
            return self.of_8_on_white
        return self.of_8


def _phosphor(basic: int, dark: int, normal: int, bright: int) -> dict[Ink, Colour]:
    shades = {Ink.FAINT: dark, Ink.FRAME: dark} | dict.fromkeys(BOLD, bright)
    return {ink: Colour(shades.get(ink, normal), basic) for ink in Ink}


THEMES: dict[str, dict[Ink, Colour]] = {
    # Blue against orange, which stay apart in every common kind of colour blindness.
    # Each of the 256 has a contrast of 3 to 1 or more with white, and with black.
    "colour": {
        Ink.OURS: Colour(33, 6, 4),
        Ink.FLEET: Colour(31, 6, 4),
        Ink.THEIRS: Colour(202, 3, 1),
        Ink.ENEMY: Colour(202, 3, 1),
        Ink.ALERT: Colour(202, 3, 1),
        Ink.DOUBT: Colour(130, 3, 1),
        Ink.FAINT: Colour(244),
        Ink.FRAME: Colour(67),
    },
    "monochrome": {},
    "green": _phosphor(2, 28, 34, 83),
    "amber": _phosphor(3, 130, 172, 220),
}


# In the colour theme these bring a background of their own: their colour, and then its.
PLATES = {
    Ink.BADGE: (Colour(231, 7), Colour(26, 4)),
    Ink.BRACKET: (Colour(26, 4), Colour(26, 4)),
    Ink.DANGER: (Colour(16, 7), Colour(220, 1, 5)),
}


def can_show(encoding: str) -> bool:
    try:
        "".join(_ASCII).encode(encoding)
    except (UnicodeEncodeError, LookupError):
        return False
    return True


@lru_cache(maxsize=512)
def in_ascii(cell: str) -> str:
    """One character for one column: an accent is dropped, and any other script becomes question marks."""
    if is_braille(cell):
        return "."
    plain = _ASCII.get(cell) or unicodedata.normalize("NFKD", cell)[:1]
    return plain if plain and " " <= plain <= "~" else "?"


def is_braille(cell: str) -> bool:
    return "⠀" <= cell <= "⣿"
