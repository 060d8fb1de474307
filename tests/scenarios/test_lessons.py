"""The lessons' hints, as each front end words them."""

import re

from starclash.play.news import DisplayName
from starclash.play.scenario_hints import spelled_out
from starclash.play.turn import PlayerTurn
from starclash.storage.library import pack_named


def hints(**circumstances):
    academy = pack_named("academy")
    for lesson in map(academy.open, academy.entries):
        turn = PlayerTurn(view=lesson.game.view(0), display=DisplayName.CHART, **circumstances)
        yield from (spelled_out(hint.text, turn) for hint in lesson.scenario.hints)


def test_on_the_chart_they_name_the_key_that_its_footer_names():
    said = " ".join(hints())
    assert (
        "press `Enter`, then `y`" in said and "F10" not in said and "Each badge on the map" in said and "{" not in said
    )


def test_in_the_plain_mode_they_speak_of_no_picture():
    assert not re.findall(r"\bmap\b|badge|\bbar\b|brackets|[▪♥⌂×{}]", " ".join(hints(on_screen=False)))
