"""Standing orders: a system sends units on, cycle after cycle."""

from dataclasses import dataclass
from functools import partial

from ...engine.errors import StarclashError
from ...engine.position import MAX_UNITS
from ...engine.view import Owner, System
from ...keys import DIGITS, edited
from ...staff.desk import Desk, Standing, with_standing
from ..dialogue import Dialogue
from ..input.parsing import WordReader
from ..input.questions import SystemQuestion
from ..turn import PlayerTurn

_LEAD = "Standing order: each cycle, from"


@dataclass(eq=False)
class StandingDraft(Dialogue):
    help = """`A standing order` is given again in every cycle. Type how many units are to stay behind, or just \
`Enter` to send on what the system builds."""

    turn: PlayerTurn
    desk: Desk  # the one that it will be added to
    source: System
    destination: System
    keep: str = ""

    def __post_init__(self) -> None:
        _require_ours(self.source)
        if self.source.id == self.destination.id:
            raise StarclashError("source and destination are the same system")

    def give(self, keep: int | None) -> None:
        self.close()
        order = Standing(self.source.id, self.destination.id, keep)
        self.turn.write(with_standing(self.desk, order), order)

    def press(self, key: str) -> bool:
        if key == "ESC":
            self.close()
        elif key == "ENTER":
            self.give(int(self.keep) if self.keep else None)
        elif key in (*DIGITS, "BACKSPACE"):
            self.keep = edited(self.keep, key, len(str(MAX_UNITS)))
        else:
            return False
        return True


def begin_standing(turn: PlayerTurn) -> None:
    turn.ask(SystemQuestion(turn, _LEAD, partial(edit_standing, turn, turn.desk)))


def edit_standing(turn: PlayerTurn, rest: Desk, source: System) -> None:
    def take_destination(destination: System) -> None:
        turn.ask(StandingDraft(turn, rest, source, destination))

    _require_ours(source)
    turn.ask(SystemQuestion(turn, _LEAD, take_destination, origin=source))


def type_standing(turn: PlayerTurn, text: str) -> None:
    words = WordReader(turn.view, text)
    source, destination = words.pair()
    keep = words.number()
    words.finish()
    if keep is not None and keep > MAX_UNITS:
        raise StarclashError(f"no system can hold more than {MAX_UNITS} units")
    StandingDraft(turn, turn.desk, source, destination).give(keep)


def _require_ours(source: System) -> None:
    if source.owner is not Owner.ME:
        raise StarclashError(f"{source.name} is not ours, so it builds nothing for us")
