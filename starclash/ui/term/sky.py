"""A background of stars."""

import random

from ...phrasing.ink import Ink
from .canvas import Area


def draw_stars(area: Area) -> None:
    sky = random.Random(1983)
    for _ in range(area.width * area.height // 30):
        area.put(sky.randrange(area.width), sky.randrange(area.height), sky.choice("....·+"), Ink.FAINT)
