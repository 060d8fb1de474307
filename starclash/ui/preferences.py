"""The settings in force: the stored ones, as flags and the player have changed them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..storage import disk, folders
from ..storage.disk import BadFile
from ..storage.settings import THEMES, Settings, load_settings, store_setting


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def offers(self, name: str) -> bool:
        return True

    def change(self, name: str, value: Any) -> None:
        """Applies at once. Raises BadFile if it cannot be remembered too."""
        self.settings = self.settings._replace(**{name: value})
        store_setting(name, value)


def stored_settings(tell: Callable[[str], object]) -> Settings:
    stored, notice = load_settings()
    if notice:
        tell(notice)
    if stored_look() is None:
        with suppress(OSError, BadFile):  # the next title will only come later
            disk.write(_note(), f"{folders.settings().stat().st_mtime_ns} {stored.theme} {stored.classic:d}".encode())
    return stored


def stored_look() -> Settings | None:
    """The theme as it was last read, unless the settings have changed since.

    Reading them takes half as long as all else that the title waits for, so it is drawn in this.
    """
    with suppress(OSError, ValueError):
        written, theme, classic = _note().read_text("ascii").split()
        if int(written) == folders.settings().stat().st_mtime_ns and theme in THEMES:
            return Settings(theme, classic == "1")
    return None


def _note() -> Path:
    return folders.home() / "title-theme.txt"
