"""What a referee takes from a player at another computer, who is not trusted. A host and a club both go by it."""

from ..engine.errors import IllegalOrder
from ..snapshot.seats import DEFEAT, DEPUTY, HINT, MOPPING_UP, VICTORY
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk
from ..storage.validate import desk_flaws

AIDS = frozenset({HINT, DEPUTY, MOPPING_UP})  # that such a player can own up to
TOLD = frozenset({VICTORY, DEFEAT, MOPPING_UP})


def vetted(desk: Desk, snapshot: Snapshot, side: int) -> Desk:
    """Raises IllegalOrder at its first flaw. The notices are the referee's to write, so they stay as they were."""
    for _, flaw in desk_flaws(desk, snapshot.game, side):
        raise IllegalOrder(flaw)
    return desk._replace(notices=snapshot.seats[side].desk.notices)
