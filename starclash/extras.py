"""The libraries that only some features need."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .engine.errors import StarclashError
from .shell import quoted


class MissingExtra(StarclashError, ImportError):
    pass


@contextmanager
def needing(extra: str, feature: str) -> Iterator[None]:
    """Around imports: turns a missing library into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{feature} needs {error.name}, which comes with the {extra} extra. In the starclash folder, run: "
            f'{quoted(sys.executable)} -m pip install ".[{extra}]"'
        ) from None
