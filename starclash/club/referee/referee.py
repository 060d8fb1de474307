"""The Referee: all that a club can be asked, and by whom. Each request is one transaction, answered once it is kept."""

import logging
import operator
import threading
from collections.abc import Callable, Container
from functools import partial, reduce
from typing import Any, NamedTuple, TypeVar

import msgspec

from ...engine.errors import StarclashError
from .. import limits, requests
from ..replies import Envelope, Kind, Nudge
from . import accounts, archive, challenges, daily, lobby, members, messages, moves
from .club import Aftermath, Club, Queue, Visit
from .database import Database, NotRecorded
from .house import House
from .slow_work import SlowWork

T = TypeVar("T")

ROUNDS = 2  # seconds from one of the referee's rounds to the next
_LONG_ROUND = 5  # every so many of them

_ALL = (None, Kind.PERSON, Kind.BOT)  # None is a stranger
_MEMBERS, _PEOPLE, _BOTS = (Kind.PERSON, Kind.BOT), (Kind.PERSON,), (Kind.BOT,)
_CLOSING = "the club is closing"
_NO_LONGER = "this key is no longer a member's"

_log = logging.getLogger(__name__)


class _Service(NamedTuple):
    open_to: Container[Kind | None]
    serve: Callable[[Club, Visit, Any], object]


