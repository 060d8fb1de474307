"""The public Python API of starclash. Nothing that is not in `__all__` is public.

The names are loaded at their first use, so that the program can show its title before them.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from . import text` asks here before it looks for a module of that name.
        if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            api = import_module("._api", __name__)
            globals().update({each: getattr(api, each) for each in ["__all__", *api.__all__]})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
