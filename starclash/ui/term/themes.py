"""How each Ink looks. Bright and reverse carry ownership in every theme; colour only adds to them."""

from typing import NamedTuple

from ...phrasing.ink import Ink

BOLD = frozenset({Ink.OURS, Ink.TITLE, Ink.KEY, Ink.ALERT})
REVERSE = frozenset({Ink.THEIRS})


class Colour(NamedTuple):
    of_256: int
    of_8: int | None = None
    of_8_on_white: int | None = None

    def number(self, colours: int, on_white: bool) -> int | None:
        if colours >= 256:
            return self.of_256
        return self.of_8_on_white or self.of_8 if on_white else self.of_8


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
        Ink.FAINT: Colour(244),
        Ink.FRAME: Colour(67),
    },
    "monochrome": {},
    "green": _phosphor(2, 28, 34, 83),
    "amber": _phosphor(3, 130, 172, 220),
}
