"""A PlayState: one side's View, and what the person is looking at and in the middle of, in a game or a replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from functools import cached_property, lru_cache

from ..engine.position import Fleet
from ..engine.view import System, View
from ..staff.desk import Desk
from ..staff.enemy.landings import LikelyLandings
from ..staff.enemy.sightings import Sighting, sightings
from ..staff.enemy.threats import ThreatBoard
from ..staff.ledger import Ledger
from .dialogue import Dialogue
from .effects import Effect
from .news import DisplayName, News, Remark, Shown

MAPS = (DisplayName.CHART, DisplayName.TANK)


class Mode(Enum):
    PLAYING = auto()
    ENDED = auto()
    WATCHING = auto()
    REVIEWING = auto()
    SOLVING = auto()
    COMPARING = auto()  # the two lines of a problem


class Need(Flag):
    """What must hold for an action to be available."""

    NOTHING = 0
    SCREEN = auto()  # the full screen, not the plain mode
    AIDS = auto()
    SELECTION = auto()  # an initial can pick a system
    UNDECIDED = auto()  # this cycle's orders can still be changed
    BRIEFING = auto()
    PEER = auto()
    INVITATION = auto()
    LOCAL = auto()  # no player is at another computer, and it is not the editor's try-out
    OPPONENT = auto()  # one person plays, against the program
    NEXT_SCENARIO = auto()
    RESULT_TO_SHARE = auto()
    SURRENDER = auto()  # the enemy offers it
    BEATEN = auto()  # we are
    ADVICE = auto()  # hints and the deputy are allowed
    REMATCH = auto()
    CLUB = auto()
    PLAIN = auto()  # the plain mode


@dataclass(kw_only=True, eq=False)
class PlayState:
    view: View
    desk: Desk = field(default_factory=Desk)
    aids: bool = True
    on_screen: bool = True
    home: DisplayName = DisplayName.REPORT  # the display that each cycle opens on, and that Esc leads to
    display: DisplayName = DisplayName.REPORT
    selected: int | None = None  # a system
    unveiled: Sequence[Fleet] = ()  # the enemy's fleets, in a replay with the fog lifted
    log: str = ""  # what the opponents printed, in a replay
    outbox: list[Effect | News] = field(default_factory=list)
    _dialogues: list[Dialogue] = field(default_factory=list)  # the last has the floor
    _work: "_StaffWork | None" = None

    @property
    def mode(self) -> Mode:
        raise NotImplementedError

    @property
    def circumstances(self) -> Need:
        can_select = self.aids or self.display is DisplayName.SYSTEM
        front_end = Need.SCREEN if self.on_screen else Need.PLAIN
        return front_end | met({Need.AIDS: self.aids, Need.SELECTION: can_select})

    @property
    def dialogues(self) -> list[Dialogue]:
        self._dialogues = [dialogue for dialogue in self._dialogues if not dialogue.closed]
        return self._dialogues

    @property
    def dialogue(self) -> Dialogue | None:
        """The one that has the floor."""
        return self.dialogues[-1] if self.dialogues else None

    @property
    def pause(self) -> float | None:
        """The seconds after which a `Tick` is due, if one is."""
        return self.dialogue.pause if self.dialogue else None

    @property
    def board(self) -> ThreatBoard:
        return self._staff_work().board

    @property
    def likely(self) -> LikelyLandings:
        return self._staff_work().likely

    @property
    def sightings(self) -> list[Sighting]:
        return self._staff_work().sightings

    @property
    def ledger(self) -> Ledger:
        return self._staff_work().ledger(self.desk)

    @property
    def map(self) -> DisplayName:
        """The one that the player prefers."""
        if self.display in MAPS:
            return self.display
        return DisplayName.CHART if self.home is DisplayName.CHART else DisplayName.TANK

    def tick(self) -> None:
        if self.dialogue:
            self.dialogue.tick()

    def ask(self, dialogue: Dialogue) -> None:
        """Any that is open already goes on after this one."""
        self._dialogues.append(dialogue)

    def emit(self, output: Effect | News) -> None:
        self.outbox.append(output)

    def remark(self, text: str, advice: str = "") -> None:
        self.emit(Remark(text, advice=advice))

    def show(self, display: DisplayName) -> None:
        self.emit(Shown(display, again=display is self.display))
        self.display = display

    def system_for(self, key: str) -> System | None:
        """The system whose initial was pressed, or that was clicked on."""
        letter = key.removeprefix("SYSTEM_")
        return next((system for system in self.view.systems if system.letter == letter), None)

    def _staff_work(self) -> "_StaffWork":
        if self._work is None or self._work.view is not self.view:
            self._work = _StaffWork(self.view)
        return self._work


class _StaffWork:
    """The staff's sums for one view, each done when it is first needed."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = ThreatBoard(view)
        self._latest: Ledger | None = None
        self.ledger = lru_cache(maxsize=8)(self._ledger)

    @cached_property
    def likely(self) -> LikelyLandings:
        return LikelyLandings(self.view, self.board)

    @cached_property
    def sightings(self) -> list[Sighting]:
        return sightings(self.view, self.likely)

    def _ledger(self, desk: Desk) -> Ledger:
        self._latest = Ledger(self.view, desk, self.board, self.likely, self._latest)
        return self._latest


def met(needs: Mapping[Need, object]) -> Need:
    return Need(sum(need.value for need, holds in needs.items() if holds))
