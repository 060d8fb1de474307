"""The strongest opponent: a net that `starclash train` made."""

from pathlib import Path

from starclash import Trained, hookimpl


class Sovereign(Trained):
    """Taught itself, and has no habits that anyone gave it."""

    name = "sovereign"
    rating = 1450
    net = Path(__file__).with_name("net.clashnet")
    foresight = 3


@hookimpl
def starclash_opponents() -> list[type]:
    return [Sovereign]
