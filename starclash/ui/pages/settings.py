"""The settings, each of which a key press moves to its next value."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from ...storage.disk import BadFile
from ...storage.settings import Theme
from ...text import sentence
from ..preferences import Preferences
from ..term.ink import Ink, Line, Span
from ..term.screen import Draw, nothing
from ..term.stock import BoxMenu, Notice


class Setting(NamedTuple):
    name: str
    label: str
    values: Sequence[object] = (False, True)


_SETTINGS = (
    Setting("theme", "Theme", get_args(Theme)),
    Setting("classic", "Classic: 1983, with no aids"),
    Setting("animations", "Battle animations"),
    Setting("mouse", "Mouse"),
)


class SettingsMenu(BoxMenu):
    title = "SETTINGS"
    about = "Taking a line changes it, at once and for later games. Turn the mouse off to select text as usual."

    def __init__(self, preferences: Preferences, behind: Draw = nothing) -> None:
        super().__init__(behind)
        self._preferences = preferences

    def items(self) -> list[Line]:
        return [
            [f"{setting.label:30}", Span(f"{_in_words(self._value(setting)):10}", Ink.KEY)] for setting in _SETTINGS
        ]

    def choose(self, index: int) -> None:
        setting = _SETTINGS[index]
        following = (setting.values.index(self._value(setting)) + 1) % len(setting.values)
        try:
            self._preferences.change(setting.name, setting.values[following])
        except BadFile as error:
            self.open(Notice("NOT REMEMBERED", sentence(str(error)), self.behind))

    def _value(self, setting: Setting) -> object:
        return getattr(self._preferences.settings, setting.name)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
