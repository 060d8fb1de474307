"""Watching a replay, with the same displays as in play."""

from dataclasses import dataclass

from ...engine.errors import StarclashError
from ...keys import ARROWS, DIGITS, edited
from ...match.access import Retry
from ...match.replay import STILL_SECRET, Replay
from ...staff.desk import Desk
from ..dialogue import Dialogue
from ..input.parsing import Misworded, WordReader
from ..news import CycleOpened, DisplayName, Leave, Steer
from ..state import Mode, PlayState

_PACE = 0.5  # seconds for each cycle while playing


@dataclass(kw_only=True, eq=False)
class ReplayState(PlayState):
    mode = Mode.WATCHING

    replay: Replay
    index: int = 0
    playing: bool = False
    fog_lifted: bool = False

    @property
    def pause(self) -> float | None:
        return _PACE if self.playing else None

    @property
    def at_the_end(self) -> bool:
        return self.index == len(self.replay) - 1 and not self.replay.live

    @property
    def last_cycle(self) -> int:
        return self.view.cycle + len(self.replay) - 1 - self.index

    def tick(self) -> None:
        self.go(self.index + 1)
        self.playing = not self.at_the_end

    def go_to_cycle(self, cycle: int) -> None:
        self.go(self.index + cycle - self.view.cycle)

    def go(self, index: int, side: int | None = None) -> None:
        replay = self.replay
        side = self.view.side if side is None else side
        self.index = max(0, min(index, len(replay) - 1))
        self.view = replay.view(self.index, side)
        self.desk = Desk(replay.orders(self.index, side))
        self.log = replay.log(self.index, side)
        self.unveiled = replay.unveiled(self.index, side) if self.fog_lifted else ()
        self.emit(CycleOpened(resolved=self.index > 0))


@dataclass(eq=False)
class JumpDraft(Dialogue):
    state: ReplayState
    cycle: str

    def press(self, key: str) -> bool:
        if key in (*DIGITS, "BACKSPACE"):
            self.cycle = edited(self.cycle, key, 6)
            self.closed = not self.cycle
            return True
        self.close()
        if key == "ENTER":
            jump(self.state, self.cycle)
        return key in ("ENTER", "ESC")


def watch(replay: Replay, side: int, index: int, on_screen: bool, home: DisplayName = DisplayName.TANK) -> ReplayState:
    state = ReplayState(view=replay.view(index, side), replay=replay, on_screen=on_screen, home=home, display=home)
    state.go(index)
    return state


def step_on(state: ReplayState) -> None:
    _stop_at(state, state.index + 1)


def step_back(state: ReplayState) -> None:
    _stop_at(state, state.index - 1)


def step_by_key(state: ReplayState, key: str) -> None:
    if key in ARROWS and state.display is DisplayName.TANK:
        state.emit(Steer(key))
    elif key in (",", "LEFT"):
        step_back(state)
    else:
        step_on(state)


def go_to_first(state: ReplayState) -> None:
    _stop_at(state, 0)


def go_to_last(state: ReplayState) -> None:
    _stop_at(state, len(state.replay) - 1)


def begin_jump(state: ReplayState, key: str) -> None:
    state.ask(JumpDraft(state, key))


def jump(state: ReplayState, text: str) -> None:
    cycle = WordReader(state.view, text).number()
    if cycle is None:
        raise Misworded("the number of a cycle is missing")
    state.go_to_cycle(cycle)


def play_or_pause(state: ReplayState) -> None:
    state.playing = not state.playing
    if state.playing and state.at_the_end:
        state.go(0)


def change_sides(state: ReplayState) -> None:
    if state.replay.confidential:
        raise StarclashError(STILL_SECRET)
    state.go(state.index, 1 - state.view.side)


def toggle_fog(state: ReplayState) -> None:
    if not state.replay.over:
        raise StarclashError(STILL_SECRET)
    state.fog_lifted = not state.fog_lifted
    state.go(state.index)
    state.remark("The fog is lifted: both sides' fleets show." if state.fog_lifted else "The fog is back.")


def play_on(state: ReplayState, text: str = "") -> None:
    """From the cycle on show, or the one that is named. The end stands for the last orders."""
    if not state.replay.over:
        raise StarclashError("only a finished game can be played on from an earlier cycle")
    if text:
        jump(state, text)
    cycle = state.view.cycle
    if state.at_the_end and state.index > 0:
        cycle -= 1
    state.emit(Leave(to_menu=True, sequel=Retry(state.replay, state.view.side, cycle)))


def back_out(state: ReplayState) -> None:
    """To the map that it opened on, and from there out of the replay."""
    if state.display is state.home:
        state.emit(Leave(to_menu=True))
    else:
        state.show(state.home)


def _stop_at(state: ReplayState, index: int) -> None:
    state.playing = False
    state.go(index)
