"""Moving among the displays. A player's bridge and a replay both build on this."""

from collections.abc import Callable, Sequence

from ..engine.view import System
from . import dialogs
from .camera import Camera
from .canvas import Area
from .console import Console
from .help_text import help_for
from .ink import Line, marked, named, offer
from .keys import SUBSTITUTES
from .scene import Scene
from .screens import layout
from .wording import ranging

_DISPLAY_KEYS = {
    "F1": "report",
    "F2": "tank",
    "F3": "system",
    "F4": "hyperspace",
    "F8": "times",
    "F9": "intelligence",
    "V": "resolution",
}
_STANDS_FOR = {sign: key for key, sign in SUBSTITUTES.items()}
_ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")
BACK_OUT = offer(("Esc", "cancel"))


class Viewer:
    watching = False

    def __init__(self, console: Console, scene: Scene) -> None:
        self.console, self.scene = console, scene
        self.message: Line = ()  # stands on the status line until the next key

    def footer(self) -> Sequence[Line]:
        return layout.COMMANDS

    def draw(self, area: Area, status: Line = (), display: layout.Display | None = None) -> None:
        layout.draw(area, self.scene, status, self.footer(), display)

    def ask(
        self,
        status: Line | Callable[[], Line],
        until: Callable[[], object] = bool,
        seconds: float | None = None,
        display: layout.Display | None = None,
    ) -> str:
        """The next key, with letters in capitals and substitutes as their F-keys."""

        def draw(area: Area) -> None:
            self.draw(area, status() if callable(status) else status, display)

        key = self.console.ask(draw, until, seconds)
        return _STANDS_FOR.get(key) or (key.upper() if key.isascii() else key)

    def system_for(self, key: str) -> System | None:
        letter = key.removeprefix("SYSTEM_")
        return next((system for system in self.scene.view.systems if system.letter == letter), None)

    def ask_system(self, prompt: Line) -> System | None:
        """Ignores every key that is not a system's initial, except Esc."""
        while (key := self.ask([*prompt, *marked("`_`   "), *BACK_OUT])) != "ESC":
            if system := self.system_for(key):
                return system
            self.steer(key)
        return None

    def steer(self, key: str) -> bool:
        """Rotates or scrolls the display, if that is what the key is for."""
        scene = self.scene
        if key in _ARROWS and scene.display == "tank":
            scene.camera = scene.camera.rotated(key, 15 if scene.aids else 90)
            return True
        return scene.scroll.press(key)

    def look(self, key: str) -> bool:
        """Obeys a key that only changes what is shown. Returns whether it was one."""
        scene = self.scene
        if key == "F2" and scene.display == "tank":
            self._tank_options()
        elif key in _DISPLAY_KEYS:
            scene.open(_DISPLAY_KEYS[key])
            scene.selected = None if key == "F3" else scene.selected
        elif key == "F6":
            self._range()
        elif key == "?":
            self.explain(scene.display)
        elif key == "W" and scene.aids:
            scene.launching = scene.display == "threats" and not scene.launching
            scene.open("threats")
        elif key == "." and scene.aids:
            scene.camera, scene.selected, scene.depth_glyphs, scene.far_on_top = Camera(), None, False, False
        elif (system := self.system_for(key)) and scene.display == "system":
            scene.selected = system.id
        elif system and scene.aids:
            scene.selected = None if scene.display == "tank" and scene.selected == system.id else system.id
            scene.open("tank")
        else:
            return self.steer(key)
        return True

    def explain(self, display: str) -> None:
        dialogs.read(self.console, "HELP", help_for(display, self.scene.aids, self.watching))

    def _tank_options(self) -> None:
        key = self.ask(
            ["Tank options:  ", *offer(("D", "depth glyphs"), ("E", "reverse the eclipse order")), "  ", *BACK_OUT]
        )
        self.scene.depth_glyphs ^= key == "D"
        self.scene.far_on_top ^= key == "E"

    def _range(self) -> None:
        if (first := self.ask_system(["Range from "])) and (
            second := self.ask_system(["Range from ", named(first), " to "])
        ):
            self.message = ranging(self.scene.view, first.id, second.id)
