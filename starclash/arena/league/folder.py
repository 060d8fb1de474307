"""A league's folder, held for one run. All that is in it may be published."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...engine.errors import StarclashError
from ...storage import folders
from ...storage.disk import BadFile
from .game_files import GameFiles
from .members import Member, new_id
from .private_folder import PrivateFolder
from .stored_league import Refusal, StoredLeague, is_a_league, stored_league


class League:
    """One that is not there yet is begun, though nothing is written before `store`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stored = stored_league(folder) if is_a_league(folder) else StoredLeague(2, new_id())
        self.private = PrivateFolder(self.stored.id, folder.resolve().name)
        self.private.fill_in(self.stored)
        self.games = GameFiles(folder, self.stored, self.private)

    def store(self, changed: Iterable[Member] = ()) -> None:
        for member in changed:
            member.digest = member.fingerprint.digest if member.fingerprint else member.digest
            self.private.keep_member(member)
        self.stored.write(self.folder)

    def latest_members(self) -> list[Member]:
        """Those who played most recently come first."""
        roll_calls = [roll_call for each in self.stored.rounds for roll_call in each.roll_calls]
        numbers = dict.fromkeys(number for roll_call in reversed(roll_calls) for number in roll_call.members)
        return [self.stored.members[number] for number in numbers]

    def note_refusals(self, refusals: Sequence[Refusal]) -> None:
        """These are all that hold now. One that held already keeps its date."""
        new = {(refusal.name, refusal.cause, refusal.playing): refusal for refusal in refusals}
        for earlier in self.stored.refusals:
            if earlier.is_current and not new.pop((earlier.name, earlier.cause, earlier.playing), None):
                earlier.is_current = False
        self.stored.refusals += new.values()


@contextmanager
def opened(folder: Path) -> Iterator[League]:
    if not is_a_league(folder) and folders.listing(folder):
        raise BadFile(folder, "this folder holds other files: give --out a new or empty one")
    _refuse_links(folder)
    with _locked(folder):
        league = League(folder)
        league.games.drop_a_cut_line()
        if league.stored.format == 1:
            league.games.make_public()
            league.stored.format = 2
            league.store(league.stored.members)
        yield league


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise StarclashError(f"{folder}: another tournament is running in this folder") from None
    with lock:
        yield


def _refuse_links(folder: Path) -> None:
    """In a league from someone else, one could make us write over any file."""
    if link := next(filter(Path.is_symlink, folder.rglob("*")), None):
        raise BadFile(link, "a league's folder must hold no links: put the file itself there, or remove this")
