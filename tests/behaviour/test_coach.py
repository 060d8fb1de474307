"""After a game, at either front end and in every kind of game."""

import json
from dataclasses import replace

from starclash.coach.career.service_record import ServiceRecord
from starclash.snapshot.seats import OpponentSeat
from tests.behaviour.people import AtTheScreen
from tests.support import eventually, four_against_one, sector, star, thrown_away


def test_a_finished_game_is_entered_and_can_be_reviewed(sit, venue, cli, brief_reviews):
    person = sit(replace(four_against_one(), game=thrown_away().game.at(1)), venue)
    person.do("60 a e | done | done", "60 a e F10 y")
    assert eventually(lambda: person.snapshot.game.cycle == 2)
    said = person.do("resign | y", "ESC r y")
    assert eventually(lambda: [game for game in ServiceRecord().games if game.result == "lost"])
    if isinstance(person, AtTheScreen):
        assert "blunder" in person.do("", "v TAB" if venue == "hotseat" else "v")
    else:
        assert "starclash review --plain" in said
        assert json.loads(cli("review", "--json", "--side", "Argol")[1])["costliest"] == [1]


def test_a_hint_says_what_it_expects_and_what_it_risks(sit, venue):
    game = sector(star(0, 5, (60, 0)), star(1, 5, (0, 10)), star(), star(1, 1, (0, 5)))
    person = sit(replace(four_against_one(), game=game).with_seat(1, OpponentSeat("idle")), venue)
    hint = " ".join(person.do("hint", "+").split())
    assert "Brenn, cycle 2:" in hint and "That takes it 96% of" in hint and "risks" in hint.lower()
