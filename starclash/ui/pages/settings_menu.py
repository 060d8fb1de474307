"""The settings, each of which a key press moves to its next value."""

from ...phrasing.ink import Ink, Line, Span
from ...storage.disk import BadFile
from ...storage.settings import VALUES
from ...text import sentence
from ..preferences import Preferences
from ..term.screen import Draw, nothing
from ..term.standard_screens import BoxMenu, Notice

_LABELS = {
    "theme": "Theme",
    "classic": "Classic: 1983, with no aids",
    "opens_on": "A cycle opens on the",
    "animations": "Battle animations",
    "mouse": "Mouse",
}


class SettingsMenu(BoxMenu):
    title = "SETTINGS"
    about = "Taking a line changes it, at once and for later games. Turn the mouse off to select text as usual."

    def __init__(self, preferences: Preferences, behind: Draw = nothing) -> None:
        super().__init__(behind)
        self._preferences = preferences

    def items(self) -> list[Line]:
        now = self._preferences.settings._asdict()
        return [[f"{label:30}", Span(f"{_in_words(now[name]):10}", Ink.KEY)] for name, label in _LABELS.items()]

    def choose(self, index: int) -> None:
        name = list(_LABELS)[index]
        values = VALUES[name]
        following = values.index(getattr(self._preferences.settings, name)) + 1
        try:
            self._preferences.change(name, values[following % len(values)])
        except BadFile as error:
            self.open(Notice("NOT REMEMBERED", sentence(str(error)), self.behind))


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
