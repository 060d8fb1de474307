"""From the command line's words to a game: a new one, a file, or a scenario of a pack."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from ..engine.errors import StarclashError
from ..match.choices import Choices
from ..plugins.discovery import locate, reserved
from ..plugins.seating import Seating
from ..plugins.sources import Entry
from ..storage import folders, records
from ..storage.files import read_snapshot
from ..storage.packs import ENDING, Pack, pack_named, read_pack
from ..storage.snapshot import Snapshot
from ..text import one_line

Tell = Callable[[str], object]

_SETUP = ("systems", "depth", "seed", "extra", "fair", "names")


def seating(args: Namespace) -> Seating:
    return Seating(args.trust, args.time_limit)


def choices(args: Namespace) -> Choices:
    """Refuses bad flags at once, before any screen is opened."""
    if args.hotseat and args.opponent:
        raise StarclashError("--hotseat is for two people, so it takes no --opponent")
    given = {flag: getattr(args, flag) for flag in _SETUP if getattr(args, flag) is not None}
    if args.names:
        given["names"] = [one_line(name).strip() for name in args.names]
    chosen = Choices(**given, humans=2 if args.hotseat else 1)
    chosen.snapshot()
    chosen.opponent = locate(args.opponent, args.time_limit) if args.opponent else None
    if args.command not in ("host", "join") and (entry := chosen.opponent) and not entry.source.built_in:
        _refuse_namesake(entry)
    return chosen


def _refuse_namesake(entry: Entry) -> None:
    """Saves and records know an opponent by its name alone."""
    if reserved().named(entry.name):
        raise StarclashError(f"{entry.source.origin} has the name of the built-in {entry.name}: give it another `name`")


def is_pack(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ENDING


def open_pack(words: str, tell: Tell) -> Pack:
    """A .clashpack, a folder of sources, or an installed pack's name."""
    path = folders.typed_path(words)
    if path.suffix.lower() == ENDING:
        return read_pack(path)
    if path.is_dir() and (len(path.parts) > 1 or any(file.suffix.lower() == ".toml" for file in folders.listing(path))):
        from ..storage.pack_source import read_folder  # kept out of start-up

        return read_folder(path, tell)
    return pack_named(words)


def path_of(words: str) -> Path | None:
    """The one game's file that is meant, if one is. A bare name may also be that of a save."""
    path = folders.typed_path(words)
    for candidate in (path, folders.saves() / path, folders.saves() / f"{words}.clash"):
        if candidate.is_file() and not is_pack(candidate):
            return candidate
    return path if path.suffix and ":" not in path.name and not is_pack(path) else None


def open_game(words: str, tell: Tell, history: bool = True) -> Snapshot:
    if path := path_of(words):
        return read_snapshot(path, tell, history)
    name, colon, scenario = words.rpartition(":")
    pack = open_pack(name if colon and not Path(words).exists() else words, tell)
    if not colon and len(pack.entries) > 1:
        raise StarclashError(f"{words} is a pack: choose a scenario, as in {words}:{pack.entries[0].name}")
    return pack.open(pack.entry(scenario) if colon else pack.entries[0])


def game_to_play(args: Namespace, chosen: Choices, tell: Tell) -> tuple[Snapshot, Path | None]:
    """The game, and the file that it is resumed from."""
    if not args.game:
        return chosen.snapshot(), None
    if flags := [f"--{flag}" for flag in _SETUP if getattr(args, flag) is not None]:
        raise StarclashError(f"{' and '.join(flags)} cannot be used with {args.game}, whose set-up is fixed")
    snapshot, path = open_game(args.game, tell), path_of(args.game)
    begun = snapshot.game.turns or snapshot.scenario.identity
    is_scenario = not path or (not begun and (snapshot.game.goal or snapshot.scenario.briefing))
    if is_scenario:
        snapshot = records.attempt(snapshot)
    if args.hotseat:
        for side in (0, 1):
            snapshot = snapshot.with_seat(side, opponent=None, memory=None, remote=None)
    elif chosen.opponent and args.command == "play" and not any(seat.opponent for seat in snapshot.seats):
        snapshot = snapshot.with_seat(1 - snapshot.humans[0], opponent=chosen.opponent.name, remote=None)
    return snapshot, path
