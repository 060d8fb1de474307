"""`starclash.tournament`. The arena gets a process of its own, so the caller needs no main guard nor main thread."""

import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from ..arena.settings import ArenaSettings, Place
from ..engine.errors import StarclashError
from ..plugins.hooks import Opponent
from ..plugins.limits import HASH_SEED
from ..plugins.loading import require_opponent

_REQUEST, _ANSWER = "request.pickle", "answer.json"


class Request(NamedTuple):
    specs: list[str]
    folders: dict[str, str]  # by the spec that stands for a class
    settings: ArenaSettings


def tournament(
    opponents: Iterable[Place | type[Opponent]], games: int | None = None, seed: int | None = None, **flags: Any
) -> dict[str, Any]:
    """What `starclash arena --json` prints. Each keyword is the flag of its name, and an opponent may be a class."""
    entrants = [opponents] if isinstance(opponents, str) else opponents
    request = _request_for(entrants, ArenaSettings(games=games, seed=seed, **flags))
    with tempfile.TemporaryDirectory(prefix="starclash-") as folder:
        Path(folder, _REQUEST).write_bytes(pickle.dumps(request))
        status = _run_apart(folder)
        if not Path(folder, _ANSWER).exists():
            raise StarclashError(f"the arena ended with status {status}")
        answer = json.loads(Path(folder, _ANSWER).read_bytes())
    if "refusal" in answer:
        raise StarclashError(answer["refusal"])
    return dict(answer)


def answer_request(folder: str) -> None:
    """In the arena's own process."""
    from ..arena.league.tabulation import table_of
    from ..arena.listener import Listener  # a plugin imports this module with the API, and needs none of these
    from ..arena.opening import contest_of
    from ..web.league_site import write_site

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its workers are dismissed
    specs, folders, settings = pickle.loads(Path(folder, _REQUEST).read_bytes())
    league, listener = Path(settings.out).absolute() if settings.out else None, Listener()
    try:
        with contest_of(specs, settings, listener, folders) as contest:
            contest.play()
            if league:
                write_site(league, table_of(league), listener.tell)
            answer = contest.summary()
    except (StarclashError, OSError) as error:
        answer = {"refusal": str(error)}
    except KeyboardInterrupt:
        answer = {"refusal": "the tournament was interrupted"}
    Path(folder, _ANSWER).write_text(json.dumps(answer), "ascii")


def _request_for(opponents: Iterable[Place | type[Opponent]], settings: ArenaSettings) -> Request:
    request, names = Request([], {}, settings), Counter[str]()
    for opponent in opponents:
        if isinstance(opponent, str | os.PathLike):
            request.specs.append(os.fspath(opponent))
            continue
        from ..arena.classes import plugin_for  # which imports cloudpickle

        require_opponent(opponent)
        names[opponent.name] += 1
        if names[opponent.name] > 1:
            members = {"name": f"{opponent.name[:28]}#{names[opponent.name]}", "__module__": opponent.__module__}
            opponent = type(opponent.__name__, (opponent,), members)
        file, request.folders[file] = plugin_for(opponent)
        request.specs.append(file)
    return request


def _run_apart(folder: str) -> int:
    """Its news is passed on by `sys.stderr`, which a notebook shows."""
    program = f"import sys; from {__name__} import answer_request; answer_request(sys.argv[1])"
    with subprocess.Popen(
        [sys.executable, "-P", "-c", program, folder],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, **HASH_SEED, "PYTHONIOENCODING": "utf-8"},
    ) as arena:
        try:
            for line in arena.stdout or ():
                print(line, end="", file=sys.stderr, flush=True)
        except BaseException:
            arena.terminate()
            raise
    return arena.returncode
