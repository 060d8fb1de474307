"""The stored settings, as this run's flags change them."""

from collections.abc import Callable

from ..storage.settings import load_settings
from ..ui.preferences import Preferences
from .options import ScreenOptions


def preferences_for(options: ScreenOptions, tell: Callable[[str], object]) -> Preferences:
    stored, notice = load_settings()
    if notice:
        tell(notice)
    classic, theme = options.classic or stored.classic, options.theme or stored.theme
    return Preferences(stored._replace(classic=classic, theme=theme))
