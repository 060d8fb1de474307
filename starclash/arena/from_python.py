"""`starclash.tournament`. The arena gets a process of its own, so the caller needs no main guard nor main thread."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ..engine.errors import StarclashError
from ..plugins.hooks import Opponent
from ..plugins.loading import check_class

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
    with tempfile.TemporaryDirectory(prefix="starclash-") as folder:
        specs = [_spec(each, Path(folder, f"entrant{number}.py")) for number, each in enumerate(entrants, 1)]
        return _arena([*flags, "--json", "--", *specs])


def _spec(opponent: Place | type[Opponent], plugin: Path) -> str:
    if isinstance(opponent, str | os.PathLike):
        return os.fspath(opponent)
    if not isinstance(opponent, type):
        raise StarclashError(f"an opponent is a name, a file or a class, and not a {type(opponent).__name__} object")
    try:
        check_class(opponent)
        plugin.write_text(_plugin_for(opponent), "utf-8")
    except StarclashError as error:
        raise StarclashError(f"an opponent {error}") from None
    return str(plugin)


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
