import pytest

from starclash import Order, new_game
from starclash.engine.sector import twin
from starclash.snapshot.seats import OpponentSeat, PersonSeat
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.files import read_snapshot
from tests.support import ROOT, A, C, four_against_one
from tests.terminals import Pty, drive, menu

pytestmark = pytest.mark.usefixtures("idle")

RESIGN = "ESC r y "


def fresh():
    return Snapshot(new_game(6, seed=987654, fair=True), seats=(PersonSeat(), OpponentSeat("idle")))


def test_a_game_opens_on_the_chart_unless_the_settings_say_otherwise():
    assert "IN DANGER" in drive(four_against_one()).text
    assert "GENERAL REPORT" in drive(four_against_one(), opens_on="report").text
    assert "IN DANGER" not in drive(four_against_one(), "TAB", classic=True).text


def test_enter_twice_ends_the_cycle_and_only_the_chart_needs_no_report_of_it():
    chart, tank = (drive(four_against_one(), f"{display} 4de ENTER ENTER") for display in ("", "F2"))
    assert chart.snapshot.game.cycle == 2 and "Battle at Ember" in chart.text
    assert "RESOLUTION PHASE" in tank.text


def test_an_order_typed_at_the_question_goes_back_to_ordering():
    snapshot = drive(four_against_one(), "ENTER 12ac").snapshot
    assert (snapshot.game.cycle, snapshot.seats[0].desk.orders) == (1, (Order(A, C, 12),))


def test_a_held_enter_burns_no_cycles():
    with Pty("play", "--seed", 1) as game:
        game.see("IN DANGER")
        game.send("\r" * 40, "4321").see("4321")
        assert "Cycle 1 " in game.text


def test_enter_starts_a_fair_game_and_the_form_remembers_its_answers():
    points = drive(menu, "n 8 ENTER").snapshot.game.sector.points
    assert len(points) == 8 and all(twin(point) in points for point in points)
    assert len(drive(menu, "n ENTER").snapshot.game.sector.points) == 8


def test_one_key_gives_a_rematch_or_the_other_side():
    again, swapped = (drive(fresh(), RESIGN + key).snapshot for key in "as")
    assert again.game.outcome is None and again.game.sector != fresh().game.sector
    assert len(again.game.sector.points) == 6 and again.seats[1].name == "idle"
    assert (swapped.game, swapped.humans) == (fresh().game, (1,))


def test_one_key_gives_the_next_scenario():
    following = read_snapshot(ROOT / "scenarios" / "academy" / "settling.toml")
    assert drive(menu, f"a ENTER _ {RESIGN} n").snapshot.title == following.title


def test_the_menu_restarts_a_game_and_shows_its_seed_only_at_the_end():
    assert drive(fresh(), "F10 y ESC a y").snapshot.game == fresh().game
    assert "987654" not in drive(fresh(), "ESC").text and "987654" in drive(fresh(), RESIGN + "ESC").text


def test_no_does_not_quit_unasked():
    assert not drive(fresh(), RESIGN + "ENTER n").ended and drive(fresh(), RESIGN + "ENTER n y").ended


def test_saves_are_listed_with_their_results_and_can_be_deleted(home):
    drive(fresh(), RESIGN)
    assert drive(menu, "l").text.splitlines()[2].strip("│ ").split()[-3:] == ["idle", "1", "lost"]
    drive(menu, "l d n")
    assert list((home / "saves").glob("*.clash"))
    drive(menu, "l d y")
    assert not list((home / "saves").glob("*.clash"))
