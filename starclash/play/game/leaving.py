"""Saving, resigning and leaving."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...match.access import Sequel
from ...text import one_line
from ..dialogue import Dialogue
from ..effects import Effect, Keep, Resign, Save, WritePage
from ..input.questions import Question, TextDraft
from ..messages import Kept, Reply
from ..news import Leave, News
from ..state import PlayState
from ..turn import PlayerTurn

MAX_HEADER = 100


@dataclass(eq=False)
class Departure(Dialogue):
    """The player leaves once the game is safely kept, or they have agreed to lose it."""

    busy = True

    turn: PlayerTurn
    leave: Leave

    def receive(self, reply: Reply) -> None:
        if not isinstance(reply, Kept):
            return
        if reply.problem:
            self.close()
            self.turn.ask(Question("Leave, and lose the game?", self._go, warning="It cannot be saved."))
        else:
            self._go()

    def _go(self) -> None:
        self.turn.ask(Departure(self.turn, self.leave))  # so that nothing else falls due meanwhile
        self.turn.emit(self.leave)


def begin_save(turn: PlayerTurn) -> None:
    turn.ask(TextDraft("Header for this save (or just Enter):", MAX_HEADER, partial(save, turn)))


def save(turn: PlayerTurn, header: str) -> None:
    turn.emit(Save(one_line(header)))


def write_page(turn: PlayerTurn) -> None:
    turn.emit(WritePage())


def resign(turn: PlayerTurn) -> None:
    turn.ask(Question("Resign, and lose the game?", partial(give_up, turn)))


def give_up(turn: PlayerTurn, then: Effect | News | None = None) -> None:
    turn.resigned, turn.resigned_for = True, then
    turn.emit(Resign())


def leave(state: PlayState) -> None:
    _depart(state, Leave(to_menu=True))


def quit_program(state: PlayState) -> None:
    _depart(state, Leave(to_menu=False))


def goes_on_to(sequel: Sequel) -> Callable[[PlayerTurn], None]:
    return lambda turn: _depart(turn, Leave(to_menu=True, sequel=sequel))


def restart(turn: PlayerTurn) -> None:
    question = "Begin this game again? This try is kept among the saves."
    turn.ask(Question(question, partial(goes_on_to(Sequel.RESTART), turn)))


def _depart(state: PlayState, how: Leave) -> None:
    if isinstance(state, PlayerTurn):
        state.ask(Departure(state, how))
        state.emit(Keep())
    else:
        state.emit(how)


def stop(turn: PlayerTurn) -> None:
    """The manual's three questions: save the game? resume play? play again?"""

    def ask_to_resume() -> None:
        turn.ask(Question("Resume play?", on_yes=lambda: None, on_no=partial(ask_to_play_again, turn)))

    def save_first() -> None:
        ask_to_resume()
        begin_save(turn)

    turn.ask(Question("Stopped. Save the game?", on_yes=save_first, on_no=ask_to_resume))


def ask_to_play_again(turn: PlayerTurn) -> None:
    if turn.status.is_try_out:
        leave(turn)
        return
    if turn.status.club:
        turn.ask(Question("Back to the club's first screen?", partial(leave, turn), also_yes=["ENTER"]))
        return
    question = "On to the list of scenarios?" if turn.scenario.briefing else "Play again?"
    turn.ask(Question(question, on_yes=partial(leave, turn), on_no=partial(_decline_to_play, turn)))


def _decline_to_play(turn: PlayerTurn) -> None:
    """In 1983, that was the way out of the program."""
    if turn.aids:
        turn.ask(Question("Quit the program?", on_yes=partial(quit_program, turn)))
    else:
        quit_program(turn)
