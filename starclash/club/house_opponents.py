"""The opponents that a club has. They are the built-in ones, since it runs nobody's code but its own."""

from functools import cache

from ..plugins.discovery import Catalogue, built_in


@cache
def house_opponents() -> Catalogue:
    return built_in()
