"""From the command line's words to a game: a new one, a file, or a scenario of a pack."""

from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..match.access import Tell
from ..match.choices import Choices, game_from
from ..match.sides import side_named
from ..plugins.discovery import locate, reserved
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..storage import folders, records
from ..storage.files import read_snapshot
from ..storage.library import pack_named
from ..storage.packs import ENDING, Pack, read_pack
from ..storage.snapshot import Snapshot
from ..text import one_line
from .options import GameOptions


class GameToPlay(NamedTuple):
    snapshot: Snapshot
    resumed: Path | None  # the file that it comes from


def choices_for(options: GameOptions) -> Choices:
    """Refuses bad flags at once, before any screen is opened."""
    if options.hotseat and options.opponent:
        raise StarclashError("--hotseat is for two people, so it takes no --opponent")
    choices = Choices(**options.setup(), humans=2 if options.hotseat else 1)
    choices.given = [*options.setup(), "humans"] if options.hotseat or options.opponent else [*options.setup()]
    choices.names = [one_line(name).strip() for name in choices.names]
    game_from(choices)
    if options.opponent:
        choices.opponent = locate(options.opponent, options.runner)
        _refuse_namesake(choices.opponent)
    return choices


def deputy_for(spec: str | None, runner: Runner) -> Entry | None:
    return locate(spec, runner) if spec else None


def side_given(snapshot: Snapshot, words: str | None) -> int | None:
    return None if words is None else side_named(snapshot, words)


def _refuse_namesake(entry: Entry) -> None:
    """Saves and records know an opponent by its name alone."""
    if not entry.source.built_in and reserved().named(entry.name):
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
    moved_autosave = folders.older_saves() / path.name
    for candidate in (path, folders.saves() / path, folders.saves() / f"{words}.clash", moved_autosave):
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


def game_to_play(words: str | None, options: GameOptions, choices: Choices, tell: Tell) -> GameToPlay:
    if not words:
        return GameToPlay(game_from(choices), None)
    if flags := [f"--{flag}" for flag in options.setup()]:
        raise StarclashError(f"{' and '.join(flags)} cannot be used with {words}, whose set-up is fixed")
    snapshot, path = open_game(words, tell), path_of(words)
    begun = snapshot.game.turns or snapshot.scenario.identity
    is_scenario = not path or (not begun and (snapshot.game.goal or snapshot.scenario.briefing))
    return GameToPlay(records.attempt(snapshot) if is_scenario else snapshot, path)
