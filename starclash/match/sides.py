"""Whose side is whose, in a save that was hosted on another computer."""

from collections.abc import Iterable

from ..engine.errors import StarclashError
from ..engine.sector import SIDES
from ..plugins.sources import Entry
from ..snapshot.seats import PersonSeat, RemoteSeat, Seat, invitation_of, opponent_in
from ..snapshot.snapshot import Snapshot
from ..storage import folders
from ..text import folded

_NOT_YET_INVITED = "new"


class SideNeeded(StarclashError):
    def __init__(self, names: tuple[str, str]) -> None:
        super().__init__(
            "this game was hosted on another computer, and holds both sides' orders. "
            f"Say which is yours: --side 0 for {names[0]}, or --side 1 for {names[1]}"
        )
        self.names = names


def is_from_elsewhere(snapshot: Snapshot) -> bool:
    """Then whoever opens it may be its host or its guest."""
    invitations = list(filter(None, map(invitation_of, snapshot.seats)))
    if not invitations or snapshot.game.outcome:
        return False
    return not snapshot.humans or not (folders.hosting() / f"{invitations[0]}.json").exists()


def as_two_people(snapshot: Snapshot) -> Snapshot:
    """So that neither side's secrets are shown unasked, if the game is from elsewhere."""
    if not is_from_elsewhere(snapshot):
        return snapshot
    return snapshot.handed_to(0, PersonSeat()).handed_to(1, PersonSeat())


def side_named(snapshot: Snapshot, words: str) -> int:
    names = snapshot.game.names
    for side in SIDES:
        if folded(words) == str(side):
            return side
    for side in SIDES:
        if folded(words) == folded(names[side]):
            return side
    raise StarclashError(f"there is no side {words[:30]!r}: give 0 or {names[0]}, or 1 or {names[1]}")


def claimed(snapshot: Snapshot, side: int | None) -> Snapshot:
    """A game for two computers, with `side` played at this one. Raises SideNeeded if that has to be said."""
    if side is None and is_from_elsewhere(snapshot):
        raise SideNeeded(snapshot.game.names)
    if side is None or snapshot.humans == (side,):
        return snapshot
    return snapshot.handed_to(side, PersonSeat()).handed_to(1 - side, RemoteSeat(_NOT_YET_INVITED))


def as_seated(entry: Entry, seats: Iterable[Seat]) -> Entry:
    """An opponent that is named without options keeps those that it has in the game."""
    for label in filter(None, map(opponent_in, seats)):
        name, _, options = label.partition(":")
        if name == entry.name and not entry.options:
            return entry._replace(options=options)
    return entry
