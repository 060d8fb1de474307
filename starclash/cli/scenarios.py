"""`starclash scenarios`: listing, starting, installing and checking packs."""

from importlib import resources
from pathlib import Path

from ..engine.errors import StarclashError
from ..match.duel import Duel
from ..match.rehearsal import player_for, rehearse, scripted
from ..plugins import discovery
from ..storage import disk, folders
from ..storage.packs import ENDING, NAME_RULE, built_in_paths, find_packs, installed_paths, is_scenario_name
from ..storage.seats import opponent_in
from ..storage.snapshot import Snapshot
from ..text import one_line, plural
from .convert import as_pack
from .options import Options
from .output import check_free, say, warn

_MOST_PLAYED = 30  # scenarios of one pack; the rest are only validated


class NewOptions(Options):
    folder: Path


class CheckOptions(Options):
    file: str


class AddOptions(CheckOptions):
    force: bool = False


def run(options: Options) -> None:
    packs, broken = find_packs()
    for pack in packs:
        say(one_line(f"{pack.name}: {pack.title}" + (f", by {pack.author}" if pack.author else "")))
        say("\n".join(one_line(f"  {f'{pack.name}:{entry.name}':32} {entry.title}") for entry in pack.entries))
    say(f"\nPlay one with: starclash play PACK:SCENARIO\nYour own packs go in {folders.scenarios()}")
    for error in broken:
        warn(f"Skipped {error}")


def new(options: NewOptions) -> None:
    folder = options.folder
    if not is_scenario_name(folder.name):
        raise StarclashError(f"{folder.name!r} cannot be a pack's name: {NAME_RULE}")
    if folder.is_file() or folders.listing(folder):
        raise StarclashError(f"{folder} exists already: choose another name")
    for name, template in (("pack.toml", "new_pack.toml"), ("first.toml", "new_scenario.toml")):
        text = resources.files(__package__).joinpath(template).read_text("utf-8")
        disk.write(folder / name, text.replace("NAME", folder.name).encode())
    say(f"Wrote {folder / 'pack.toml'} and {folder / 'first.toml'}. Edit them, and then:")
    say(f"  starclash scenarios check {folder}\n  starclash play {folder}:first\n  starclash scenarios add {folder}")


def add(options: AddOptions) -> None:
    pack = as_pack(options.file)
    name = pack.path.resolve().stem
    if name.casefold() in (path.stem.casefold() for path in built_in_paths()):
        raise StarclashError(f"a built-in pack is named {name} too: rename yours")
    scenarios = [pack.open(entry) for entry in pack.entries]
    older = [path for path in installed_paths() if path.stem.casefold() == name.casefold()]
    target, data = older[0] if older else folders.scenarios() / f"{name}{ENDING}", pack.encode()
    if not older or target.read_bytes() != data:
        check_free([target], options.force)
        disk.write(target, data)
    say(
        f"Installed {plural(len(scenarios), 'scenario')} as {target}\nTry: starclash play {name}:{pack.entries[0].name}"
    )
    if missing := _missing(scenarios):
        warn(f"These opponents are needed and not installed: {', '.join(missing)}. They go in {folders.opponents()}")


def _missing(scenarios: list[Snapshot]) -> dict[str, str | None]:
    """Each opponent that is not installed, with the name that may have been meant."""
    wanted = {name for scenario in scenarios for name in map(opponent_in, scenario.seats) if name}
    unknown = [name for name in sorted(wanted) if not discovery.built_in().named(name)]
    found = discovery.catalogue() if unknown else None
    return {name: found.closest(name) for name in unknown if found and not found.named(name)}


def check(options: CheckOptions) -> None:
    pack = as_pack(options.file)
    scenarios = [pack.open(entry) for entry in pack.entries]
    missing, failures = _missing(scenarios), []
    say(f"{plural(len(scenarios), 'scenario')}, well formed.")
    for entry, scenario in zip(pack.entries[:_MOST_PLAYED], scenarios):
        side = scenario.player_side
        enemy = opponent_in(scenario.seats[1 - side])
        say(one_line(f"{entry.name}: {entry.title}, against {enemy or 'a second player'}"))
        if scenario.game.outcome:
            say("  not played: the game is over")
            continue
        if enemy in missing:
            close = missing[enemy]
            say(f"  not played: {enemy} is not installed" + (f"; did you mean {close}?" if close else ""))
            continue
        if not scenario.scenario.seeded:
            say("  it has no seed, so the results will vary")
        if scenario.scenario.solution:
            duel = rehearse(scenario, scripted(dict(scenario.scenario.solution)))
            say(f"  {'the solution':14} {_fate(duel, side)}")
            if not duel.game.outcome or duel.game.outcome.winner != side or duel.conduct[side].illegal:
                failures.append(entry.name)
            elif (par := scenario.scenario.par) and par < duel.game.cycle:
                say(f"  par is cycle {par}, which the solution does not reach")
        say(f"  {'no orders':14} {_fate(rehearse(scenario, scripted({})), side)}")
        for rival in discovery.built_in().entries:
            say(f"  {rival.name:14} {_fate(rehearse(scenario, player_for(rival)), side)}")
    if len(scenarios) > _MOST_PLAYED:
        say(f"Only the first {_MOST_PLAYED} were played. Check any other as PACK:SCENARIO.")
    if failures:
        raise StarclashError(f"the solution fails in: {', '.join(failures)}")


def _fate(duel: Duel, side: int) -> str:
    outcome, slip = duel.game.outcome, duel.conduct[side].first_illegal
    verb = "still open in" if not outcome else "wins in" if outcome.winner == side else "fails in"
    return f"{verb} cycle {duel.game.cycle}" + (f"; illegal in cycle {slip.cycle}: {slip.reason}" if slip else "")
