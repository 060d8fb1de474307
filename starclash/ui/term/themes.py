"""How each Ink looks. Bright and reverse carry ownership in every theme; colour only adds to them."""

from typing import NamedTuple

from .ink import Ink

BOLD = frozenset({Ink.OURS, Ink.TITLE, Ink.KEY, Ink.ALERT})
REVERSE = frozenset({Ink.THEIRS})


class Colour(NamedTuple):
    of_256: int
    of_8: int | None = None


def _phosphor(basic: int, dark: int, normal: int, bright: int) -> dict[Ink, Colour]:
    shades = {Ink.FAINT: dark, Ink.FRAME: dark} | dict.fromkeys(BOLD, bright)
    return {ink: Colour(shades.get(ink, normal), basic) for ink in Ink}


THEMES: dict[str, dict[Ink, Colour]] = {
    # Blue against orange, which stay apart in every common kind of colour blindness.
    "colour": {
        Ink.OURS: Colour(39, 6),
        Ink.FLEET: Colour(110, 6),
        Ink.THEIRS: Colour(208, 3),
        Ink.ENEMY: Colour(208, 3),
        Ink.ALERT: Colour(208, 3),
        Ink.FAINT: Colour(244),
        Ink.FRAME: Colour(67),
    },
    "monochrome": {},
    "green": _phosphor(2, 28, 34, 83),
    "amber": _phosphor(3, 130, 172, 220),
}
