"""Choosing an opponent from the list of them all."""

from collections.abc import Callable
from dataclasses import dataclass

from ...coach.career.service_record import ServiceRecord
from ...engine.errors import StarclashError
from ...keys import clicked_item, moved
from ...plugins.discovery import Catalogue
from ...plugins.sources import Entry
from ..dialogue import Dialogue
from ..effects import ListOpponents
from ..messages import Listed, Reply
from ..turn import PlayerTurn
from .questions import Then


@dataclass(eq=False)
class OpponentChoice(Dialogue):
    help = "The opponents stand weakest first. Your own are listed after the rated ones."

    question: str
    default: str
    then: Callable[[Entry], object]
    on_cancel: Then | None = None
    record: ServiceRecord | None = None  # of a player who is to face the one that is chosen
    catalogue: Catalogue | None = None  # while they are being looked for
    cursor: int = 0

    @property
    def busy(self) -> bool:
        return self.catalogue is None

    def receive(self, reply: Reply) -> None:
        if isinstance(reply, Listed):
            self.catalogue = reply.catalogue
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


def choose_opponent(turn: PlayerTurn, choice: OpponentChoice) -> None:
    turn.ask(choice)
    turn.emit(ListOpponents())
