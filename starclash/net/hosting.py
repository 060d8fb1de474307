"""Opening a game to a guest, and closing everything after it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..match.sitting import Sitting
from ..storage.snapshot import Snapshot
from .credentials import Credentials
from .host import Host, listen


@contextmanager
def hosted(
    snapshot: Snapshot, resumed: Path | None, address: str | None, port: int | None, on_change: Callable[[], object]
) -> Iterator[tuple[Sitting, Host]]:
    """The host takes the first person's seat, and the guest the other. A resumed game keeps its address."""
    side = 1 - (snapshot.humans or (0,))[0]
    credentials = Credentials.of(snapshot.seats[side].remote)
    credentials.listen = address or credentials.listen
    credentials.port = credentials.port if port is None else port
    with listen(credentials) as door:
        credentials.store()
        snapshot = snapshot.with_seat(side, opponent=None, memory=None, remote=credentials.game)
        with Sitting(snapshot.with_seat(1 - side, opponent=None, memory=None, remote=None), resumed) as sitting:
            sitting.match.subscribe(lambda *_: on_change())
            sitting.match.begin()
            with closing(Host(sitting.match, side, credentials, door, on_change)) as host:
                yield sitting, host
