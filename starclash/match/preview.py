"""What a list of scenarios shows of one before it is played."""

from typing import NamedTuple

from ..engine.view import View
from ..snapshot.scenario import Scenario
from ..snapshot.seats import opponent_in
from ..storage import best_results
from ..storage.packs import Pack, PackEntry


class Preview(NamedTuple):
    title: str
    scenario: Scenario
    view: View  # the player's
    enemy: str | None  # None for a second person
    best: best_results.Achievement | None


def preview(pack: Pack, entry: PackEntry) -> Preview:
    start = pack.open(entry)
    side = start.player_side
    best = best_results.best(best_results.fingerprint(start), start.seats)
    return Preview(start.title, start.scenario, start.game.view(side), opponent_in(start.seats[1 - side]), best)