class Referee:
    """Safe from any thread. `notify` is given a notice for the operator's destination, and must return at once."""

    def __init__(self, database: Database, thinking: Queue, reviewing: Queue, notify: Callable[[str], object]) -> None:
        self._club, self._notify = Club(database), notify
        self._house = House(thinking, self._act_unasked)
        self._slow_work = SlowWork(reviewing, self._act_unasked)
        self._lock = threading.RLock()
        self._has_general_news = self._is_closed = False
        self._rounds = 0
        self._services = self._all_services()
        self._decoder: msgspec.msgpack.Decoder[object] = msgspec.msgpack.Decoder(reduce(operator.or_, self._services))

    def _all_services(self) -> dict[type, _Service]:
        """A request that is not here cannot even be read."""
        return {
            requests.WhoAmI: _Service(_ALL, accounts.who_am_i),
            requests.TryCode: _Service(_ALL, accounts.try_code),
            requests.Enrol: _Service(_ALL, accounts.enrol),
            requests.ShowAccount: _Service(_PEOPLE, accounts.show_account),
            requests.CodeForAKey: _Service(_PEOPLE, accounts.code_for_a_key),
            requests.CodeForABot: _Service(_PEOPLE, accounts.code_for_a_bot),
            requests.RemoveKey: _Service(_PEOPLE, accounts.remove_key),
            requests.KeepSettings: _Service(_PEOPLE, accounts.keep_settings),
            requests.ShowOverview: _Service(_MEMBERS, lobby.show_overview),
            requests.ShowLadder: _Service(_PEOPLE, lobby.show_ladder),
            requests.ShowDaily: _Service(_PEOPLE, daily.show_daily),
            requests.PlayDaily: _Service(_PEOPLE, daily.play_daily),
            requests.AskProblem: _Service(_PEOPLE, self._slow_work.problem),
            requests.NoteProblem: _Service(_PEOPLE, daily.note_problem),
            requests.Challenge: _Service(_PEOPLE, challenges.challenge),
            requests.Accept: _Service(_MEMBERS, challenges.accept),
            requests.Decline: _Service(_PEOPLE, challenges.decline),
            requests.Rematch: _Service(_PEOPLE, challenges.rematch),
            requests.Look: _Service(_MEMBERS, moves.look),
            requests.MarkSeen: _Service(_PEOPLE, moves.mark_seen),
            requests.HandIn: _Service(_PEOPLE, moves.hand_in),
            requests.BotsOrders: _Service(_BOTS, moves.bots_orders),
            requests.Note: _Service(_PEOPLE, moves.note),
            requests.Resign: _Service(_MEMBERS, moves.resign),
            requests.AcceptSurrender: _Service(_PEOPLE, moves.accept_surrender),
            requests.AgreeDraw: _Service(_PEOPLE, moves.agree_a_draw),
            requests.ClaimOnTime: _Service(_PEOPLE, moves.claim_on_time),
            requests.Say: _Service(_PEOPLE, messages.say),
            requests.Advise: _Service(_PEOPLE, self._house.advise),
            requests.ListFinished: _Service(_PEOPLE, archive.list_finished),
            requests.Download: _Service(_PEOPLE, archive.download),
            requests.AskReview: _Service(_PEOPLE, self._slow_work.review),
            requests.ListOwnReviews: _Service(_PEOPLE, archive.list_own_reviews),
            requests.PlayOn: _Service(_PEOPLE, archive.play_on),
        }

    def arrive(self, visit: Visit) -> None:
        """Raises StarclashError if there is no room."""
        with self._lock:
            if self._is_closed:
                raise StarclashError(_CLOSING)
            member = members.with_key(self._club.database, visit.fingerprint)
            _require_room(self._club.visits, member.id if member else None, visit.address)
            self._club.visits.append(visit)
            self._identify(visit)

    def leave(self, visit: Visit) -> None:
        with self._lock:
            self._club.visits.remove(visit)
            if visit.member and not self._club.is_here(visit.member):
                self._tell_of_presence(visit.member)

    def answer(self, visit: Visit, request: bytes) -> bytes:
        """Both are msgpack."""
        refusal = reply = None
        try:
            reply = self._act(partial(self._serve, visit, self._decoder.decode(request)))
        except msgspec.DecodeError as error:
            refusal = f"the club cannot take that: {str(error)[:200]}"
        except StarclashError as error:
            refusal = str(error)
        except Exception:
            _log.exception("A request of %s has failed", visit.name or visit.address)
            refusal = "the club has failed, which is its own fault and not yours. Nothing was changed"
        return msgspec.msgpack.encode(Envelope(refusal, msgspec.Raw(msgspec.msgpack.encode(reply))))

    def make_rounds(self) -> None:
        """What nobody asks for, and what follows from the operator's commands."""
        with self._lock:
            if self._is_closed:
                return
            self._dismiss_the_removed()
            self._act_unasked(moves.forfeit_for_the_removed)
            if self._rounds % _LONG_ROUND == 0:
                self._record_uptime()
                self._act_unasked(challenges.drop_expired)
                self._act_unasked(self._house.think_where_overdue)
            self._rounds += 1
            if self._has_general_news:  # which waits for a round, so that a crowd's arrival costs little
                self._has_general_news = False
                for visit in self._club.visits:
                    visit.nudge(Nudge.GENERAL)

    def close(self) -> None:
        with self._lock:
            self._record_uptime()
            self._is_closed = True
            self._club.database.close()

    def _serve(self, visit: Visit, request: object, club: Club) -> object:
        self._identify(visit)
        open_to, serve = self._services[type(request)]
        if visit.kind not in open_to:
            raise StarclashError(_why_not(visit.kind))
        return serve(club, visit, request)

    def _identify(self, visit: Visit) -> None:
        member = members.with_key(self._club.database, visit.fingerprint)
        if visit.member and (not member or member.id != visit.member):
            raise StarclashError(_NO_LONGER)
        if member and not visit.member:
            was_here = self._club.is_here(member.id)
            visit.member, visit.name, visit.kind = member.id, member.name, member.kind
            if not was_here:
                self._tell_of_presence(member.id)

    def _tell_of_presence(self, member: int) -> None:
        """Those who are playing the member hear at once."""
        if not self._is_closed:
            self._follow_up(Aftermath(members=lobby.opponents_of(self._club, member), is_general=True))

    def _act(self, deed: Callable[[Club], T]) -> T:
        """Whatever is written takes the uptime with it, so that no clock can start later than the club's."""
        with self._lock:
            club, database = self._club, self._club.database
            if self._is_closed:
                raise StarclashError(_CLOSING)
            aftermath = club.aftermath = Aftermath()
            changes, uptime = database.connection.total_changes, club.uptime.recorded
            with database.transaction():
                result = deed(club)
                if database.connection.total_changes != changes:
                    uptime = club.uptime.now()
                    database.run("UPDATE club SET uptime = ?", uptime)
            club.uptime.recorded = uptime
            self._follow_up(aftermath)
            return result

    def _act_unasked(self, deed: Callable[[Club], object]) -> None:
        try:
            self._act(deed)
        except StarclashError as error:
            if not self._is_closed:
                _log.warning("The referee's own work was %s", error)
        except Exception:
            _log.exception("The referee's own work has failed")

    def _follow_up(self, aftermath: Aftermath) -> None:
        club = self._club
        self._has_general_news |= aftermath.is_general
        for visit in club.visits:
            if visit.member and visit.member in aftermath.members:
                visit.nudge(Nudge.PERSONAL)
        for member, news in aftermath.notices:
            self._notify(f"{members.with_id(club.database, member).name}: {news}.")
        for day in aftermath.days_without_par:
            self._act_unasked(partial(self._slow_work.find_par, day=day))
        for game in aftermath.thinking:
            self._act_unasked(partial(self._house.think_in, id=game))

    def _record_uptime(self) -> None:
        """While the disk takes nothing, nobody can move, so that time is not counted either."""
        try:
            self._act(lambda club: club.database.run("UPDATE club SET uptime = uptime"))
        except NotRecorded as error:
            _log.warning("The time was %s", error)
            self._club.uptime.go_back_to(self._club.uptime.recorded)

    def _dismiss_the_removed(self) -> None:
        for visit in self._club.visits:
            try:
                self._identify(visit)
            except StarclashError as error:
                visit.dismiss(str(error))


def _why_not(kind: Kind | None) -> str:
    if kind is None:
        return "this key is not a member's. With a code from the operator, give the command: enrol CODE NAME"
    if kind is Kind.BOT:
        return "this key is a bot's, and is only for starclash club seat"
    return "that is only for a bot, which has a key of its own"


def _require_room(visits: list[Visit], member: int | None, address: str) -> None:
    alike = [visit for visit in visits if visit.member == member]
    neighbours = [visit for visit in alike if visit.address == address]
    if len(visits) >= limits.VISITS:
        raise StarclashError(f"the club is full, with its limit of {limits.VISITS} connections: try again later")
    if member and len(alike) >= limits.VISITS_OF_A_MEMBER:
        raise StarclashError(f"you have {len(alike)} connections open, which is the limit: close one first")
    if not member and len(alike) >= limits.VISITS_OF_STRANGERS:
        raise StarclashError(f"{len(alike)} strangers are at the door, which is the limit: try again in a few minutes")
    if not member and len(neighbours) >= limits.STRANGERS_AT_AN_ADDRESS:
        raise StarclashError(f"your address has {len(neighbours)} connections with unknown keys, which is the limit")
