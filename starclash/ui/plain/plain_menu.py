"""The way into a game in the plain mode: going on with the last, a lesson, the daily, or the set-up questions."""

from datetime import date

from ...coach.career.lessons import lessons, next_lesson
from ...coach.career.service_record import ServiceRecord
from ...engine.errors import StarclashError
from ...match.access import GameAccess, Launcher
from ...match.choices import Choices
from ...play.input.opponent_choice import OpponentChoice
from ...play.input.setup_questions import SetupQuestion, questions_for
from ...play.messages import Listed
from ...plugins import discovery
from ...plugins.sources import Entry
from ...storage.autosave import to_continue
from ...text import sentence
from .plain_daily import solve_daily_problem
from .plain_game import opponents_listed
from .teletype import EndOfInput, Teletype

_LEARN, _DAILY, _PROBLEM = "learn", "daily", "problem"


class _Shortcut(Exception):
    """One of those words was given in place of an answer."""

    def __init__(self, word: str) -> None:
        self.word = word


def choose_game(teletype: Teletype, launcher: Launcher, choices: Choices, invites_to_lessons: bool) -> GameAccess:
    teletype.say("STARCLASH II, an independent remake of Stephen Walton's game of 1983.")
    lesson = next_lesson()
    if lesson and invites_to_lessons:
        teletype.say(f"To learn to play, answer learn to the next question. Next is {lesson}.")
    teletype.say("For the daily sector, answer daily; and for the daily problem, problem.")
    try:
        return _continued(teletype, launcher) or _set_up(teletype, launcher, choices)
    except _Shortcut as shortcut:
        if shortcut.word == _PROBLEM:
            solve_daily_problem(teletype, date.today())
            raise EndOfInput from None
        if shortcut.word == _DAILY:
            return launcher.daily(date.today())
        pack, entry, _ = lesson or lessons()[0]
        return launcher.attempt(pack, entry)


def _continued(teletype: Teletype, launcher: Launcher) -> GameAccess | None:
    latest = to_continue()
    if latest and _answer(teletype, f"Continue {latest.summary()}? (y/n)").lower() in ("", "y", "yes"):
        return launcher.resume(latest.path, teletype.say)
    return None


def _set_up(teletype: Teletype, launcher: Launcher, choices: Choices) -> GameAccess:
    step = 0
    while step < len(questions := questions_for(choices, hosting=False)):
        try:
            _ask(teletype, questions[step], choices)
            step += 1
        except StarclashError as error:
            teletype.say(sentence(str(error)))
    return launcher.new_game(choices)


def _answer(teletype: Teletype, question: str) -> str:
    answer = teletype.ask(question)
    if answer.lower() in (_LEARN, _DAILY, _PROBLEM):
        raise _Shortcut(answer.lower())
    return answer


def _ask(teletype: Teletype, question: SetupQuestion, choices: Choices) -> None:
    def take_opponent(entry: Entry) -> None:
        choices.opponent = entry

    if question.accept:
        asked = f"{question.text} {question.advice} [{question.answer}]"
        answer = _answer(teletype, asked) if question.allowed else teletype.ask(asked)  # a side may have any name
        question.accept(answer or question.answer)
    elif not choices.opponent:
        choice = OpponentChoice(question.text, question.answer, take_opponent, record=ServiceRecord())
        choice.receive(Listed(discovery.catalogue()))
        teletype.say(*opponents_listed(choice))
        if not choice.hear(teletype.ask(f"Opponent? [{choice.default}]")):
            raise EndOfInput
