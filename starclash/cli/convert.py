"""`starclash convert`: between the kinds of file, by their endings."""

import os
from dataclasses import replace
from pathlib import Path

from ..engine.errors import Diverged, StarclashError
from ..flags import argument, switch
from ..match.rewind import as_a_position, require_no_secrets, rewound
from ..match.sequels import as_a_retry
from ..snapshot.snapshot import Snapshot
from ..storage import disk, folders
from ..storage.files import write_snapshot
from ..storage.finding import as_pack, open_game
from ..storage.pack_source import folder_files
from ..storage.packs import ENDING, entry_of
from .output import check_free, say, warn
from .shared_flags import ForceFlag, cycle_flag


class ConvertFlags(ForceFlag):
    source: str = argument("IN")
    target: str = argument("OUT")
    position: bool = switch("drop the history, so that the position can be edited")
    cycle: int | None = cycle_flag("the game as it stood in this cycle")


def run(flags: ConvertFlags) -> None:
    target = flags.target
    ending = "" if _is_a_folder(target) else Path(target).suffix.lower()
    try:
        if ending in (".clash", ".toml"):
            _write_game(flags)
        elif ending == ".html":
            _write_page(flags)
        elif ending in (ENDING, ""):
            _write_pack(flags, as_folder=not ending)
        else:
            raise StarclashError(f"{target}: the ending must be .clash, .toml, .html or {ENDING}, or / for a folder")
    except Diverged as error:
        raise StarclashError(f"{flags.source}: {error}. Its position can still be had, with --position") from None
    say(f"Wrote {target}")


def _is_a_folder(target: str) -> bool:
    """What follows the dot in rim-2.0 is no ending."""
    return Path(target).is_dir() or target.endswith(("/", os.sep)) or target[-1:].isdecimal()


def _write_game(flags: ConvertFlags) -> None:
    snapshot = open_game(flags.source, warn, history=not flags.position or flags.cycle is not None)
    if flags.cycle is not None:
        snapshot = _earlier(snapshot, flags.cycle)
    if flags.position:
        snapshot = as_a_position(snapshot)
    target = Path(flags.target)
    check_free([target], flags.force)
    write_snapshot(snapshot, target)


def _write_page(flags: ConvertFlags) -> None:
    from ..web.replay_page import page_of  # its templates are slow to load

    if flags.position or flags.cycle is not None:
        raise StarclashError("a page holds the whole game: to open it at a cycle, add #cycle=12 to its address")
    snapshot = open_game(flags.source, warn)
    target = Path(flags.target)
    check_free([target], flags.force)
    disk.write(target, page_of(snapshot, snapshot.player_side))
    if snapshot.has_secrets:
        warn("This game is not over, so the page shows only what both sides know.")


def _write_pack(flags: ConvertFlags, as_folder: bool) -> None:
    if flags.cycle is not None:
        raise StarclashError("--cycle is for one game, written as .clash or .toml")
    pack = as_pack(flags.source, warn)
    target = Path(flags.target)
    if flags.position:
        positions = [entry_of(each.name, as_a_position(pack.open(each))) for each in pack.entries]
        pack = pack._replace(entries=tuple(positions))
    files = {target / name: data for name, data in folder_files(pack).items()} if as_folder else {target: pack.encode()}
    check_free(files, flags.force)
    for path, data in files.items():
        disk.write(path, data)
    if strays := [path.name for path in folders.sources_in(target) if path not in files]:
        warn(f"{target} also holds {', '.join(strays)}, which will count as part of this pack.")


def _earlier(snapshot: Snapshot, cycle: int) -> Snapshot:
    """Whoever plays on from it knows what came next."""
    earlier = rewound(snapshot, cycle)
    if earlier is snapshot:
        return snapshot
    require_no_secrets(snapshot)
    return as_a_retry(replace(earlier, scenario=replace(earlier.scenario, identity=None)))
