"""Watching a replay on the full screen."""

from functools import partial

from ...match.replay import Replay
from ...phrasing.goals import ending_of
from ...phrasing.ink import Ink, Line, Span, clip, offer
from ...play.news import DisplayName
from ...play.replays.replay_state import watch
from ...play.state import Mode
from ...storage.settings import Settings
from ...text import sentence
from ..replay_session import PlayOn
from ..term.canvas import Area
from ..term.screen import Screen
from ..term.standard_screens import BoxMenu, MenuItem, Notice
from .footer import footer, offers
from .play_screen import GamelessScreen
from .viewport import Viewport


class ReplayScreen(GamelessScreen):
    def __init__(
        self, replay: Replay, side: int, index: int = 0, playing: bool = False, play_on: PlayOn | None = None
    ) -> None:
        self._state = watch(replay, side, index, on_screen=True, home=DisplayName.CHART)
        self._state.playing = playing
        self.play_on = play_on
        self._viewport = Viewport(self._state)
        if replay.problem:
            self.open(Notice("REPLAY", f"{sentence(replay.problem)} The replay goes only as far as it can."))

    def heed(self, settings: Settings) -> None:
        super().heed(settings)
        if settings.classic and self._state.home is DisplayName.CHART:
            self._state.home = self._state.display = DisplayName.TANK

    def draw(self, area: Area) -> None:
        self._viewport.draw(area, self.pressing_status() or self._status(), footer(self._state))

    def _status(self) -> Line:
        state, view = self._state, self._state.view
        if ending := ending_of(view):
            return [Span(ending, Ink.TITLE), "  ", *offers(Mode.WATCHING, "back start")]
        commander = Span(clip(state.replay.commander(view.side), 18), Ink.OURS)
        extent = "live" if state.replay.live else f"of {state.last_cycle}"
        space = offer(("Space", "pause")) if state.playing else offers(Mode.WATCHING, "play")
        ways = offers(Mode.WATCHING, "back on retry" if state.replay.over and self.play_on else "back on cycle")
        return [commander, f" cycle {view.cycle} {extent}  ", *space, "  ", *ways]


class WatcherQuestion(BoxMenu):
    """For an unfinished game between two people, of which each may see only their own side."""

    title = "Who is watching? The other must look away"

    def __init__(self, replay: Replay, start: int) -> None:
        def watch_as(side: int) -> None:
            self.open(ReplayScreen(replay, side, start))

        super().__init__([MenuItem(replay.commander(side), partial(watch_as, side)) for side in replay.open_sides])

    def resume(self) -> None:
        self.close()


def screen_to_watch(replay: Replay, play_on: PlayOn, side: int | None = None, index: int = 0) -> Screen:
    if side is None and replay.confidential and len(replay.open_sides) > 1:
        return WatcherQuestion(replay, index)
    return ReplayScreen(replay, replay.first_side if side is None else side, index, play_on=play_on)
