"""A game of the club in the plain mode. The end of the input leaves it as it stands."""

from ...club.replies import Kind
from ...club.visitor.club_game import ClubGame
from ...engine.view import outcome_of
from ...play.dispatch import is_for_the_cycle
from ...play.messages import Begin, Typed
from ...play.turn import PlayerTurn
from ...plugins.runner import Runner
from ..plain.plain_game import PlainGame
from . import sentences
from .session import ClubSession
from .visitor import Visitor


def play_plainly(visitor: Visitor, id: int) -> None:
    """With any games that follow from it."""
    while sequel := PlainClubGame(visitor, ClubGame(visitor.link, id)).run(Begin()):
        following = visitor.sequel_to(id, sequel)
        if not isinstance(following, int):
            visitor.teletype.say(sentences.of_a_new_game(following))
            return
        id = following


class PlainClubGame(PlainGame):
    _kind_of_session = ClubSession

    def __init__(self, visitor: Visitor, game: ClubGame) -> None:
        super().__init__(visitor.teletype, game, Runner(), visitor.preferences)
        self._club_game, self._club_teletype = game, visitor.teletype
        self._standing: set[tuple[int, str]] = set()  # what has been said of each cycle, while it holds
        self._teletype.say(f"Game {game.id} against {game.row.opponent}: {sentences.of_the_set_up(game.row)}.")
        game.mark_seen()

    def _step(self, turn: PlayerTurn) -> None:
        """The other side may move while a line is awaited, and that is told at once."""

        def attend() -> bool:
            self._session.poll()
            self._tell_status(turn)
            return turn.busy or turn.pause is not None or bool(outcome_of(turn.view))

        if turn.busy or turn.pause is not None:
            super()._step(turn)
            return
        self._tell_status(turn)
        line = self._club_teletype.ask_meanwhile(self._prompt(turn), attend)
        if line is not None:
            self._answer(turn, line)
            self._club_game.mark_seen()

    def _answer(self, turn: PlayerTurn, line: str) -> None:
        """An order, or a `done`, that was typed for one cycle must not be taken for the next."""
        cycle = turn.view.cycle
        self._session.poll()
        if turn.view.cycle != cycle and is_for_the_cycle(turn, line):
            self._teletype.say(f"Too late: that was for cycle {cycle}, and was not taken.")
        elif not outcome_of(turn.view):
            self._session.send(Typed(line))

    def _tell_status(self, turn: PlayerTurn) -> None:
        super()._tell_status(turn)
        standing = {(turn.view.cycle, topic): words for topic, words in self._topics().items()}
        self._teletype.say(*(words for topic, words in standing.items() if topic not in self._standing))
        self._standing = set(standing)

    def _topics(self) -> dict[str, str]:
        row, topics = self._club_game.row, {}
        if row.outcome or row.opponents_kind is Kind.BUILT_IN:
            return {}
        if row.your_move:
            topics["ours"] = f"It is {sentences.where_it_stands(row)}."
        else:
            advice = "Until then you can change yours, wait, or quit."
            topics["in"] = f"Your orders are in. It is {sentences.where_it_stands(row)}. {advice}"
        if not row.their_move:
            topics["theirs"] = f"The orders of {row.opponent} are in."
        if row.is_offered_a_draw:
            topics["offered"] = f"{row.opponent} offers a draw. Type draw to take it, or just play on."
        if row.has_offered_a_draw:
            topics["offering"] = f"You have offered a draw. It stands until {row.opponent} next hands in orders."
        if row.may_claim:
            topics["late"] = f"{row.opponent} is out of time. Type claim to take the win, or let them play on."
        return topics

    def _finish(self, turn: PlayerTurn) -> None:
        self._club_game.mark_seen()
        super()._finish(turn)

    def _command_to_review(self) -> str:
        return f"review {self._club_game.id}"
