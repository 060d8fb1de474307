"""`starclash scenarios check` and `solve`: the editor's reports, for text files."""

from contextlib import closing

from tqdm import tqdm

from ..editor.assessment import assess
from ..editor.draft import Draft
from ..editor.sketch import Sketch
from ..editor.solver import TRIES
from ..editor.solver import solve as search
from ..engine.errors import StarclashError
from ..flags import Flags, argument, count
from ..plugins import discovery
from ..plugins.discovery import Catalogue
from ..plugins.sources import Entry
from ..shell import command
from ..snapshot.seats import DEFAULT_OPPONENT, name_in, opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import folders
from ..storage.files import read_snapshot
from ..storage.finding import as_pack
from ..text import one_line, plural
from .output import say, warn
from .scenarios import catalogue_for

_MOST_PLAYED = 30  # scenarios of one pack; the rest are only validated


class CheckFlags(Flags):
    file: str = argument("FILE")


class SolveFlags(Flags):
    file: str = argument("FILE.toml")
    tries: int = count(f"default {TRIES}, and more while none wins", 10**5, TRIES)


def check(flags: CheckFlags) -> None:
    pack = as_pack(flags.file, warn)
    scenarios = [pack.open(entry) for entry in pack.entries]
    found = catalogue_for(scenarios)
    failures: dict[str, list[str]] = {}  # the scenarios' names, by what is wrong
    say(f"{plural(len(scenarios), 'scenario')}, well formed.")
    for number, (entry, scenario) in enumerate(zip(pack.entries, scenarios), 1):
        enemy = opponent_in(scenario.seats[1 - scenario.player_side])
        rival = _rival(found, enemy or DEFAULT_OPPONENT)
        if isinstance(rival, Entry) and number > _MOST_PLAYED:
            continue
        say(one_line(f"{entry.name}: {entry.title}, against {enemy or 'a second player'}"))
        if failure := _report(scenario, rival):
            failures.setdefault(failure, []).append(entry.name)
    if len(scenarios) > _MOST_PLAYED:
        say(f"Only the first {_MOST_PLAYED} were played. Check any other as PACK:SCENARIO.")
    if failures:
        raise StarclashError("; ".join(f"{failure} in: {', '.join(names)}" for failure, names in failures.items()))


def solve(flags: SolveFlags) -> None:
    path = folders.typed_path(flags.file)
    if path.suffix.lower() != ".toml":
        raise StarclashError(f"{path}: give a scenario's source, which ends in .toml")
    if read_snapshot(path, warn).game.turns:
        raise StarclashError(f"{path}: this is a game with a history: {command('convert', '--position')} drops that")
    with closing(Draft.open(path)) as draft:
        if draft.is_recovered:
            raise StarclashError(f"{path} has unsaved work: save or discard it with {command('edit', path)}")
        with tqdm(total=100, leave=False, disable=None, bar_format="{l_bar}{bar}|") as bar:
            for bulletin in search(Sketch(draft.document).playable(), flags.tries):
                bar.update(round(100 * bulletin.share) - bar.n)
        if not bulletin.solution:
            raise StarclashError(f"{path}: {bulletin.failure}: raise --tries, or make it easier")
        say("\n".join(bulletin.lines))
        if draft.on_disk:
            raise StarclashError(f"{path} has changed meanwhile, so it was left as it is")
        draft.change(bulletin.solution.written_into(draft.document))
        draft.save()
    say(f"Wrote the solution and par into {path}")


def _rival(found: Catalogue, label: str) -> Entry | str:
    """Or why there is none."""
    if not (rival := found.labelled(label)):
        return found.complaint(name_in(label))
    try:
        return discovery.configured(rival._replace(options=""), rival.options)
    except StarclashError as error:
        return str(error)


def _report(scenario: Snapshot, rival: Entry | str) -> str:
    """Prints each line as it comes. Returns what makes the scenario unfit, if anything does."""
    if scenario.game.outcome:
        say("  not played: the game is over")
        return ""
    if isinstance(rival, str):
        say(f"  not played: {rival}")
        return "the opponent cannot be found"
    printed = 0
    for bulletin in assess(scenario, rival):
        for line in bulletin.lines[printed:]:
            say(f"  {line}")
        printed = len(bulletin.lines)
    return bulletin.failure
