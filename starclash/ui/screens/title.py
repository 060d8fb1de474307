"""The title screen, the main menu and the curtain between two players."""

import random
from collections.abc import Sequence

from ..canvas import Area
from ..ink import Ink, Line, Span, marked, wrapped
from ..widgets import fill, menu
from . import lettering

STORY = """\
For nine hundred years the lamps of the old Empire were out, and each star kept to itself.

Then, in a single season, two worlds relearned the way through hyperspace. Argol sent a greeting. \
Savvis sent back the wreck.

A fleet that has jumped hears no order until it lands. The enemy will see it leave, and can only guess \
where it is bound. You will be guessing too.

Between you lie empty stars that will build ships for whoever comes first. The Senate has given you \
every ship it has, Admiral, and one instruction: leave them none."""


def draw(area: Area) -> None:
    _stars(area)
    page = area.middle(78, 20)
    for y in range(1, 19):
        page.put(6, y, " " * 66)
    lettering.draw(page, 1, "STARCLASH", Ink.OURS)
    page.centre(7, [Span("S T A R C L A S H   I I", Ink.TITLE)])
    page.centre(9, ["An independent remake of Stephen Walton's game of 1983"])
    page.centre(12, [Span("This sentence should be highlighted, as your systems will be.", Ink.OURS)])
    page.centre(13, [Span("This one should be in reverse video, like the enemy's.", Ink.THEIRS)])
    page.centre(14, ["This one should be plain, like the unexplored."])
    page.centre(15, [Span("If they look alike, turn on bold text in your terminal.", Ink.FAINT)])
    page.centre(18, marked("`Press any key`"))


def draw_menu(area: Area, items: Sequence[Line], cursor: int, about: str, prompt: Line) -> None:
    _stars(area)
    page = area.middle(80, 24)
    inside = page.part(0, 0, 28, 23).box("STARCLASH II").part(1, 1)
    menu(inside.part(width=inside.width - 1, height=len(items)), items, cursor)
    fill(inside.part(0, len(items) + 1), wrapped(about, inside.width - 1, Ink.FAINT))
    story = page.part(28, 0, 52, 23).box("THE STORY SO FAR").part(2, 1)
    fill(story, wrapped(STORY, story.width - 2))
    page.put(0, 23, " " * 79)
    page.write(1, 23, prompt)


def draw_curtain(area: Area, lines: Sequence[Line]) -> None:
    _stars(area)
    inside = area.middle(70, len(lines) + 4).box()
    for y, line in enumerate(lines):
        inside.centre(y + 1, line)


def _stars(area: Area) -> None:
    sky = random.Random(1983)
    for _ in range(area.width * area.height // 30):
        area.put(sky.randrange(area.width), sky.randrange(area.height), sky.choice("....·+"), Ink.FAINT)
