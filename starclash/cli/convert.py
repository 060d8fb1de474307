"""`starclash convert`: between the kinds of file, by their endings."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..engine.errors import StarclashError
from ..engine.record import Diverged, without_record
from ..storage import disk, folders
from ..storage.files import write_snapshot
from ..storage.pack_source import folder_files
from ..storage.packs import ENDING, NAME_RULE, Pack, entry_of, is_scenario_name
from ..storage.snapshot import Seat, Snapshot
from ..storage.validate import flaws
from .opening import is_pack, open_game, open_pack, path_of
from .output import check_free, say, warn


def run(args: Namespace) -> None:
    target: Path = args.target
    ending = "" if target.is_dir() else target.suffix.lower()
    try:
        if ending in (".clash", ".toml"):
            snapshot = open_game(args.source, warn, history=not args.position)
            snapshot = _position(snapshot) if args.position else snapshot
            check_free([target], args.force)
            write_snapshot(snapshot, target)
        elif ending in (ENDING, ""):
            pack = as_pack(args.source)
            if args.position:
                positions = [entry_of(each.name, _position(pack.open(each))) for each in pack.entries]
                pack = pack._replace(entries=tuple(positions))
            if ending:
                files = {target: pack.encode()}
            else:
                files = {target / name: data for name, data in folder_files(pack).items()}
            check_free(files, args.force)
            for path, data in files.items():
                disk.write(path, data)
            if strays := [p.name for p in folders.listing(target) if p.suffix.lower() == ".toml" and p not in files]:
                warn(f"{target} also holds {', '.join(strays)}, which will count as part of this pack.")
        else:
            raise StarclashError(f"{target}: the ending must be .clash, .toml or {ENDING}, or none for a folder")
    except Diverged as error:
        raise StarclashError(f"{args.source}: {error}. Its position can still be had, with --position") from None
    say(f"Wrote {target}")


def as_pack(words: str) -> Pack:
    """A pack, or one game as a pack of one."""
    if not (path := path_of(words)) and (":" not in words or is_pack(Path(words))):
        return open_pack(words, warn)
    snapshot, name = open_game(words, warn), "-".join(path.stem.split()) if path else words.rpartition(":")[2]
    if not is_scenario_name(name):
        raise StarclashError(f"{words}: {name!r} cannot be a scenario's name: {NAME_RULE}")
    return Pack(Path(f"{name}{ENDING}"), snapshot.title or name, "", "", (entry_of(name, snapshot),))


def _position(snapshot: Snapshot) -> Snapshot:
    """Without the history, and without all that only made sense with it."""
    game, scenario = without_record(snapshot.game), snapshot.scenario
    if snapshot.game.turns:
        game = replace(game, goal=None) if game.goal and game.goal.met(game.position) is not None else game
        scenario = replace(scenario, solution=(), par=None)
    seats = Seat(snapshot.seats[0].opponent), Seat(snapshot.seats[1].opponent)
    position = replace(snapshot, game=game, seats=seats, scenario=replace(scenario, identity=None))
    for _, flaw in flaws(position):
        raise StarclashError(f"this position cannot begin a game: {flaw}")
    return position
