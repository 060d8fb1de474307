"""Cycles that pass without the player: advancing until needed, and a deputy in command."""

from dataclasses import dataclass

from ...engine.errors import StarclashError
from ...plugins.faults import Fault
from ...plugins.sources import Entry
from ...snapshot.seats import DEPUTY, MOPPING_UP
from ...staff.desk import Desk, carried_over
from ...staff.estimate import beyond_doubt
from ...staff.lookout import LONGEST_ADVANCE, Lookout, last_chance
from ...text import plural, sentence
from ..dialogue import Dialogue
from ..effects import Consult, DismissAdviser
from ..input.opponent_choice import OpponentChoice, choose_opponent
from ..messages import Answered, Reply
from ..news import Read, Remark
from ..turn import PlayerTurn
from .hints import ADVISER, failure
from .rated_games import ask_before, is_mopping_up, note_aid

_PACE = 0.1  # seconds that each cycle stays on show
_WATCHED_PACE = 0.7  # slow enough to take command back in time


@dataclass(eq=False)
class Autopilot(Dialogue):
    """It has the floor from cycle to cycle. Any key gives the player command again."""

    busy = True
    outlasts_a_cycle = True

    turn: PlayerTurn
    cycles: int = 0  # that have passed under it

    @property
    def pause(self) -> float | None:
        return None if self.turn.desk.done else _PACE

    def press(self, key: str) -> bool:
        self.close()
        return True

    def meet_cycle(self) -> None:
        self.cycles += 1
        if reason := self.reason_to_stop():
            self.turn.recalled_for = reason
            self.close()

    def reason_to_stop(self) -> str | None:
        raise NotImplementedError


@dataclass(eq=False)
class Advance(Autopilot):
    def __post_init__(self) -> None:
        self._lookout = Lookout(self.turn.view, self.turn.desk, self.turn.board)

    def tick(self) -> None:
        self.turn.commit()

    def reason_to_stop(self) -> str | None:
        turn = self.turn
        if reason := self._lookout.reason_to_call(turn.view, turn.desk, turn.board):
            turn.warned.add(reason)
            return reason
        is_decided = turn.is_due_a_surrender or turn.is_due_news_of_defeat
        if is_decided and turn.on_screen:  # lines that are piped in were written for the cycle that it would reach
            return "The war is decided."
        return f"{plural(self.cycles, 'cycle')} went by quietly." if self.cycles >= LONGEST_ADVANCE else None


@dataclass(eq=False, kw_only=True)
class Deputy(Autopilot):
    who: Entry | str
    aid: str
    limit: int | None = None  # cycles
    watched: bool = False
    memory: str | None = None
    thinking: bool = False

    @property
    def name(self) -> str:
        return _name_of(self.who)

    @property
    def pause(self) -> float | None:
        if self.thinking or self.turn.desk.done:
            return None
        return _WATCHED_PACE if self.watched and not beyond_doubt(self.turn.view) else _PACE

    def tick(self) -> None:
        self.thinking = True
        self.turn.emit(Consult(self.who, self.memory))

    def receive(self, reply: Reply) -> None:
        if not isinstance(reply, Answered):
            return
        turn, answer = self.turn, reply.answer
        self.thinking = False
        if isinstance(answer, StarclashError):
            self.close()
            turn.emit(Remark(f"{sentence(failure(self.name, answer))} You are in command.", alert=True))
            if isinstance(answer, Fault) and answer.detail:
                turn.emit(Read("THE DEPUTY HAS FAILED", answer.detail))
            return
        self.memory = answer.memory
        note_aid(turn, self.aid)
        turn.hand_in(Desk(answer.orders, done=True, set_aside=turn.desk.set_aside or turn.desk.standing))

    def reason_to_stop(self) -> str | None:
        if self.cycles == self.limit:
            return f"You are in command again, after {plural(self.cycles, 'cycle')}."
        return None

    def close(self) -> None:
        super().close()
        self.turn.emit(DismissAdviser())


def advance(turn: PlayerTurn) -> None:
    if not turn.warn_once(last_chance(turn.view, turn.desk) or "", "advance"):
        turn.ask(Advance(turn))
        turn.commit()


def delegate(turn: PlayerTurn, who: Entry | str, limit: int | None = None, watched: bool = False) -> None:
    def hand_over() -> None:
        turn.display = turn.map
        turn.ask(Deputy(turn, who=who, aid=aid, limit=limit, watched=watched))

    is_the_staffs = _name_of(who) == ADVISER
    aid = MOPPING_UP if is_the_staffs and is_mopping_up(turn) else DEPUTY
    ask_before(turn, aid, hand_over)


def _name_of(who: Entry | str) -> str:
    return who if isinstance(who, str) else who.name


def choose_deputy(turn: PlayerTurn) -> None:
    question = "Who shall take command? It cancels your timed strikes, and any key takes command back."
    choose_opponent(turn, OpponentChoice(question, ADVISER, lambda entry: delegate(turn, entry, watched=True)))


def type_deputy(turn: PlayerTurn, text: str) -> None:
    """A name, a number of cycles, both or neither."""
    words = text.split()
    limit = int(words.pop()[:9]) if words and words[-1].isdecimal() else None
    if limit == 0:
        raise StarclashError("a deputy commands for one cycle or more")
    delegate(turn, " ".join(words) or ADVISER, limit, watched=True)


def resume_standing_orders(turn: PlayerTurn) -> None:
    """Those that a deputy set aside, as far as they can still be followed."""
    turn.hand_in(carried_over(turn.view, Desk(standing=turn.desk.set_aside)))
