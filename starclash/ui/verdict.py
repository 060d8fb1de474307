"""What a finished scenario means for the player's records."""

from ..storage import records
from ..storage.disk import BadFile
from ..storage.snapshot import Snapshot


def keep_record(finished: Snapshot | None) -> str:
    """Keeps the game if it is the best so far, and says how it compares."""
    if not finished or not (identity := finished.scenario.identity):
        return ""
    par = f"Par is cycle {finished.scenario.par}. " if finished.scenario.par else ""
    try:
        improved = records.keep_if_best(finished)
    except BadFile as error:
        return f"The record {error.reason}."
    best = records.best(identity, finished.seats)
    return par + ("" if not best else f"A new best: {best}." if improved else f"Your best: {best}.")
