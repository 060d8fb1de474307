"""A game as the club keeps it: its heading, its two seats and its snapshot."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec import Struct

from ...engine.errors import StarclashError
from ...snapshot.snapshot import Snapshot
from ...staff.desk import Desk
from ...storage import binary
from ...storage.furthest_cycles import Stake
from ...storage.service import Result
from ..replies import GameRow, Kind
from ..terms import Terms
from .club import Club


class GameHeading(Struct):
    """All that a list needs, so that no list opens a snapshot. `schema.py` explains the fields."""

    id: int
    title: str
    terms: Terms
    challenger: int
    briefed: int
    stake: Stake
    cycle: int
    day: str | None = None
    is_first_attempt: bool = False
    draw_offered_by: int | None = None
    winner: int | None = None
    reason: str | None = None
    ended_at: float | None = None


class ClubSeat(Struct):
    game: int
    side: int
    member: int | None
    name: str
    kind: Kind
    seen_cycle: int
    desk: Desk = Desk()
    revision: int = 0
    memory: str | None = None
    log: str = ""
    seconds_left: float | None = None  # when it last began to run, or stopped
    running_since: float | None = None
    is_current: bool = True
    read_message: int = 0
    rating_change: int | None = None
    aids: str = ""

    @property
    def aids_taken(self) -> tuple[str, ...]:
        return tuple(filter(None, self.aids.split(",")))

    def seconds_at(self, now: float) -> float | None:
        if self.seconds_left is None or self.running_since is None:
            return self.seconds_left
        return self.seconds_left - (now - self.running_since)

    def take(self, desk: Desk, now: float) -> None:
        """Its clock runs for as long as its orders are not in."""
        self.seconds_left = self.seconds_at(now)
        self.running_since = None if desk.done else now
        self.desk = desk
        self.revision += 1


@dataclass
class KeptGame:
    club: Club
    heading: GameHeading
    seats: list[ClubSeat]

    @classmethod
    def find(cls, club: Club, id: int) -> "KeptGame":
        database = club.database
        if heading := database.row(GameHeading, "SELECT * FROM games WHERE id = ?", id):
            return cls(club, heading, database.rows(ClubSeat, "SELECT * FROM seats WHERE game = ? ORDER BY side", id))
        if database.value("SELECT 1 FROM challenges WHERE game = ? AND NOT is_declined", id):
            raise StarclashError(f"game {id} is still a challenge, and begins when it is accepted")
        raise StarclashError(f"there is no game {id}")

    @property
    def is_over(self) -> bool:
        return self.heading.ended_at is not None

    @property
    def is_between_members(self) -> bool:
        return all(seat.member for seat in self.seats)

    @property
    def allows_advice(self) -> bool:
        return not self.is_between_members or self.heading.stake is Stake.NOTHING

    @cached_property
    def snapshot(self) -> Snapshot:
        """Without the desks."""
        return _decoded(self.stored_bytes())

    def stored_bytes(self) -> bytes:
        return bytes(self.club.database.value("SELECT data FROM snapshots WHERE game = ?", self.heading.id))

    def with_desks(self) -> Snapshot:
        first, second = self.seats
        return self.snapshot.with_desk(0, first.desk).with_desk(1, second.desk)

    def seat_of(self, member: int | None) -> ClubSeat | None:
        return next((seat for seat in self.seats if member and seat.member == member), None)

    def facing(self, seat: ClubSeat) -> ClubSeat:
        return self.seats[1 - seat.side]

    def move_to(self, snapshot: Snapshot) -> None:
        """The heading and the seats follow it, and are then to be stored."""
        self.snapshot = snapshot.with_desk(0, Desk()).with_desk(1, Desk())
        self.heading.cycle = snapshot.game.cycle
        for seat in self.seats:
            seat.aids = ",".join(snapshot.seats[seat.side].aids)
        self.club.database.run("REPLACE INTO snapshots VALUES (?, ?)", self.heading.id, binary.encode(self.snapshot))

    def store(self) -> None:
        self.club.database.put("games", self.heading)
        for seat in self.seats:
            self.club.database.put("seats", seat)

    def announce(self) -> None:
        self.club.aftermath.members.update(seat.member for seat in self.seats)

    def result_for(self, seat: ClubSeat) -> Result | None:
        if not self.is_over:
            return None
        return {seat.side: Result.WON, None: Result.DRAWN}.get(self.heading.winner, Result.LOST)

    def row_for(self, member: int | None) -> GameRow:
        own = self.seat_of(member)
        ours = own or self.seats[0]
        heading, theirs, now = self.heading, self.facing(ours), self.club.uptime.now()
        return GameRow(
            game=heading.id,
            name=ours.name,
            opponent=theirs.name,
            opponents_kind=theirs.kind,
            is_mine=own is not None,
            title=heading.title,
            terms=heading.terms,
            is_challenger=heading.challenger == ours.side,
            stake=heading.stake,
            aids=ours.aids_taken,
            cycle=heading.cycle,
            your_move=not self.is_over and not ours.desk.done,
            their_move=not self.is_over and not theirs.desk.done,
            seconds_left=ours.seconds_at(now),
            their_seconds_left=theirs.seconds_at(now),
            is_offered_a_draw=heading.draw_offered_by == theirs.side,
            has_offered_a_draw=heading.draw_offered_by == ours.side,
            unread=self.unread_by(own) if own else 0,
            outcome=self.result_for(ours),
            reason=heading.reason,
            ended_at=heading.ended_at,
            rating_change=ours.rating_change,
        )

    def unread_by(self, seat: ClubSeat) -> int:
        sql = "SELECT count(*) FROM messages WHERE game = ? AND number > ? AND side != ?"
        return int(self.club.database.value(sql, seat.game, seat.read_message, seat.side))


def own_game(club: Club, member: int | None, id: int) -> tuple[KeptGame, ClubSeat]:
    game = KeptGame.find(club, id)
    if seat := game.seat_of(member):
        return game, seat
    advice = "but you can replay, review or download it" if game.is_over else "and can be watched once it is over"
    raise StarclashError(f"game {id} is not yours, {advice}")


def own_open_game(club: Club, member: int | None, id: int) -> tuple[KeptGame, ClubSeat]:
    game, seat = own_game(club, member, id)
    if game.is_over:
        raise StarclashError(f"game {id} is over")
    return game, seat


@lru_cache(maxsize=256)
def _decoded(data: bytes) -> Snapshot:
    """Known by its bytes, so that a transaction which is rolled back leaves nothing false here."""
    return binary.decode(data, "a game of the club")
