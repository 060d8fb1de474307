"""A background of stars, and large letters for the title, the outcome and the odds."""

import random

from ...phrasing.ink import Ink
from .canvas import Area

_ROWS = 5
# Each octal digit is one row of three blocks.
_SHAPES = dict(
    pair.split(":")
    for pair in """A:75755 C:74447 D:65556 E:74647 F:74644 H:55755 I:72227 L:44447 O:75557 R:75655 S:74717 T:72222
    V:55552 W:55775 Y:55722 0:75557 1:26227 2:71747 3:71317 4:55711 5:74717 6:74757 7:71111 8:75757 9:75717
    %:51245""".split()  # noqa: SIM905 (far shorter than a list)
)


def draw_large(area: Area, y: int, text: str, ink: Ink) -> None:
    for row in range(_ROWS):
        letters = (f"{int(_SHAPES[letter][row]):03b}" if letter != " " else "0" for letter in text)
        line = " ".join(letters).replace("0", "  ").replace("1", "██")
        area.put((area.width - len(line)) // 2, y + row, line, ink)


def draw_stars(area: Area) -> None:
    sky = random.Random(1983)
    for _ in range(area.width * area.height // 30):
        area.put(sky.randrange(area.width), sky.randrange(area.height), sky.choice("....·+"), Ink.FAINT)
