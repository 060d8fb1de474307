"""What a list of scenarios shows of one before it is played."""

from typing import NamedTuple

from ..engine.view import View
from ..storage import records
from ..storage.packs import Pack, PackEntry
from ..storage.scenario import Scenario
from ..storage.seats import opponent_in


class Preview(NamedTuple):
    title: str
    scenario: Scenario
    view: View  # the player's
    enemy: str | None  # None for a second person
    best: records.Achievement | None


def preview(pack: Pack, entry: PackEntry) -> Preview:
    start = pack.open(entry)
    side = start.player_side
    best = records.best(records.fingerprint(start), start.seats)
    return Preview(start.title, start.scenario, start.game.view(side), opponent_in(start.seats[1 - side]), best)
