"""What an opponent is allowed. It imports little, since the command line needs it at once."""

from typing import NamedTuple

TIME_LIMIT = 5.0  # seconds for a cycle, and for a plugin to describe itself for a list
START_LIMIT = 20.0  # seconds for an opponent that has been asked for to start, if a cycle's are fewer
TRUSTED_START_LIMIT = 3600.0
GRACE = 2.0  # seconds to finish by itself, once its input has closed

ASIDE = b"#"  # begins a line by which a Python opponent's process tells of a file that it has used

# Without it, Python orders a set of strings anew in each process, and one seed would not repeat a game.
HASH_SEED = {"PYTHONHASHSEED": "0"}


class Limits(NamedTuple):
    time_limit: float = TIME_LIMIT  # seconds for a cycle
    game_time: float | None = None  # seconds for all the cycles of a game
    memory_limit: int | None = None  # megabytes


USUAL_LIMITS = Limits()
