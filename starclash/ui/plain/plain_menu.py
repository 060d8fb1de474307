"""The way into a game in the plain mode: going on with the last, or the set-up questions."""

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
from .plain_game import opponents_listed
from .teletype import EndOfInput, Teletype


def choose_game(teletype: Teletype, launcher: Launcher, choices: Choices) -> GameAccess:
    teletype.say("STARCLASH II, an independent remake of Stephen Walton's game of 1983.")
    latest = to_continue()
    if latest and teletype.ask(f"Continue {latest.summary()}? (y/n)").lower() in ("", "y", "yes"):
        return launcher.resume(latest.path, teletype.say)
    step = 0
    while step < len(questions := questions_for(choices, hosting=False)):
        try:
            _ask(teletype, questions[step], choices)
            step += 1
        except StarclashError as error:
            teletype.say(sentence(str(error)))
    return launcher.new_game(choices)


def _ask(teletype: Teletype, question: SetupQuestion, choices: Choices) -> None:
    def take_opponent(entry: Entry) -> None:
        choices.opponent = entry

    if question.accept:
        question.accept(teletype.ask(f"{question.text} {question.advice} [{question.answer}]") or question.answer)
    elif not choices.opponent:
        choice = OpponentChoice(question.text, question.answer, take_opponent)
        choice.receive(Listed(discovery.catalogue()))
        teletype.say(*opponents_listed(choice))
        if not choice.hear(teletype.ask(f"Opponent? [{choice.default}]")):
            raise EndOfInput
