"""The settings in force: the stored ones, as flags and the player have changed them."""

from collections.abc import Callable
from typing import Any

from ..storage.settings import Settings, load_settings, store_setting


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def change(self, name: str, value: Any) -> None:
        """Applies at once. Raises BadFile if it cannot be remembered too."""
        self.settings = self.settings._replace(**{name: value})
        store_setting(name, value)


def stored_settings(tell: Callable[[str], object]) -> Settings:
    stored, notice = load_settings()
    if notice:
        tell(notice)
    return stored
