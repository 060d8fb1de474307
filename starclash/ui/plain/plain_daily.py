"""The daily problem in the plain mode."""

from datetime import date

from ...coach.career.daily import problem_noter
from ...phrasing.daily import SETTING, of_the_days_problem
from .plain_problems import PlainProblems
from .teletype import Teletype


def solve_daily_problem(teletype: Teletype, day: date) -> None:
    from ...coach.review.daily_problem import problem_of  # numpy waits until a problem is asked for

    teletype.say(SETTING)
    try:
        PlainProblems(teletype, [problem_of(day)], problem_noter(day)).run()
    finally:  # the input may end instead
        teletype.say(of_the_days_problem(day))
