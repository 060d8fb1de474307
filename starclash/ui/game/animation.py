"""Battles and captures flash on the map, before the Resolution Phase reports them."""

from collections.abc import Callable
from copy import copy

from ...keys import as_command
from ...phrasing.ink import Ink, Span
from ...play.game.cycle import fought_over, is_command
from ...play.turn import PlayerTurn
from ...text import plural
from ..displays.marks import BLAST_FRAMES
from ..term.canvas import Area
from ..term.screen import Screen
from .footer import footer
from .viewport import Viewport

_FRAME = 0.09  # seconds


class BattleAnimation(Screen):
    """Any key skips it. One that would do more than end the report after it is passed on."""

    pause = _FRAME

    def __init__(self, turn: PlayerTurn, viewport: Viewport, pass_on: Callable[[str], object]) -> None:
        self._turn, self._viewport, self._pass_on = turn, viewport, pass_on
        self._frame = 0
        self._map = copy(viewport.map)

    def draw(self, area: Area) -> None:
        self._map.blast = self._frame
        status = [Span(f"Fighting at {plural(len(fought_over(self._turn.view)), 'system')}", Ink.ALERT)]
        self._viewport.draw(area, status, footer(self._turn), body=lambda body: self._map.draw(body, self._turn))

    def tick(self) -> None:
        self._frame += 1
        if self._frame == BLAST_FRAMES:
            self.close()

    def press(self, key: str) -> None:
        self.close()
        command = as_command(key)
        if command == "S" or is_command(self._turn, command):
            self._pass_on(key)
