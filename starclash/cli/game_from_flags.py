"""From the command line's words to a game: a new one, a file, or a scenario of a pack."""

from pathlib import Path
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..match.choices import Choices, game_from
from ..match.sides import side_named
from ..plugins.discovery import built_in, locate
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from ..snapshot.snapshot import Snapshot
from ..storage import best_results
from ..storage.finding import open_game, path_of
from ..text import Tell, one_line
from .shared_flags import GameFlags


class GameToPlay(NamedTuple):
    snapshot: Snapshot
    resumed: Path | None  # the file that it comes from


def choices_for(flags: GameFlags) -> Choices:
    """Refuses bad flags at once, before any screen is opened."""
    if flags.hotseat and flags.opponent:
        raise StarclashError("--hotseat is for two people, so it takes no --opponent")
    choices = Choices(**flags.setup(), humans=2 if flags.hotseat else 1)
    choices.given = list(flags.setup())
    if flags.hotseat or flags.opponent:
        choices.given.append("humans")
    choices.names = [one_line(name).strip() for name in choices.names]
    game_from(choices)
    if flags.opponent:
        choices.opponent = locate(flags.opponent, flags.runner)
        _refuse_namesake(choices.opponent)
    return choices


def deputy_for(spec: str | None, runner: Runner) -> Entry | None:
    return locate(spec, runner) if spec else None


def side_given(snapshot: Snapshot, words: str | None) -> int | None:
    return None if words is None else side_named(snapshot, words)


def _refuse_namesake(entry: Entry) -> None:
    """Saves and records know an opponent by its name alone."""
    if not entry.source.built_in and built_in().named(entry.name):
        raise StarclashError(f"{entry.source.origin} has the name of the built-in {entry.name}: give it another `name`")


def game_to_play(words: str | None, flags: GameFlags, choices: Choices, tell: Tell) -> GameToPlay:
    if not words:
        return GameToPlay(game_from(choices), None)
    if given := [f"--{flag}" for flag in flags.setup()]:
        raise StarclashError(f"{' and '.join(given)} cannot be used with {words}, whose set-up is fixed")
    snapshot = open_game(words, tell)
    path = path_of(words)
    begun = snapshot.game.turns or snapshot.scenario.identity
    is_scenario = not path or (not begun and (snapshot.game.goal or snapshot.scenario.briefing))
    return GameToPlay(best_results.attempt(snapshot) if is_scenario else snapshot, path)
