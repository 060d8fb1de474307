"""The chart as it is played."""

import re
from dataclasses import replace

import pyte
import pytest

from starclash import Order, battle_odds
from starclash.phrasing.ink import Ink
from starclash.ui.game import play_screen
from starclash.ui.term.pen import Pen
from tests.support import A, C, D, four_against_one, sector, star
from tests.terminals import Script, drive

pytestmark = pytest.mark.usefixtures("idle")


def raid():
    """Dorne can take Ember in one cycle."""
    stars = star(0, 3, (20, 0)), star(0, 2, (11, 0)), star(1, 1, (0, 90)), star(0, 1, (40, 0)), star(1, 3, (0, 5))
    return replace(four_against_one(), game=sector(*stars))


def pictures(device):
    return ["\n".join(frame.lines()) for frame in device.frames]


def test_the_ledger_answers_its_three_questions():
    shown = drive(raid()).text
    assert re.search(r"IN DANGER.*Nothing.*WE CAN TAKE.*Ember +with 16, in 1.*WE CAN SPARE.*Dorne +all 40", shown, re.S)


def test_an_order_shows_its_prospects_everywhere_as_it_is_typed_and_its_road_to_the_system_being_tried():
    typed, tried = drive(raid(), "40d").text, drive(raid(), "40d TAB TAB").text
    assert "in 1 wins" in typed and "in 1 fails" in typed and "40▪" not in typed
    assert "in 1 100%" in tried and "40▪" in tried


def test_a_selected_system_shows_its_trips():
    assert all(f"in {trip}" in drive(four_against_one(), "a").text.replace("with", "") for trip in (1, 2, 3, 4))


def test_a_cycle_happens_on_the_map_unless_that_is_turned_off(monkeypatch):
    monkeypatch.setattr(play_screen, "FRAME", 0)
    filmed, still = (drive(raid(), "40de ENTER ENTER", animations=on) for on in (True, False))
    maps = [picture.partition("We won")[0] for picture in pictures(filmed) if "Cycle 2" in picture]
    flying, fighting, taken = ([stage in each for each in maps].index(True) for stage in ("40▪", "×40", "won"))
    assert flying < fighting < taken and filmed.text == still.text
    assert "×40" not in still.everything()


def impatiently(read):
    """The next key comes at once, without waiting for a film to end."""
    return lambda script, seconds: read(script, None if seconds and "Cycle 2" in script.text else seconds)


def test_a_key_skips_the_film_and_is_not_lost(monkeypatch):
    monkeypatch.setattr(Script, "read", impatiently(Script.read))
    device = drive(raid(), "40de ENTER ENTER 7ac", animations=True)
    assert device.snapshot.seats[0].desk.orders == (Order(A, C, 7),) and "×40" not in device.everything()


@pytest.mark.parametrize(("theme", "colours"), [("colour", 2**24), ("colour", 256), ("colour", 8), ("monochrome", 256)])
@pytest.mark.parametrize("only_ascii", [False, True])
def test_bright_reverse_and_plain_say_who_holds_what_on_every_terminal(theme, colours, only_ascii):
    game = sector(star(0, 1, (4, 0)), star(None), star(1, 1, (0, 5)), star(1, 1, (0, 5)), fleets=[(0, A, D, 9, 3)])
    frame = drive(replace(four_against_one(), game=game)).frames[-1]
    pen, screen = Pen(theme, colours, "\x1b[m", only_ascii), pyte.Screen(80, 24)
    sent = "\r\n".join(pen.write(zip(*row)) for row in zip(frame.text, frame.inks, frame.papers))
    pyte.Stream(screen).feed(sent)

    def look(name):
        y = next(y for y, line in enumerate(screen.display) if name in line[:54])
        cell = screen.buffer[y][screen.display[y].index(name)]
        return cell.bold, cell.reverse

    assert [look(name) for name in ("Aldrin", "Brenn", "Dorne")] == [(True, False), (False, False), (False, True)]
    assert sent.isascii() == only_ascii and "?" not in "".join(screen.display[:21]).replace("21?", "")
    empty = {
        screen.buffer[y][x]
        for y in range(1, 21)
        for x in range(54)
        if frame.text[y][x] == " " and frame.inks[y][x] is Ink.PLAIN
    }
    assert len({(cell.data, cell.bg) for cell in empty if cell.data not in "·."}) > 1  # territory, and space


def test_the_bar_weighs_output_as_well_as_units():
    game = sector(star(0, 20, (30, 0)), star(1, 0, (0, 30)))
    bar = drive(replace(four_against_one(), game=game)).text.splitlines()[0]
    assert bar.count("━") / (bar.count("━") + bar.count("═")) == pytest.approx(90 / 120, abs=0.02)


@pytest.mark.parametrize("keys", ["12", "12a", "x", "x e", "x e a", "y a b"])
def test_the_footer_offers_no_end_of_the_cycle_while_an_order_is_being_given(keys):
    footer = drive(raid(), keys).text.splitlines()[-1]
    assert "Cancel" in footer and "End the cycle" not in footer


def test_the_odds_of_an_order_are_ready_before_its_destination_is_typed():
    drive(raid(), "13d")
    before = battle_odds.cache_info().misses
    assert "against 8" in drive(raid(), "13de").text and battle_odds.cache_info().misses == before
