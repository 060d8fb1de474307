"""Where Learn to play stands in the menu."""

from starclash.storage import best_results
from starclash.storage.library import pack_named
from starclash.storage.settings import load_settings
from tests.coach.career.games import ended
from tests.terminals import drive, menu

FIRST = "► A  Learn to play"


def win_lessons(*numbers):
    lessons = pack_named("academy")
    for number in numbers:
        best_results.keep_if_best(ended(best_results.attempt(lessons.open(lessons.entries[number - 1]))).seeded())


def test_it_stays_first_after_other_games_have_been_played():
    drive(menu, "n ENTER")
    shown = drive(menu).text
    assert FIRST in shown and "Continue" in shown and "Del dismiss the lessons" in shown


def test_it_leads_to_the_first_lesson_that_is_not_won():
    win_lessons(1, 3)
    assert "Next is lesson 2 of" in drive(menu).text
    assert drive(menu, "ENTER ENTER").snapshot.title == pack_named("academy").entries[1].title


def test_it_steps_down_once_every_lesson_is_won():
    win_lessons(*range(1, len(pack_named("academy").entries) + 1))
    shown = drive(menu).text
    assert "► N  New game" in shown and "Learn to play" in shown and "dismiss" not in shown


def test_it_is_dismissed_for_good_but_only_from_its_own_line():
    assert FIRST in drive(menu, "DOWN DELETE UP").text and load_settings()[0].lessons
    assert "► N  New game" in drive(menu, "DELETE _").text and not load_settings()[0].lessons
    assert FIRST in drive(menu, "o @Lessons ESC", lessons=False).text
