"""`starclash scenarios`: listing, starting, installing and checking packs."""

import re
from importlib import resources
from pathlib import Path

from ..engine.errors import StarclashError
from ..match.duel import Duel
from ..match.rehearsal import player_for, rehearse, scripted
from ..plugins import discovery
from ..plugins.discovery import Catalogue
from ..plugins.sources import Entry
from ..shell import command
from ..storage import disk, folders
from ..storage.library import built_in_paths, find_packs, installed_paths
from ..storage.packs import ENDING, NAME_RULE, is_scenario_name, name_of_pack
from ..storage.seats import DEFAULT_OPPONENT, name_in, opponent_in
from ..storage.snapshot import Snapshot
from ..text import folded, one_line, plural
from .convert import as_pack
from .options import Options
from .output import check_free, say, warn

_MOST_PLAYED = 30  # scenarios of one pack; the rest are only validated
_COPY_MARK = re.compile(r" ?\([0-9]{1,3}\)$")  # which a browser adds to a second download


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
    place = f"./{folder}" if str(folder).startswith("-") else folder
    for words in (("scenarios", "check", place), ("play", f"{place}:first"), ("scenarios", "add", place)):
        say(f"  {command(*words)}")


def add(options: AddOptions) -> None:
    pack = as_pack(options.file)
    name = _COPY_MARK.sub("", pack.name) or pack.name
    if folded(name) in (folded(name_of_pack(path)) for path in built_in_paths()):
        raise StarclashError(f"a built-in pack is named {name} too: rename yours")
    scenarios = [pack.open(entry) for entry in pack.entries]
    older = [path for path in installed_paths() if path.is_file() and folded(name_of_pack(path)) == folded(name)]
    target, data = older[0] if older else folders.scenarios() / f"{name}{ENDING}", pack.encode()
    if not older or target.read_bytes() != data:
        check_free([target], options.force)
        disk.write(target, data)
    say(f"Installed {plural(len(scenarios), 'scenario')} as {target}")
    say(f"Try: {command('play', f'{name}:{pack.entries[0].name}')}")
    if missing := _missing(scenarios, _catalogue_for(scenarios)):
        warn(f"These opponents are needed and not installed: {', '.join(missing)}. They go in {folders.opponents()}")


def _catalogue_for(scenarios: list[Snapshot]) -> Catalogue:
    """Other people's plugins are looked at only if a scenario needs one."""
    ours = discovery.built_in()
    return discovery.catalogue(wanted=lacking) if (lacking := _missing(scenarios, ours)) else ours


def _missing(scenarios: list[Snapshot], found: Catalogue) -> list[str]:
    wanted = {name_in(name) for scenario in scenarios for name in map(opponent_in, scenario.seats) if name}
    return [name for name in sorted(wanted) if not found.named(name)]


def check(options: CheckOptions) -> None:
    pack = as_pack(options.file)
    scenarios = [pack.open(entry) for entry in pack.entries]
    found, failures = _catalogue_for(scenarios), []
    say(f"{plural(len(scenarios), 'scenario')}, well formed.")
    for entry, scenario in zip(pack.entries[:_MOST_PLAYED], scenarios):
        enemy = opponent_in(scenario.seats[1 - scenario.player_side])
        say(one_line(f"{entry.name}: {entry.title}, against {enemy or 'a second player'}"))
        rival = found.labelled(enemy or DEFAULT_OPPONENT)
        if scenario.game.outcome:
            say("  not played: the game is over")
        elif not rival:
            close = found.closest(enemy or "")
            say(f"  not played: {enemy} is not installed" + (f"; did you mean {close}?" if close else ""))
        elif not _try_out(scenario, discovery.configured(rival._replace(options=""), rival.options)):
            failures.append(entry.name)
    if len(scenarios) > _MOST_PLAYED:
        say(f"Only the first {_MOST_PLAYED} were played. Check any other as PACK:SCENARIO.")
    if failures:
        raise StarclashError(f"the solution fails in: {', '.join(failures)}")


def _try_out(scenario: Snapshot, rival: Entry) -> bool:
    """Says how each kind of player fares. Returns False if it has a solution that fails."""
    side = scenario.player_side
    if not scenario.scenario.seeded:
        say("  it has no seed, so the results will vary")
    is_sound = not scenario.scenario.solution or _try_solution(scenario, rival)
    say(f"  {'no orders':14} {_fate(rehearse(scenario, scripted({}), rival=rival), side)}")
    for player in discovery.built_in().entries:
        say(f"  {player.name:14} {_fate(rehearse(scenario, player_for(player), rival=rival), side)}")
    return is_sound


def _try_solution(scenario: Snapshot, rival: Entry) -> bool:
    side, par = scenario.player_side, scenario.scenario.par
    duel = rehearse(scenario, scripted(dict(scenario.scenario.solution)), rival=rival)
    say(f"  {'the solution':14} {_fate(duel, side)}")
    if not duel.game.outcome or duel.game.outcome.winner != side or duel.conduct[side].illegal:
        return False
    if par and par < duel.game.cycle:
        say(f"  par is cycle {par}, which the solution does not reach")
    return True


def _fate(duel: Duel, side: int) -> str:
    outcome, slip = duel.game.outcome, duel.conduct[side].first_illegal
    verb = "still open in"
    if outcome:
        verb = "wins in" if outcome.winner == side else "fails in"
    return f"{verb} cycle {duel.game.cycle}" + (f"; illegal in cycle {slip.cycle}: {slip.reason}" if slip else "")
