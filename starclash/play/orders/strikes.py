"""Timed strikes: fleets from several systems that land on one target together."""

from dataclasses import dataclass, field

from ...engine.errors import StarclashError
from ...engine.view import System
from ...staff.desk import Desk, Strike, free_for_strike, with_strike
from ...staff.forecast import plan_strike, strike_of, with_all_from
from ..dialogue import Dialogue
from ..input.parsing import ALL, COUNT_KEYS, Count, Misworded, WordReader
from ..input.questions import SystemQuestion
from ..turn import PlayerTurn


@dataclass(eq=False)
class StrikeDraft(Dialogue):
    help = """`A timed strike` holds the nearer fleets back, so that all land together. An initial adds a source with \
all that it has when it leaves, or takes it out again. A count before the initial sends just so many. `=` takes every \
source, and `Enter` gives the order."""

    turn: PlayerTurn
    desk: Desk  # the one that it will be added to
    target: System
    chosen: dict[int, int] = field(default_factory=dict)  # units, by source
    sending_all: set[int] = field(default_factory=set)
    count: Count = field(default_factory=Count)  # for the next source

    def __post_init__(self) -> None:
        self.spare = free_for_strike(self.turn.view, self.desk, self.target.id)
        if not self.spare:
            raise StarclashError("no other system has units to spare for a strike")

    @property
    def strike(self) -> Strike | None:
        if not self.chosen:
            return None
        view = self.turn.view
        # What a source builds may already be promised to an earlier strike.
        promised = {leg.source for strike in self.desk.strikes for leg in strike.legs}
        strike = strike_of(plan_strike(view, self.target.id, self.chosen))
        return with_all_from(view, strike, self.sending_all - promised)

    def send(self, source: int, count: Count) -> None:
        """No more than the source can spare."""
        spare = self.spare.get(source, 0)
        self.sending_all.discard(source)
        if count.text == ALL:
            self.sending_all.add(source)
        if units := min(count.out_of(spare), spare):
            self.chosen[source] = units
        else:
            self.chosen.pop(source, None)

    def toggle(self, source: int) -> None:
        if source in self.chosen:
            del self.chosen[source]
        else:
            self.send(source, Count(ALL))

    def toggle_every_source(self) -> None:
        self.chosen = {} if self.chosen == self.spare else dict(self.spare)
        self.sending_all = set(self.chosen)

    def give(self) -> None:
        if strike := self.strike:
            self.close()
            self.turn.write(with_strike(self.desk, strike), strike)

    def press(self, key: str) -> bool:
        source = self.turn.system_for(key)
        if key == "ESC":
            self.close()
        elif key == "ENTER" and not self.count:
            self.give()
        elif key == ALL:
            self.toggle_every_source()
        elif key in (*COUNT_KEYS, "BACKSPACE"):
            self.count.press(key)
        elif source and self.count:
            self.send(source.id, self.count)
            self.count = Count()
        elif source:
            self.toggle(source.id)
        else:
            return False
        return True


def begin_strike(turn: PlayerTurn) -> None:
    turn.ask(SystemQuestion(turn, "Timed strike on", lambda target: turn.ask(StrikeDraft(turn, turn.desk, target))))


def edit_strike(turn: PlayerTurn, rest: Desk, strike: Strike) -> None:
    draft = StrikeDraft(turn, rest, turn.view.systems[strike.target])
    for leg in strike.legs:
        draft.send(leg.source, Count(ALL if leg.source in strike.all_from else str(leg.units)))
    turn.ask(draft)


def type_strike(turn: PlayerTurn, text: str) -> None:
    """The target, and then each source after its count, if it has one. A count at the end goes for every source."""
    words = WordReader(turn.view, text)
    draft = StrikeDraft(turn, turn.desk, words.system())
    while words:
        count = words.count() or Count(ALL)
        if count.is_share and not words and not draft.chosen:
            for source in draft.spare:
                draft.send(source, count)
        else:
            _send_exactly(draft, words.system(), count)
    if not draft.chosen:
        raise Misworded("a strike needs at least one source")
    draft.give()


def _send_exactly(draft: StrikeDraft, source: System, count: Count) -> None:
    spare = draft.spare.get(source.id, 0)
    if not spare or count.out_of(spare) > spare:
        raise StarclashError(f"{source.name} has {spare} units to spare for that")
    draft.send(source.id, count)
