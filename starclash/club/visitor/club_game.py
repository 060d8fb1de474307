"""A ClubGame: a member's access to a game that the referee holds."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ...coach.career.days import DayPlayed
from ...coach.career.unrated import why_not_with
from ...engine.errors import StarclashError
from ...engine.orders import Order
from ...engine.view import View
from ...match.access import AtClub, Credit, Peer, SideState, Status
from ...plugins.player import Reply
from ...plugins.sources import Entry
from ...snapshot.scenario import Scenario
from ...staff.desk import Desk
from ...storage.stored.seat import StoredDesk, StoredPlans
from ...wire.views import decode_view
from .. import requests
from ..replies import GameRow, Kind, Standing
from .club_replay import ClubReplay
from .link import Link

_FIXED = "at a club, a game keeps the opponent that it began with"


class ClubGame:
    """Serves a front end both as the game and as its one side. What it confirms, the referee has on its disk."""

    def __init__(self, link: Link, id: int) -> None:
        self.link, self.id = link, id
        self.sides = (self,)
        self._view: View | None = None
        self._replay: ClubReplay | None = None
        self._look()
        first = self._state
        self.title = first.row.title
        self.scenario = first.scenario.restored() if first.scenario else Scenario()
        self.has_moved_on = first.seen_cycle < first.row.cycle  # since the member was last here
        self.first_cycle = first.row.cycle
        self._read_before = first.read_message
        self._marked: requests.MarkSeen | None = None

    @property
    def row(self) -> GameRow:
        """With the clocks as they stand now."""
        return self._state.row.later(time.monotonic() - self._looked_at)

    @property
    def opponent_is_here(self) -> bool:
        return self._state.opponent_is_here

    @property
    def standing(self) -> Standing:
        return self._state.standing

    @property
    def is_offered_a_rematch(self) -> bool:
        return self._state.is_offered_a_rematch

    @property
    def daily(self) -> DayPlayed | None:
        return self._state.daily

    def mark_seen(self) -> None:
        """For when the member has shown that they are there. What a dead line was sent must not count as seen."""
        state = self._state
        last_message = state.chat[-1].number if state.chat else 0
        seen = requests.MarkSeen(self.id, state.row.cycle, last_message, ending=bool(state.row.outcome))
        if seen != self._marked:
            self._marked = seen
            with suppress(StarclashError):  # then it is shown again, which does no harm
                self.link.ask(seen)

    def agree_draw(self) -> None:
        self._do(requests.AgreeDraw(self.id))

    def claim_on_time(self) -> None:
        self._do(requests.ClaimOnTime(self.id))

    # As a game

    def is_ready(self) -> bool:
        return True

    def watch(self, on_change: Callable[[], object]) -> None:
        self.link.watch(on_change)

    def status(self) -> Status:
        state, row = self._state, self._state.row
        is_built_in = row.opponents_kind is Kind.BUILT_IN
        is_answered_at_once = is_built_in or (row.opponents_kind is Kind.BOT and state.opponent_is_here)
        return Status(
            peer=None if is_built_in else Peer(not row.their_move, None, state.chat, read_before=self._read_before),
            seed=int(state.seed) if state.seed else None,
            credit=self._credit(),
            surrender=state.surrender,
            club=AtClub(state.allows_advice, is_answered_at_once, row.is_offered_a_draw),
        )

    def seat_opponent(self, entry: Entry) -> None:
        raise StarclashError(_FIXED)

    def retry_opponent(self) -> None:
        raise StarclashError(_FIXED)

    def accept_surrender(self) -> None:
        self._do(requests.AcceptSurrender(self.id))

    def say(self, text: str) -> None:
        self._do(requests.Say(self.id, text))

    def save(self, header: str) -> Path:
        raise StarclashError("there is no need: the club keeps each order as you give it")

    def keep(self) -> str | None:
        return None

    def replay(self) -> ClubReplay | None:
        if self._state.row.outcome and not self._replay:
            self._replay = ClubReplay(self.link, self.id)
        return self._replay

    def close(self) -> None:
        pass

    # As its side

    def state(self) -> SideState:
        if self._nudges != self.link.personal_nudges:
            self._look()
        assert self._view
        return SideState(self._view, self._desk)

    def write(self, cycle: int, desk: Desk) -> None:
        self._do(requests.HandIn(self.id, cycle, self._revision, StoredDesk.of(desk), StoredPlans.of(desk)))
        self._revision += 1

    def note_aid(self, aid: str) -> None:
        self._do(requests.Note(self.id, aid=aid))

    def told(self) -> Sequence[str]:
        return self._state.told

    def note_told(self, result: str) -> None:
        self._do(requests.Note(self.id, told=result))

    def resign(self) -> None:
        self._do(requests.Resign(self.id))

    def _do(self, request: requests.Request[None]) -> None:
        """Whether or not it is refused, the game is looked at again before it is next shown."""
        self._nudges: int | None = None
        self.link.ask(request)

    def _credit(self) -> Credit:
        row, daily = self._state.row, self._state.daily
        par = daily.par.cycle if daily and daily.par else None
        return Credit(row.stake, why_not=why_not_with(row.aids) or row.terms.why_not_rated, par=par)

    def _look(self) -> None:
        self._nudges = self.link.personal_nudges
        state = self._state = self.link.ask(requests.Look(self.id, self._view.cycle if self._view else None))
        self._looked_at = time.monotonic()
        self._desk, self._revision = state.desk.restored(state.plans), state.revision
        if state.view and (view := decode_view(state.view, None)) != self._view:
            self._view = view


class HouseAdviser:
    """A built-in opponent, as a hint or a deputy. It thinks in the club's queue."""

    def __init__(self, game: ClubGame, name: str) -> None:
        self.name = name
        self._game = game
        self._is_dismissed = False

    def play(self, view: View, memory: str | None) -> Reply:
        link = self._game.link
        while not self._is_dismissed:
            nudges = link.personal_nudges
            if advice := link.ask(requests.Advise(self._game.id, view.cycle, self.name, memory)):
                return Reply([Order(*order) for order in advice.orders], advice.memory, advice.notes)
            link.wait(nudges)
        raise StarclashError("it was dismissed")

    def forget(self) -> None:
        pass

    def close(self) -> None:
        self._is_dismissed = True
