"""A Scene: all that the displays are drawn from. It holds one side's View, and never a Game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..engine.position import Fleet
from ..engine.view import Owner, View, outcome_of
from ..staff.desk import Desk
from ..staff.odds import battle_odds
from ..staff.threats import ThreatBoard
from ..storage.snapshot import Hint
from .camera import Camera
from .widgets import Scroll


@dataclass
class Scene:
    view: View
    desk: Desk = field(default_factory=Desk)
    aids: bool = True
    hints: Sequence[Hint] = ()
    display: str = "report"
    scroll: Scroll = field(default_factory=Scroll)
    selected: int | None = None
    camera: Camera = field(default_factory=Camera)
    depth_glyphs: bool = False
    far_on_top: bool = False
    launching: bool = False  # whether the threat board counts garrisons
    unveiled: Sequence[Fleet] = ()  # the enemy's fleets, in a replay with the fog lifted
    log: str = ""  # what the opponents printed in this cycle of a replay
    blast: int | None = None  # the frame of the battle animation
    _board: tuple[View, ThreatBoard] | None = None

    @property
    def board(self) -> ThreatBoard:
        if self._board is None or self._board[0] is not self.view:
            self._board = self.view, ThreatBoard(self.view)
        return self._board[1]

    def chores(self) -> list[Callable[[], object]]:
        """The staff's slow work in small pieces, to be done ahead of the key that will ask for it."""
        held = [system.id for system in self.view.systems if system.owner is Owner.ME or system.my_units]
        bounds = [partial(self._bound, system) for system in held]
        return [lambda: self.board.threats, partial(battle_odds, 2, 2), *bounds]

    def _bound(self, system: int) -> int:
        return self.board.most(system, self.view.cycle)

    def open(self, display: str) -> None:
        self.display, self.scroll = display, Scroll()

    def hint(self) -> str:
        """The scenario's hint for this moment, if it has one."""
        return next((hint.text for hint in reversed(self.hints) if self._fits(hint)), "")

    def _fits(self, hint: Hint) -> bool:
        view, orders = self.view, [*self.desk.orders, *(leg for strike in self.desk.strikes for leg in strike.legs)]
        if self.display == "resolution":
            # Any key only dismisses this report, so it shows no advice: just the closing words of a win.
            outcome = outcome_of(view)
            if not (outcome and outcome.winner == view.side and hint.owned is not None):
                return False
        ordered = {order.destination for order in orders}
        return (
            (hint.first or 0) <= view.cycle <= (hint.last or view.cycle)
            and hint.screen in (None, self.display)
            and hint.ordered in (None, *ordered)
            and hint.leaving in (None, *(order.source for order in orders))
            and hint.sent in (None, *ordered, *(fleet.destination for fleet in view.my_fleets))
            and hint.owned in (None, *(s.id for s in view.systems if s.owner is Owner.ME))
            and hint.contact in (None, *(s.id for s in view.systems if s.my_units and s.enemy_units))
        )
