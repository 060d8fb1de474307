"""The opponents that a run was asked for, located."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.errors import StarclashError
from ..plugins.discovery import Locator
from ..plugins.faults import BrokenOpponent
from ..plugins.runner import Runner
from ..plugins.sources import Entry
from .season.kept_versions import kept_entry, names_a_kept_version
from .settings import ArenaSettings


class Entrants(NamedTuple):
    specs: list[str]  # the words that asked for each
    entries: list[Entry]
    left_out: dict[str, str]  # why, for each that is broken
    refused: dict[str, str]  # in a season, why an earlier version plays, in words that follow its name


class EntrantLocator(Locator):
    """It also knows the versions that a league has kept."""

    def __init__(self, specs: Sequence[str], runner: Runner) -> None:
        super().__init__([spec for spec in specs if not names_a_kept_version(spec)], runner)

    def locate(self, spec: str) -> Entry:
        return kept_entry(spec, self._runner) if names_a_kept_version(spec) else super().locate(spec)


def named_entrants(specs: Sequence[str], settings: ArenaSettings, folders: Mapping[str, str] = {}) -> Entrants:
    """A broken one is left out, as long as there is still a tournament without it. One alone plays itself.

    `folders` gives the folder of its own files, for any spec that only stands for a class.
    """
    if not specs:
        raise StarclashError("name at least one opponent, or give --out a league to go on with")
    specs = [*specs, *specs] if len(specs) == 1 else specs
    locator, located, left_out = EntrantLocator(specs, settings.runner), {}, {}
    for spec in dict.fromkeys(specs):
        try:
            located[spec] = locator.locate(spec)
        except BrokenOpponent as error:
            left_out[spec] = str(error)
    playing = [spec for spec in specs if spec in located]
    if len(playing) < 2 or (settings.gauntlet and specs[0] in left_out):
        raise StarclashError("\n".join(left_out.values()))
    for spec, folder in folders.items():
        if spec in located:
            located[spec] = located[spec]._replace(source=located[spec].source._replace(folder=folder))
    return Entrants(playing, [located[spec] for spec in playing], left_out, {})
