"""Watching a replay, on the same displays as play; and the debrief, which leads into one."""

import time
from collections.abc import Sequence

from ..engine.view import outcome_of
from ..match.replay import Replay
from ..staff.debrief import course_of, turning_points
from ..staff.desk import Desk
from . import dialogs
from .canvas import Area
from .console import Console
from .ink import Ink, Line, Span, clip, marked, offer
from .scene import Scene
from .screens import debrief, layout
from .viewer import Viewer
from .wording import ending, sentence

_PACE = 0.5  # seconds for each cycle while playing
_STEPS = {",": -1, "LEFT": -1, ".": 1, "RIGHT": 1, "<": -(10**6), "HOME": -(10**6), ">": 10**6, "END": 10**6}
_FOOTER = layout.commands(
    [("F1", "Report"), ("F2", "Tank"), ("F3", "System"), ("F4", "Hyperspace"), ("V", "Events"), ("?", "Help")],
    [("F8", "Times"), ("Tab", "Side"), ("X", "Fog on/off"), ("Y", "Opponent log"), ("W", "Threats"), ("Esc", "Back")],
)


def watch(console: Console, replay: Replay, side: int | None = None, index: int = 0, playing: bool = False) -> None:
    if replay.problem:
        dialogs.tell(console, "REPLAY", f"{sentence(replay.problem)} The replay goes only as far as it can.")
    if side is None and replay.confidential and len(replay.open_sides) > 1:
        names = [[replay.commander(each)] for each in replay.open_sides]
        if (side := dialogs.choose(console, bool, "Who is watching? The other must look away", names)) is None:
            return
    _Watcher(console, replay, replay.first_side if side is None else side, index, playing).run()


def show_debrief(console: Console, replay: Replay, side: int) -> None:
    course = course_of(replay.view(index, side) for index in range(len(replay)))
    turning, cursor = turning_points(course), 0
    prompt = offer(("↑↓", "choose a turning point"), ("Enter", "replay from there"), ("Esc", "back"))

    def draw(area: Area, cursor: int) -> None:
        debrief.draw(area, course, turning, cursor, prompt)

    while (chosen := dialogs.pick(console, draw, len(turning), cursor)) is not None:
        cursor = chosen
        watch(console, replay, side, turning[cursor].cycle - course[0].cycle)


class _Watcher(Viewer):
    watching = True

    def __init__(self, console: Console, replay: Replay, side: int, index: int, playing: bool) -> None:
        super().__init__(console, Scene(replay.view(index, side), display="tank"))
        self.replay, self.side, self.index, self.playing = replay, side, index, playing
        self.fog_lifted = False
        self.jump = ""

    def footer(self) -> Sequence[Line]:
        return _FOOTER

    def run(self) -> None:
        due = time.monotonic() + _PACE
        self._go(self.index)
        while True:
            key = self.ask(self._status, seconds=max(0, due - time.monotonic()) if self.playing else None)
            if key == "ESC" and not self.jump and self.scene.display == "tank":
                return
            if key:
                self.message = ()
                self._obey(key)
            else:
                self._go(self.index + 1)
                self.playing = self.replay.live or self.index < len(self.replay) - 1
            if not key or key == " ":
                due = time.monotonic() + _PACE

    def _obey(self, key: str) -> None:
        replay, jump, self.jump = self.replay, self.jump, ""
        if key in "0123456789" and len(key) == 1:
            self.jump = (jump + key)[:6]
        elif jump and key in ("ENTER", "BACKSPACE"):
            if key == "ENTER":
                self._go(self.index + int(jump) - self.scene.view.cycle)
            else:
                self.jump = jump[:-1]
        elif key in _STEPS and not (key in ("LEFT", "RIGHT") and self.scene.display == "tank"):
            self.playing = False
            self._go(self.index + _STEPS[key])
        elif key in (" ", "SPACE"):
            self.playing = not self.playing
            self._go(0 if self.playing and self.index == len(replay) - 1 and not replay.live else self.index)
        elif (key == "TAB" and replay.confidential) or (key == "X" and not replay.over):
            self.message = [Span("The other side's secrets stay hidden until the game is over.", Ink.ALERT)]
        elif key in ("TAB", "X"):
            self.side ^= key == "TAB"
            self.fog_lifted ^= key == "X"
            if key == "X" and self.fog_lifted:
                self.message = ["The fog is lifted: the tank shows both sides' fleets."]
            self._go(self.index)
        elif key == "ESC":
            self.scene.open(self.scene.display if jump else "tank")
        elif key == "Y":
            self.scene.open("log")
        else:
            self.look(key)

    def _go(self, index: int) -> None:
        replay, scene, side = self.replay, self.scene, self.side
        index = self.index = max(0, min(index, len(replay) - 1))
        scene.view, scene.log = replay.view(index, side), replay.log(index, side)
        scene.desk = Desk(replay.orders(index, side))
        scene.unveiled = replay.unveiled(index, side) if self.fog_lifted else ()

    def _status(self) -> Line:
        view = self.scene.view
        if self.jump:
            return marked(f"Jump to cycle `{self.jump}_`   `Enter`")
        if self.message:
            return self.message
        if outcome := outcome_of(view):
            return [
                Span(ending(outcome, view.names, view.goal), Ink.TITLE),
                "  ",
                *offer((",", "back"), ("<", "start")),
            ]
        last = "live" if self.replay.live else f"of {view.cycle + len(self.replay) - 1 - self.index}"
        keys = offer(("Space", "pause" if self.playing else "play"), (",", "back"), (".", "on"), ("0-9", "jump"))
        return [Span(clip(self.replay.commander(self.side), 24), Ink.OURS), f" cycle {view.cycle} {last}   ", *keys]
