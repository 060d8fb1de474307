"""Choosing an opponent in the course of a game, and what to do when one is missing or fails."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ...engine.errors import StarclashError
from ...keys import clicked_item, moved
from ...match.access import Stoppage
from ...plugins.discovery import Catalogue
from ...plugins.faults import Fault
from ...plugins.sources import Entry
from ...snapshot.seats import DEFAULT_OPPONENT
from ..dialogue import Dialogue
from ..effects import Effect, ListOpponents, RetryOpponent, SeatOpponent
from ..input.questions import Choice, Option, Then
from ..messages import Finding, Listed
from ..turn import PlayerTurn
from . import leaving


@dataclass(eq=False)
class OpponentChoice(Dialogue):
    help = "The opponents stand weakest first. Your own are listed after the rated ones."

    question: str
    default: str
    then: Callable[[Entry], object]
    on_cancel: Then | None = None
    catalogue: Catalogue | None = None  # while they are being looked for
    cursor: int = 0

    @property
    def busy(self) -> bool:
        return self.catalogue is None

    def receive(self, finding: Finding) -> None:
        if isinstance(finding, Listed):
            self.catalogue = finding.catalogue
            names = [entry.name for entry in self.catalogue.entries]
            self.cursor = names.index(self.default) if self.default in names else 0

    def press(self, key: str) -> bool:
        chosen = self.cursor if key == "ENTER" else clicked_item(key)
        if key == "ESC":
            self._cancel()
        elif self.catalogue and chosen is not None:
            self._take(self.catalogue.entries[chosen])
        elif self.catalogue:
            self.cursor = moved(self.cursor, key, len(self.catalogue.entries))
        return True

    def hear(self, line: str) -> bool:
        assert self.catalogue
        if entry := self.catalogue.labelled(line or self.default):
            self._take(entry)
        elif line.lower() == "quit":
            return False
        else:
            raise StarclashError(self.catalogue.complaint(line))
        return True

    def _take(self, entry: Entry) -> None:
        self.close()
        self.then(entry)

    def _cancel(self) -> None:
        self.close()
        if self.on_cancel:
            self.on_cancel()


@dataclass(eq=False, kw_only=True)
class FaultChoice(Choice):
    help = "The opponent gave no orders for this cycle. Yours are in, and the game is saved."

    opponent: str
    fault: Fault


def choose_opponent(turn: PlayerTurn, choice: OpponentChoice) -> None:
    turn.ask(choice)
    turn.emit(ListOpponents())


def mend(turn: PlayerTurn, stoppage: Stoppage) -> None:
    """Asks the player what is to be done about it."""

    def settle_by(remedy: Effect) -> None:
        turn.status = turn.status._replace(stoppage=None)
        turn.emit(remedy)

    def replace(question: str, default: str = DEFAULT_OPPONENT, on_cancel: Then | None = None) -> None:
        choose_opponent(
            turn, OpponentChoice(question, default, lambda entry: settle_by(SeatOpponent(entry)), on_cancel)
        )

    name, leave = stoppage.opponent, partial(leaving.leave, turn)
    if stoppage.fault:
        options = [
            Option("R", "retry", "Retry", partial(settle_by, RetryOpponent())),
            Option(
                "A", "another", "Another opponent takes over", partial(replace, f"Who shall take over from {name}?")
            ),
            Option("S", "quit", "Save and quit", partial(leaving.quit_program, turn)),
        ]
        turn.ask(FaultChoice(options=options, opponent=name, fault=stoppage.fault))
    elif stoppage.has_namesake:
        advice = "To go on against the first, quit and give its file with --opponent."
        replace(
            f"The {name} here is not the same {name} that this game began with. {advice} Or who shall take over?",
            name,
            leave,
        )
    else:
        replace(f"This game's opponent, {name}, is missing. Who shall take its place?", on_cancel=leave)
