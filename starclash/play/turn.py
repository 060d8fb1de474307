"""A PlayerTurn: one person's part in a game, as it stands. The other modules of `play` move it on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..engine.orders import Order
from ..engine.view import View, outcome_of
from ..match.access import Status, Surrender
from ..snapshot.scenario import Scenario
from ..snapshot.seats import DEFEAT, VICTORY
from ..staff.desk import Desk, Disposition
from ..staff.surrender import is_beaten
from .effects import Effect, HandIn
from .news import News, Remark, Written
from .state import Mode, Need, PlayState, met


@dataclass(kw_only=True, eq=False)
class PlayerTurn(PlayState):
    title: str = ""
    scenario: Scenario = field(default_factory=Scenario)
    shared: bool = False  # another person plays at this keyboard, and must see nothing of ours
    status: Status = field(default_factory=Status)

    # Of this cycle
    earlier: list[Desk] = field(default_factory=list)  # for undoing
    hinted: tuple[Order, ...] | None = None
    warned: set[str] = field(default_factory=set)  # the warnings that have been given
    just_answered: bool = False  # the last key finished something, so in the classic game an Enter is only a habit

    # From cycle to cycle
    opened: View | None = None  # the last that the player was given
    resolved: bool = False  # a Resolution Phase has passed that the player has not seen
    recalled_for: str = ""
    told: set[str] = field(default_factory=set)  # that victory or defeat is at hand
    to_share: Sequence[str] = ()  # the lines of a daily result, once the game is over
    resigned: bool = False
    resigned_for: Effect | News | None = None  # what is to follow, once the game is over

    @property
    def mode(self) -> Mode:
        return Mode.ENDED if outcome_of(self.view) else Mode.PLAYING

    @property
    def circumstances(self) -> Need:
        peer, club = self.status.peer, self.status.club
        may_have_sequels = not peer and not self.status.is_try_out
        needs = {
            Need.UNDECIDED: not self.desk.done or (club and not club.is_answered_at_once),
            Need.BRIEFING: self.scenario.briefing,
            Need.PEER: peer,
            Need.LOCAL: may_have_sequels,
            Need.OPPONENT: may_have_sequels and not self.shared,
            Need.NEXT_SCENARIO: may_have_sequels and self.status.next_scenario,
            Need.RESULT_TO_SHARE: self.to_share,
            Need.INVITATION: peer and peer.welcome,
            Need.SURRENDER: self.status.surrender is Surrender.OFFERED,
            Need.BEATEN: is_beaten(self.view),
            Need.ADVICE: not club or club.allows_advice,
            Need.REMATCH: may_have_sequels or club,
            Need.CLUB: club,
        }
        return super().circumstances | met(needs)

    @property
    def is_due_a_surrender(self) -> bool:
        return VICTORY not in self.told and Need.SURRENDER in self.circumstances

    @property
    def is_due_news_of_defeat(self) -> bool:
        return DEFEAT not in self.told and Need.BEATEN in self.circumstances

    @property
    def busy(self) -> bool:
        """Whether it is waiting for something other than the player. At a club that could take days, so it is not."""
        if self.status.club and not self.status.club.is_answered_at_once and self._is_only_awaiting_the_enemy:
            return False
        if self.dialogue:
            return self.dialogue.busy
        return self.mode is Mode.PLAYING and (self.desk.done or self.resigned)

    @property
    def _is_only_awaiting_the_enemy(self) -> bool:
        return self.desk.done and (not self.dialogue or self.dialogue.outlasts_a_cycle)

    def start_cycle(self, view: View, desk: Desk) -> None:
        self.view, self.desk = view, desk
        self.earlier = []
        self.warned = set()
        self.hinted = self.selected = None

    def write(self, desk: Desk, new: Disposition | None = None) -> None:
        """Changes the desk in a way that can be undone."""
        self.earlier.append(self.desk._replace(done=False))
        self.hand_in(desk._replace(done=False))
        if new:
            self.emit(Written(new))

    def warn_once(self, warning: str, word: str) -> bool:
        """Returns whether the action of that word must wait, because the player has only now been warned."""
        if not warning or warning in self.warned:
            return False
        self.warned.add(warning)
        self.emit(Remark(warning, alert=True, advice=f"{{{word.capitalize()}}} again to go on."))
        return True

    def commit(self) -> None:
        self.hand_in(self.desk._replace(done=True))

    def hand_in(self, desk: Desk) -> None:
        is_taken_back = self.desk.done and not desk.done
        self.desk = desk
        self.emit(HandIn(self.view.cycle, desk))
        if is_taken_back:
            self.remark("Your orders are open again.", advice="{Done} to hand them in.")
