"""The settings in force: the stored ones, as flags and the player have changed them."""

import msgspec

from ..storage.settings import Settings, store_setting


class Preferences:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def change(self, name: str, value: object) -> None:
        """Applies at once. Raises BadFile if it cannot be remembered too."""
        self.settings = msgspec.structs.replace(self.settings, **{name: value})
        store_setting(name, value)
