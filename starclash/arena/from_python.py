"""`starclash.tournament`. The arena gets a process of its own, so the caller needs no main guard nor main thread."""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..engine.errors import StarclashError
from ..plugins.faults import Fault
from ..plugins.hooks import Opponent
from ..plugins.loading import check_class
from .examples import keep_plugin

Place = str | os.PathLike[str]

# The path of the class's own file stands in quotes, so that a league notices a change to it.
_PLUGIN = """\
import pickle, sys
from starclash import hookimpl

DEFINED_IN = {file!r}
sys.path += {folders!r}

@hookimpl
def starclash_opponents():
    return [pickle.loads({pickled!r})]
"""


def tournament(
    opponents: Iterable[Place | type[Opponent]],
    games: int | None = None,
    seed: int | None = None,
    *,
    systems: int | None = None,
    depth: int | None = None,
    fair: bool | None = None,
    extra: Sequence[int] | None = None,
    sectors: Place | None = None,
    max_cycles: int | None = None,
    adjudicate: bool = False,
    gauntlet: bool = False,
    sprt: bool = False,
    bounds: Sequence[float] | None = None,
    out: Place | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    trust: bool = False,
    time_limit: float | None = None,
) -> dict[str, Any]:
    """What `starclash arena --json` prints. Each argument is the flag of its name, and an opponent may be a class."""
    values = {
        "games": games,
        "seed": seed,
        "systems": systems,
        "depth": depth,
        "sectors": sectors,
        "max-cycles": max_cycles,
        "out": out,
        "jobs": jobs,
        "scheduler": scheduler,
        "time-limit": time_limit,
    }
    switches = {"adjudicate": adjudicate, "gauntlet": gauntlet, "sprt": sprt, "trust": trust, "fair": fair}
    flags = [f"--{name}={value}" for name, value in values.items() if value is not None]
    flags += [f"--{name}" for name, is_on in switches.items() if is_on]
    if fair is not None and not fair:
        flags.append("--no-fair")
    for name, pair in {"extra": extra, "bounds": bounds}.items():
        if pair is not None:
            flags += [f"--{name}", *map(str, pair)]
    entrants = [opponents] if isinstance(opponents, str) else list(opponents)
    return _arena([*flags, "--json", "--", *_specs(entrants)])


def _specs(opponents: Iterable[Place | type[Opponent]]) -> Iterator[str]:
    names: Counter[str] = Counter()
    for opponent in opponents:
        if isinstance(opponent, str | os.PathLike):
            yield os.fspath(opponent)
            continue
        _require_opponent(opponent)
        names[opponent.name] += 1
        if names[opponent.name] > 1:
            opponent = type(opponent.__name__, (opponent,), {"name": f"{opponent.name[:28]}#{names[opponent.name]}"})
        yield str(keep_plugin(opponent.name, _plugin_for(opponent)))


def _require_opponent(kind: object) -> None:
    if not isinstance(kind, type):
        raise StarclashError(f"an opponent is a name, a file or a class, and not a {type(kind).__name__} object")
    try:
        check_class(kind)
    except Fault as fault:
        raise StarclashError(f"you {fault}") from None


def _plugin_for(kind: type[Opponent]) -> str:
    import pickle

    import cloudpickle  # which can send a class from a notebook or a script

    module = sys.modules.get(kind.__module__)
    if module and module.__name__.startswith("starclash_plugin_"):  # no other process can import that
        cloudpickle.register_pickle_by_value(module)
    try:
        pickled = cloudpickle.dumps(kind)
    except (pickle.PicklingError, TypeError) as error:
        raise StarclashError(f"{kind.name} cannot be sent to another process ({error}): give its file") from None
    folders = [str(Path(folder).absolute()) for folder in sys.path]
    return _PLUGIN.format(file=getattr(module, "__file__", None), folders=folders, pickled=pickled)


def _arena(words: list[str]) -> dict[str, Any]:
    done = subprocess.run(
        [sys.executable, "-P", "-m", "starclash", "arena", *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
    )
    if done.returncode:
        complaint = done.stderr.strip().removeprefix("starclash: ").removeprefix("starclash arena: ")
        raise StarclashError(complaint or f"the arena ended with status {done.returncode}")
    print(done.stderr, end="", file=sys.stderr)  # news of entrants that have changed or are broken
    return dict(json.loads(done.stdout))
