"""The rating and the daily, in the menus and around a game."""

import base64
from datetime import date, timedelta

import pytest

from starclash import Order, new_game
from starclash.coach.career import daily, par
from starclash.coach.review import daily_problem
from starclash.coach.review.lines import lines_from
from starclash.coach.review.problems import Problem
from starclash.coach.review.report import Fault, Verdict
from starclash.coach.review.themes import Theme
from starclash.snapshot.snapshot import Snapshot
from starclash.storage.daily_notes import Par
from starclash.ui.menus import daily_screen
from tests.coach.career.games import MONDAY, ended, enter, finished, moment
from tests.support import A, B, four_against_one, sector, star
from tests.terminals import Pty, drive, menu


@pytest.fixture(autouse=True)
def tuesday(monkeypatch):
    class Tuesday(date):
        @classmethod
        def today(cls):
            return MONDAY + timedelta(1)

    monkeypatch.setattr(daily_screen, "date", Tuesday)


def test_the_set_up_says_whether_the_game_is_rated_and_what_the_chance_is():
    assert "This game is rated. You have no rating yet" in drive(menu, "n").text
    assert "not rated: the sector is not a fair one" in drive(menu, "n END RIGHT").text
    assert "not rated: it is between two people" in drive(menu, "n DOWN DOWN RIGHT").text
    enter(finished(), 1)
    shown = drive(menu, "n").text
    assert "Your rating is 910 (provisional)" in shown and "your chance against it is 72%" in shown


def test_the_picker_gives_each_opponents_rating_and_the_players_chance():
    rows = [line.strip("│► ").split()[:3] for line in drive(menu, "n DOWN DOWN DOWN RIGHT").text.splitlines()]
    assert ["original", "750", "50%"] in rows and ["captain", "950", "24%"] in rows


def test_the_chart_and_the_menu_follow_what_is_at_stake():
    def game(seed):
        return Snapshot(new_game(4, seed=seed, fair=True))

    assert "Cycle 1  rated " in drive(game(1)).text
    helped = drive(game(2), "+ y ESC ESC").text
    assert "Cycle 1  unrated " in helped and "not rated: you took a hint" in helped


def test_the_daily_shows_its_par_and_ends_with_a_result_that_a_key_copies():
    device = drive(menu, "d ENTER ;resign ENTER y c")
    tuesday = daily.day_of(device.snapshot)
    cycle = par.par_of(tuesday).cycle
    assert f"Par is cycle {cycle}" in device.everything() and f"rated, par {cycle}" in device.everything()
    assert device.clipboard.splitlines()[:2] == ["starclash daily 2027-01-05, against original", "▁ Lost in cycle 1"]
    assert "Copied" in device.text and drive(menu, "d c").clipboard == device.clipboard


def test_the_calendar_marks_results_and_leads_to_earlier_days_but_not_to_later_ones():
    for day in (0, 1):
        par.keep_par(MONDAY + timedelta(day), Par(20))
    enter(ended(daily.start_of(MONDAY)), moment(0))
    assert "won*" in drive(menu, "d").text and "[5]" in drive(menu, "d RIGHT DOWN @6").text
    assert "18 under par" in drive(menu, "d @won*").text
    assert daily.day_of(drive(menu, "d LEFT ENTER").snapshot) == MONDAY


def test_a_terminal_is_sent_the_result_for_its_clipboard():
    par.keep_par(MONDAY, Par(20))
    enter(ended(daily.start_of(MONDAY)), moment(0))
    with Pty("daily", "--copy", "--date", MONDAY) as terminal:
        assert terminal.finish() == 0
    sent = terminal.raw.partition(b"\x1b]52;c;")[2].partition(b"\x07")[0]
    assert "█ Won by surrender in cycle 2, 18 under par\n" in base64.b64decode(sent).decode()


def test_the_final_map_shows_both_sides_fleets(idle):
    shown = drive(four_against_one(fleets=[(0, 0, 4, 7, 4), (1, 4, 0, 13, 4)]), ";resign ENTER y").text
    assert "→7▪▪▪" in shown and "←13▪▪▪" in shown


@pytest.mark.parametrize(("keys", "is_offered"), [("HOME", True), ("END", False)])
def test_only_a_lesson_that_another_follows_offers_the_next(keys, is_offered):
    shown = drive(menu, f"a {keys} ENTER _ ;resign ENTER y").text
    assert "Again" in shown.title() and ("N next" in shown) == is_offered


def test_the_plain_menu_leads_to_the_lessons(cli, typed):
    typed("learn", "12 a s", "done", "done")
    out = cli("--plain", "--trust")[1]
    assert "Next is lesson 1 of 7" in out and "starclash play academy:settling --plain" in out
    typed()
    assert "Next is lesson 2 of 7" in cli("--plain")[1]


@pytest.fixture
def solution(monkeypatch):
    """Of a problem that takes no time to set."""
    game = sector(star(0, 1, (30, 0)), star(1, 1, (0, 2)))
    said = {"error": "", "reason": "Brenn is weak.", "system": B, "weight": 1}
    fault = Fault(verdict=Verdict.MISTAKE, theme=next(iter(Theme)), better=(Order(A, B, 30),), **said)
    problem = Problem(game.view(0), None, fault, lines_from(game, 0, 0.5, fault))
    monkeypatch.setattr(daily_problem, "problem_of", lambda day: problem)
    return "30 a b"


def test_the_daily_problem_is_solved_from_the_calendar_which_then_marks_it(solution):
    par.keep_par(MONDAY + timedelta(1), Par(20))
    device = drive(menu, f"d p {solution} ENTER y ESC")
    assert "Solved." in device.everything() and "[5+]" in device.text and "first try" in device.text


def test_the_daily_problem_in_the_plain_mode_notes_the_help_that_was_taken(cli, typed, solution):
    typed("nudge", solution, "done", "done")
    out = cli("daily", "--problem", "--plain", "--date", MONDAY)[1]
    assert out.endswith("The problem of 2027-01-04 is solved with help.\n")
