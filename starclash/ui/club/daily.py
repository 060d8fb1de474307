"""What both front ends need for the club's daily: the result to share, and the problem."""

import pickle
from contextlib import suppress
from datetime import date

from ...club import requests
from ...club.replies import DailyTable
from ...club.visitor.club_replay import ClubReplay
from ...club.visitor.link import Link
from ...coach.career.days import DayPlayed
from ...coach.review.problems import Problem
from ...engine.errors import StarclashError
from ...phrasing import daily
from ...play.replays.problem_state import Attempt, OnAttempt
from ...storage.daily_notes import ProblemResult
from ..plain.plain_problems import PlainProblems
from . import sentences
from .visitor import Visitor


def lines_to_share(link: Link, table: DailyTable) -> list[str]:
    """None, until the member has finished that day's sector."""
    if not (table.my_game and table.mine.game):
        return []
    return sentences.to_share(ClubReplay(link, table.my_game).with_chances(table.mine))


def problem_of(link: Link, day: date) -> Problem | None:
    """None while it waits in the club's queue. The link is nudged when it is ready."""
    data = link.ask(requests.AskProblem(day)).data
    problem: Problem | None = pickle.loads(data) if data else None
    return problem


def noter_for(link: Link, played: DayPlayed) -> OnAttempt:
    earlier = played.problem or ProblemResult()

    def note(sitting: Attempt) -> None:
        with suppress(StarclashError):  # nothing rests on it
            link.ask(requests.NoteProblem(played.day, earlier.followed_by(*sitting)))

    return note


def solve_plainly(visitor: Visitor, played: DayPlayed) -> None:
    link = visitor.link
    visitor.teletype.say(daily.SETTING)
    nudges = link.personal_nudges
    while not (problem := problem_of(link, played.day)):
        link.wait(nudges)
        nudges = link.personal_nudges
    PlainProblems(visitor.teletype, [problem], noter_for(link, played)).run()
