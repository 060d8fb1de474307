"""Declaring a flag once: as a dataclass's field, with its type, its default, its limits and its help.

The command line builds its parser from these, and the Python API takes the same fields as keywords.
"""

import math
from dataclasses import MISSING, Field, dataclass, field, fields
from typing import TYPE_CHECKING, Any, dataclass_transform

from .engine.errors import StarclashError
from .plugins.limits import TIME_LIMIT

if TYPE_CHECKING:  # the title must not wait for it
    from .plugins.runner import Runner

AN_OPPONENT = "a name, FILE.py, FILE.py:NAME or exec:COMMAND, with any :KEY=VALUE,..."


def flag(metavar: str | tuple[str, ...] | None, help: str, default: Any = None, **parsing: Any) -> Any:
    """`parsing` is for argparse, apart from `name`, `group` and `check`, which returns any complaint of a value."""
    return field(default=default, metadata={"metavar": metavar, "help": help, **parsing})


def switch(help: str, **parsing: Any) -> Any:
    return field(default=False, metadata={"action": "store_true", "help": help, **parsing})


def count(help: str, most: int, default: int | None = None, least: int = 1, **parsing: Any) -> Any:
    def check(number: Any) -> str | None:
        return None if number in range(least, most + 1) else f"must be from {least} to {most}"

    return flag("N", help, default, type=int, check=check, **parsing)


def amount(metavar: str, help: str, **parsing: Any) -> Any:
    def check(number: float) -> str | None:
        return None if 0 < number < math.inf else "must be a number above 0"

    return flag(metavar, help, type=float, check=check, **parsing)


def argument(metavar: str, help: str | None = None, **parsing: Any) -> Any:
    """One that is known by its place."""
    default = {"?": None, "*": ()}.get(parsing.get("nargs", ""), MISSING)
    return field(default=default, metadata={"metavar": metavar, "help": help, "name": None, **parsing})


def name_of(declared: Field[Any]) -> str | None:
    """None for an argument."""
    name: str | None = declared.metadata.get("name", "--" + declared.name.replace("_", "-"))
    return name


@dataclass_transform(kw_only_default=True)
@dataclass(kw_only=True, eq=False, repr=False)
class Flags:
    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True, eq=False, repr=False)  # each method that is made delays the title

    def __post_init__(self) -> None:
        for declared in fields(self):
            value, check = getattr(self, declared.name), declared.metadata.get("check")
            if check and value is not None and (complaint := check(value)):
                raise StarclashError(f"{name_of(declared)} {complaint}, not {value}")

    def idle(self) -> set[str]:
        """The fields that have no effect, given the others."""
        return set()


class SectorFlags(Flags):
    systems: int | None = flag("N", "2 to 20 (default 12)", type=int, group="set-up")
    depth: int | None = flag("N", "1 to 58 levels (default 58)", type=int, group="set-up")
    seed: int | None = flag("N", "repeats a game exactly", type=int, group="set-up")
    extra: list[int] | None = flag(("A", "B"), "extra systems for each side", type=int, nargs=2, group="set-up")
    fair: bool | None = flag(None, "a mirrored sector (the arena's default)", action="either", group="set-up")


class RunningFlags(Flags):
    trust: bool = switch("in this process, with no time limit: for speed and debuggers", group="running opponents")
    time_limit: float | None = amount("S", f"seconds for a cycle (default {TIME_LIMIT:g})", group="running opponents")

    @property
    def runner(self) -> "Runner":
        from .plugins.runner import Runner

        return Runner(self.trust, self.time_limit or TIME_LIMIT)


class LimitFlags(RunningFlags):
    """For games between opponents, where passing a limit forfeits."""

    game_time: float | None = amount("S", "seconds for all of a game's cycles", group="running opponents")
    memory_limit: int | None = count("megabytes, with the processes that it starts", 10**7, group="running opponents")

    @property
    def runner(self) -> "Runner":
        return super().runner._replace(game_time=self.game_time, memory_limit=self.memory_limit)
