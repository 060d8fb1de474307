"""The strongest opponent: a net that `starclash train` made."""

from pathlib import Path

from starclash import Trained, hookimpl


class Sovereign(Trained):
    """Taught itself, in every kind of sector."""

    name = "sovereign"
    rating = 1500
    revision = 2
    net = Path(__file__).with_name("net.clashnet")
    foresight = 3
    patience = 5


@hookimpl
def starclash_opponents() -> list[type]:
    return [Sovereign]
