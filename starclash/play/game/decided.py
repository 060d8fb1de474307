"""A game that is decided before it is over: the enemy's surrender, the mopping up, and our own defeat.

The player is told once in a game.
Of a surrender the plain mode only says a line, since its next input may have been written ahead.
"""

from dataclasses import dataclass
from functools import partial

from ...match.access import Surrender
from ...snapshot.seats import DEFEAT, MOPPING_UP, VICTORY
from ..aids import autopilot
from ..aids.hints import ADVISER
from ..aids.rated_games import is_mopping_up
from ..dialogue import Dialogue
from ..effects import AcceptSurrender, NoteTold, RetryFromEven
from ..input.questions import Question
from ..news import Open, Page
from ..state import Mode, Need
from ..turn import PlayerTurn
from .leaving import give_up

AS_GOOD_AS_LOST = "The war is as good as lost."


@dataclass(eq=False)
class DefeatNotice(Dialogue):
    help = """The enemy is too far ahead to be caught. `V` resigns and opens the review. `U` resigns and goes back to \
the last cycle in which the war was even. Each asks first. `Esc` plays on, and both then stay in the menu."""

    turn: PlayerTurn

    @property
    def offers_retry(self) -> bool:
        return _can_retry(self.turn)

    def press(self, key: str) -> bool:
        """No other key closes it, since one that ends the pause before it would do so unseen."""
        if key == "V":
            self.close()
            resign_and_review(self.turn)
        elif key == "U" and self.offers_retry:
            self.close()
            resign_and_retry(self.turn)
        elif key in ("ESC", "ENTER"):
            self.close()
        return self.closed


def tell_if_decided(turn: PlayerTurn) -> None:
    if not turn.aids or turn.desk.done or turn.mode is Mode.ENDED:
        return
    if turn.is_due_a_surrender:
        _note_told(turn, VICTORY)
        _offer_surrender(turn)
    elif turn.is_due_news_of_defeat:
        _note_told(turn, DEFEAT)
        _tell_of_defeat(turn)
    if _is_due_the_staffs_offer(turn):
        _note_told(turn, MOPPING_UP)
        question = "The war is as good as won. Shall the staff finish the mopping up?"
        turn.ask(Question(question, partial(autopilot.delegate, turn, ADVISER)))


def accept_surrender(turn: PlayerTurn) -> None:
    turn.emit(AcceptSurrender())


def resign_and_review(turn: PlayerTurn) -> None:
    question = "Only a finished game can be reviewed. Resign, and review it?"
    turn.ask(Question(question, partial(give_up, turn, Open(Page.REVIEW))))


def resign_and_retry(turn: PlayerTurn) -> None:
    question = "Resign, and go back to the last cycle in which the war was even?"
    turn.ask(Question(question, partial(give_up, turn, RetryFromEven())))


def _is_due_the_staffs_offer(turn: PlayerTurn) -> bool:
    """On the screen a surrender takes its place. In the plain mode that is only a line, and asks nothing."""
    if turn.on_screen and turn.status.surrender is not Surrender.NEVER:
        return False
    return Need.ADVICE in turn.circumstances and MOPPING_UP not in turn.told and is_mopping_up(turn)


def _note_told(turn: PlayerTurn, result: str) -> None:
    turn.told.add(result)
    turn.emit(NoteTold(result))


def _offer_surrender(turn: PlayerTurn) -> None:
    offer = f"{turn.view.names[1 - turn.view.side]} offers to surrender."
    if not turn.on_screen:
        turn.remark(offer, advice="{Win} to accept, or just play on.")
        return
    play_on = partial(turn.remark, "The offer stays in the Esc menu for as long as they are beaten.")
    turn.ask(Question(f"{offer} Take the win?", partial(accept_surrender, turn), play_on))


def _tell_of_defeat(turn: PlayerTurn) -> None:
    if turn.on_screen:
        turn.ask(DefeatNotice(turn))
    elif _can_retry(turn):
        turn.remark(AS_GOOD_AS_LOST, advice="Play on, or resign: {review} to see why, or {retry} to go back.")
    else:
        turn.remark(AS_GOOD_AS_LOST, advice="Play on, or {review} to resign and see why.")


def _can_retry(turn: PlayerTurn) -> bool:
    return Need.LOCAL in turn.circumstances
