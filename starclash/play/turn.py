"""A PlayerTurn: one person's part in a game, as it stands. The other modules of `play` move it on."""

from dataclasses import dataclass, field

from ..engine.orders import Order
from ..engine.view import View, outcome_of
from ..match.access import Status
from ..staff.desk import Desk, Disposition, Standing
from ..storage.scenario import Scenario
from .effects import HandIn
from .news import Written
from .outlook import Mode, Need, Outlook, met


@dataclass(kw_only=True, eq=False)
class PlayerTurn(Outlook):
    title: str = ""
    scenario: Scenario = field(default_factory=Scenario)
    shared: bool = False  # another person plays at this keyboard, and must see nothing of ours
    status: Status = field(default_factory=Status)

    # Of this cycle
    earlier: list[Desk] = field(default_factory=list)  # for undoing
    hinted: tuple[Order, ...] | None = None
    warned: bool = False  # of a danger to the home
    just_answered: bool = False  # the last key finished something, so an Enter after it is only a habit

    # From cycle to cycle
    opened: View | None = None  # the last that the player was given
    resolved: bool = False  # a Resolution Phase has passed that the player has not seen
    recalled_for: str = ""
    set_aside: tuple[Standing, ...] = ()  # while a deputy commands
    mopping_offered: bool = False
    resigned: bool = False

    @property
    def mode(self) -> Mode:
        return Mode.ENDED if outcome_of(self.view) else Mode.PLAYING

    @property
    def circumstances(self) -> Need:
        peer = self.status.peer
        return super().circumstances | met(
            {
                Need.UNDECIDED: not self.desk.done,
                Need.BRIEFING: self.scenario.briefing,
                Need.PEER: peer,
                Need.INVITATION: peer and peer.welcome,
            }
        )

    @property
    def busy(self) -> bool:
        """Whether it is waiting for something other than the player."""
        if self.dialogue:
            return self.dialogue.busy
        return self.mode is Mode.PLAYING and (self.desk.done or self.resigned)

    def write(self, desk: Desk, new: Disposition | None = None) -> None:
        """Changes the desk in a way that can be undone."""
        self.earlier.append(self.desk)
        self.hand_in(desk)
        if new:
            self.emit(Written(new))

    def commit(self) -> None:
        self.hand_in(self.desk._replace(done=True))

    def hand_in(self, desk: Desk) -> None:
        self.desk = desk
        self.emit(HandIn(self.view.cycle, desk))
