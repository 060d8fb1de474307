"""Watching a replay, with the same displays as in play."""

from dataclasses import dataclass

from ..engine.errors import StarclashError
from ..match.access import Retry
from ..match.replay import STILL_SECRET, Replay
from ..staff.desk import Desk
from .dialogue import Dialogue
from .keys import ARROWS, DIGITS, edited
from .news import CycleOpened, DisplayName, Leave, Steer
from .outlook import Mode, Outlook
from .words import Misworded, Words

_PACE = 0.5  # seconds for each cycle while playing


@dataclass(kw_only=True, eq=False)
class Watching(Outlook):
    replay: Replay
    index: int = 0
    playing: bool = False
    fog_lifted: bool = False

    @property
    def mode(self) -> Mode:
        return Mode.WATCHING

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
    watching: Watching
    cycle: str

    def press(self, key: str) -> bool:
        if key in (*DIGITS, "BACKSPACE"):
            self.cycle = edited(self.cycle, key, 6)
            self.closed = not self.cycle
            return True
        self.close()
        if key == "ENTER":
            jump(self.watching, self.cycle)
        return key in ("ENTER", "ESC")


def watch(
    replay: Replay,
    side: int,
    index: int = 0,
    playing: bool = False,
    on_screen: bool = True,
    display: DisplayName = DisplayName.TANK,
) -> Watching:
    watching = Watching(
        view=replay.view(index, side),
        replay=replay,
        playing=playing,
        on_screen=on_screen,
        home=display,
        display=display,
    )
    watching.go(index)
    return watching


def step_on(watching: Watching) -> None:
    _stop_at(watching, watching.index + 1)


def step_back(watching: Watching) -> None:
    _stop_at(watching, watching.index - 1)


def step_by_key(watching: Watching, key: str) -> None:
    if key in ARROWS and watching.display is DisplayName.TANK:
        watching.emit(Steer(key))
    elif key in (",", "LEFT"):
        step_back(watching)
    else:
        step_on(watching)


def go_to_first(watching: Watching) -> None:
    _stop_at(watching, 0)


def go_to_last(watching: Watching) -> None:
    _stop_at(watching, len(watching.replay) - 1)


def begin_jump(watching: Watching, key: str) -> None:
    watching.ask(JumpDraft(watching, key))


def jump(watching: Watching, text: str) -> None:
    cycle = Words(watching.view, text).number()
    if cycle is None:
        raise Misworded("the number of a cycle is missing")
    watching.go(watching.index + cycle - watching.view.cycle)


def play_or_pause(watching: Watching) -> None:
    watching.playing = not watching.playing
    if watching.playing and watching.at_the_end:
        watching.go(0)


def change_sides(watching: Watching) -> None:
    if watching.replay.confidential:
        raise StarclashError(STILL_SECRET)
    watching.go(watching.index, 1 - watching.view.side)


def toggle_fog(watching: Watching) -> None:
    if not watching.replay.over:
        raise StarclashError(STILL_SECRET)
    watching.fog_lifted = not watching.fog_lifted
    watching.go(watching.index)
    watching.remark("The fog is lifted: both sides' fleets show." if watching.fog_lifted else "The fog is back.")


def play_on(watching: Watching, text: str = "") -> None:
    """From the cycle on show, or the one that is named. The end stands for the last orders."""
    if not watching.replay.over:
        raise StarclashError("only a finished game can be played on from an earlier cycle")
    if text:
        jump(watching, text)
    cycle = max(watching.view.cycle - watching.at_the_end, watching.view.cycle - watching.index)
    watching.emit(Leave(to_menu=True, sequel=Retry(watching.replay, watching.view.side, cycle)))


def back_out(watching: Watching) -> None:
    """To the map that it opened on, and from there out of the replay."""
    if watching.display is watching.home:
        watching.emit(Leave(to_menu=True))
    else:
        watching.show(watching.home)


def _stop_at(watching: Watching, index: int) -> None:
    watching.playing = False
    watching.go(index)
