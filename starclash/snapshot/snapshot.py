"""A Snapshot: a Game and what surrounds it. Saves, scenarios and replays are all snapshots."""

from dataclasses import dataclass, field, replace

from ..engine.game import Game
from ..staff.desk import Desk
from .scenario import Scenario
from .seats import DEFAULT_OPPONENT, OpponentSeat, PersonSeat, RemoteSeat, Seat, opponent_in, seat_for


@dataclass(frozen=True)
class Snapshot:
    game: Game
    title: str = ""  # a save's one-line header
    seats: tuple[Seat, Seat] = (PersonSeat(), OpponentSeat(DEFAULT_OPPONENT))
    scenario: Scenario = field(default_factory=Scenario)

    @property
    def humans(self) -> tuple[int, ...]:
        """The sides played at this keyboard."""
        return tuple(side for side, seat in enumerate(self.seats) if isinstance(seat, PersonSeat))

    @property
    def player_side(self) -> int:
        """The first person's side, or the one that a person would take over."""
        return self.humans[0] if self.humans else 0

    @property
    def has_guest(self) -> bool:
        return any(isinstance(seat, RemoteSeat) for seat in self.seats)

    @property
    def has_secrets(self) -> bool:
        """A game between two opponents keeps none, even if the arena stopped it early."""
        return not self.game.outcome and not all(isinstance(seat, OpponentSeat) for seat in self.seats)

    def with_seat(self, side: int, seat: Seat) -> "Snapshot":
        return replace(self, seats=(self.seats[0], seat) if side else (seat, self.seats[1]))

    def with_desk(self, side: int, desk: Desk) -> "Snapshot":
        return self.with_seat(side, replace(self.seats[side], desk=desk))

    def handed_to(self, side: int, successor: Seat) -> "Snapshot":
        earlier = self.seats[side]
        seat = replace(successor, desk=earlier.desk, log=earlier.log, aids=earlier.aids, told=earlier.told)
        return self.with_seat(side, seat)

    def with_fresh_seats(self) -> "Snapshot":
        """The same opponents, with nothing on their desks or in their memories."""
        first, second = (seat_for(opponent_in(seat)) for seat in self.seats)
        return replace(self, seats=(first, second))

    def seeded(self) -> "Snapshot":
        """Once play begins, a seed that was drawn for it is part of the record."""
        return replace(self, scenario=replace(self.scenario, seeded=True))
