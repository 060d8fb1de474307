"""The settings, each of which a key press moves to its next value."""

from functools import partial

from ...storage.disk import BadFile
from ...storage.settings import VALUES
from ...text import sentence
from ..preferences import Preferences
from ..term.screen import Draw, nothing
from ..term.standard_screens import BoxMenu, MenuItem, Notice

_LABELS = {
    "theme": "Theme",
    "classic": "Classic: 1983, with no aids",
    "opens_on": "A cycle opens on the",
    "animations": "Show each cycle happening",
    "mouse": "Mouse",
    "lessons": "Lessons first, until all won",
}


class SettingsMenu(BoxMenu):
    title = "SETTINGS"
    about = "Taking a line changes it, at once and for later games. Turn the mouse off to select text as usual."

    def __init__(self, preferences: Preferences, behind: Draw = nothing) -> None:
        self._preferences = preferences
        super().__init__(self._items_now(), behind)

    def _items_now(self) -> list[MenuItem]:
        now = self._preferences.settings._asdict()
        return [
            MenuItem(f"{label:30}", partial(self._step, name), setting=f"{_in_words(now[name]):10}")
            for name, label in _LABELS.items()
            if self._preferences.offers(name)
        ]

    def _step(self, name: str) -> None:
        values = VALUES[name]
        following = values.index(getattr(self._preferences.settings, name)) + 1
        try:
            self._preferences.change(name, values[following % len(values)])
        except BadFile as error:
            self.open(Notice("NOT REMEMBERED", sentence(str(error)), self.behind))
        self.items = self._items_now()


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
