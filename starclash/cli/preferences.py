"""The stored settings, as this run's flags change them."""

from collections.abc import Callable

from ..storage.settings import load_settings
from ..ui.preferences import Preferences
from .shared_flags import ScreenFlags


def preferences_for(flags: ScreenFlags, tell: Callable[[str], object]) -> Preferences:
    stored, notice = load_settings()
    if notice:
        tell(notice)
    classic, theme = flags.classic or stored.classic, flags.theme or stored.theme
    return Preferences(stored._replace(classic=classic, theme=theme))
