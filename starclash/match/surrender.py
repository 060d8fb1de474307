"""Which opponents give up a game that they have lost, and when."""

from ..engine.view import View
from ..plugins.sources import Entry
from ..snapshot.snapshot import Snapshot
from ..staff.surrender import is_beaten
from .access import Surrender


def surrender_in(snapshot: Snapshot, opponent: Entry | None, its_view: View) -> Surrender:
    """`opponent` is the one that faces the player. We do not give up on behalf of another author's."""
    is_a_race = snapshot.scenario.par is not None  # to total victory, which is as much a goal as any
    if not (opponent and opponent.source.built_in) or snapshot.game.goal or is_a_race:
        return Surrender.NEVER
    return Surrender.OFFERED if is_beaten(its_view) else Surrender.NOT_NOW
