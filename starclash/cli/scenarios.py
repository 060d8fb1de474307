"""`starclash scenarios`: listing, starting, installing and removing packs."""

from collections.abc import Sequence
from importlib import resources
from pathlib import Path

from ..engine.errors import StarclashError
from ..flags import Flags, argument
from ..plugins import discovery
from ..plugins.discovery import Catalogue
from ..shell import command
from ..snapshot.seats import name_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import disk, folders, installing, my_scenarios
from ..storage.finding import as_pack
from ..storage.installing import Installation
from ..storage.library import find_packs
from ..storage.my_scenarios import MY_SCENARIOS, MyScenario
from ..storage.packs import require_new_folder
from ..text import one_line, plural
from .output import agrees, check_free, say, warn
from .shared_flags import ForceFlag


class NewFlags(Flags):
    folder: Path = argument("NAME", type=Path)


class AddFlags(ForceFlag):
    file: str = argument("FILE")


class RemoveFlags(ForceFlag):
    pack: str = argument("PACK | FILE")


def run(flags: Flags) -> None:
    packs, broken = find_packs()
    for pack in packs:
        say(one_line(f"{pack.name}: {pack.title}" + (f", by {pack.author}" if pack.author else "")))
        say("\n".join(one_line(f"  {f'{pack.name}:{entry.name}':32} {entry.title}") for entry in pack.entries))
    say(f"\nPlay one with: starclash play PACK:SCENARIO\nYour own packs go in {folders.scenarios()}")
    if mine := my_scenarios.listed():
        say("\n".join(["", MY_SCENARIOS, *map(_line_for, mine)]))
        say("\nPlay one with: starclash play FILE\nEdit one with: starclash edit FILE")
        say("Take one off this list with: starclash scenarios remove FILE")
    for error in broken:
        warn(f"Skipped {error}")


def _line_for(scenario: MyScenario) -> str:
    trouble = f" ({scenario.trouble})" if scenario.trouble else ""
    return one_line(f"  {scenario.path}  {scenario.title}{trouble}")


def new(flags: NewFlags) -> None:
    folder = flags.folder
    require_new_folder(folder)
    for name, template in (("pack.toml", "new_pack.toml"), ("first.toml", "new_scenario.toml")):
        text = resources.files(__package__).joinpath(template).read_text("utf-8")
        disk.write(folder / name, text.replace("NAME", folder.name).encode())
    my_scenarios.add(folder / "first.toml")
    say(f"Wrote {folder / 'pack.toml'} and {folder / 'first.toml'}. Edit them, and then:")
    place = f"./{folder}" if str(folder).startswith("-") else folder
    for words in (("scenarios", "check", place), ("play", f"{place}:first"), ("scenarios", "add", place)):
        say(f"  {command(*words)}")
    say(f"Or do all of that on the map: {command('edit', place)}")


def add(flags: AddFlags) -> None:
    pack = as_pack(flags.file, warn)
    scenarios = [pack.open(entry) for entry in pack.entries]
    installation = Installation.of(pack)
    if installation.replaces_another:
        check_free([installation.target], flags.force)
    installation.carry_out()
    say(f"Installed {plural(len(scenarios), 'scenario')} as {installation.target}")
    say(f"Try: {command('play', f'{installation.name}:{pack.entries[0].name}')}")
    if missing := _missing_from(catalogue_for(scenarios), scenarios):
        warn(f"These opponents are needed and not installed: {', '.join(missing)}. They go in {folders.opponents()}")


def remove(flags: RemoveFlags) -> None:
    if my_scenarios.is_listed(file := folders.typed_path(flags.pack)):
        my_scenarios.forget(file.resolve())
        say(f"Took {file} off {MY_SCENARIOS}. Nothing was done to the file.")
        return
    path = installing.removable(flags.pack)
    if not flags.force and not agrees(f"Remove {path}?"):
        raise StarclashError(f"{path} was not removed: give --force to remove it without being asked")
    say(f"Removed {path.name}, which is now {installing.remove(path)}. Its records are kept.")


def catalogue_for(scenarios: Sequence[Snapshot]) -> Catalogue:
    """Other people's plugins are looked at only if a scenario needs one."""
    ours = discovery.built_in()
    return discovery.catalogue(wanted=lacking) if (lacking := _missing_from(ours, scenarios)) else ours


def _missing_from(found: Catalogue, scenarios: Sequence[Snapshot]) -> list[str]:
    wanted = {name_in(name) for scenario in scenarios for name in map(opponent_in, scenario.seats) if name}
    return [name for name in sorted(wanted) if not found.named(name)]
