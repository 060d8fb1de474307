"""Stepping out of the war: saving, talking, resigning and leaving."""

from functools import partial

from ..match.access import MAX_MESSAGE
from ..text import one_line
from .effects import Resign, Save, Say, SetClassic
from .news import Leave
from .outlook import Outlook
from .questions import Question, TextDraft
from .turn import PlayerTurn
from .words import Misworded

MAX_HEADER = 100


class ChatDraft(TextDraft):
    """It is typed under what has been said so far."""


def begin_save(turn: PlayerTurn) -> None:
    turn.ask(TextDraft("Header for this save (or just Enter):", MAX_HEADER, partial(save, turn)))


def save(turn: PlayerTurn, header: str) -> None:
    turn.emit(Save(one_line(header)[:MAX_HEADER]))


def begin_message(turn: PlayerTurn) -> None:
    def send(text: str) -> None:
        if text:
            say(turn, text)

    turn.ask(ChatDraft("Say:", MAX_MESSAGE, send))


def say(turn: PlayerTurn, text: str) -> None:
    if not text:
        raise Misworded("there is nothing to send")
    turn.emit(Say(text))
    turn.remark("Sent.")


def toggle_classic(turn: PlayerTurn) -> None:
    turn.emit(SetClassic(turn.aids))
    turn.remark("The classic game, with no aids." if turn.aids else "The staff is back.")


def resign(turn: PlayerTurn) -> None:
    def give_up() -> None:
        turn.resigned = True
        turn.emit(Resign())

    turn.ask(Question("Resign, and lose the game?", give_up))


def leave(outlook: Outlook) -> None:
    outlook.emit(Leave(to_menu=True))


def quit_program(outlook: Outlook) -> None:
    outlook.emit(Leave(to_menu=False))


def stop(turn: PlayerTurn) -> None:
    """The manual's three questions: save the game? resume play? play again?"""

    def ask_to_resume() -> None:
        turn.ask(Question("Resume play?", on_yes=lambda: None, on_no=partial(ask_to_play_again, turn)))

    def save_first() -> None:
        ask_to_resume()
        begin_save(turn)

    turn.ask(Question("Stopped. Save the game?", on_yes=save_first, on_no=ask_to_resume))


def ask_to_play_again(turn: PlayerTurn) -> None:
    question = "On to the list of scenarios?" if turn.scenario.briefing else "Play again?"
    turn.ask(Question(question, on_yes=partial(leave, turn), on_no=partial(quit_program, turn)))
