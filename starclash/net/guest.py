"""The guest: a player's access to a game that runs at another computer. It reconnects by itself."""

import asyncio
import hmac
import ssl
import threading
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ..coach.career.entries import enter
from ..coach.career.unrated import TWO_PEOPLE
from ..engine.errors import StarclashError
from ..engine.view import View
from ..match.access import Credit, Peer, SideState, Status
from ..match.replay import Replay
from ..plugins.sources import Entry
from ..snapshot.scenario import Scenario
from ..snapshot.snapshot import Snapshot
from ..staff.desk import Desk
from ..storage import binary
from ..storage.autosave import Autosave
from ..storage.disk import MAX_FILE, BadFile
from ..storage.stored.seat import StoredDesk, StoredPlans
from ..text import cause_in_a_network
from ..wire.views import decode_view
from .connection import BROKEN, Connection, Garbled
from .endpoint import Endpoint
from .invitation import Invitation, fingerprint
from .peer_messages import VERSION, Hello, Orders, Refusal, Say, State

_HOST_LIMIT = 4 * MAX_FILE
_PATIENCE = 6.0  # for a connection and its greeting
_PAUSES = (0.1, 0.2, 0.5, 1.0)  # between tries; the last repeats
_NO_OPPONENT = "a game between two computers has no opponent"


class Refused(Exception):
    """The host, or whoever is at its address, will not do."""


class Guest(Endpoint):
    """Serves a front end both as the game and as its one side."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self.title = ""
        self.scenario = Scenario()
        self.sides = (self,)
        self._invitation = invitation
        self._failure: str | None = None  # why the first connection failed
        self._host_done = False
        self._finished: Snapshot | None = None
        self._credit = Credit(why_not=TWO_PEOPLE)
        self._lock = threading.Lock()
        self._view: View | None = None
        self._desk = Desk()
        self._aids: frozenset[str] = frozenset()
        self._told: frozenset[str] = frozenset()
        self._resigns = self._stopped = False
        self._visiting = asyncio.run_coroutine_threadsafe(self._stay_connected(), self._loop)

    def is_ready(self) -> bool:
        if self._failure:
            raise StarclashError(self._failure)
        return self._view is not None

    def status(self) -> Status:
        seed = self._finished.game.seed if self._finished else None
        return Status(peer=Peer(self._host_done, self.trouble, self.chat), seed=seed, credit=self._credit)

    def seat_opponent(self, entry: Entry) -> None:
        raise StarclashError(_NO_OPPONENT)

    def retry_opponent(self) -> None:
        raise StarclashError(_NO_OPPONENT)

    def accept_surrender(self) -> None:
        raise StarclashError(_NO_OPPONENT)

    def save(self, header: str) -> Path:
        raise StarclashError("the host keeps this game, and saves it every cycle")

    def keep(self) -> str | None:
        return None

    def replay(self) -> Replay | None:
        return Replay(self._finished) if self._finished else None

    def state(self) -> SideState:
        with self._lock:
            assert self._view
            return SideState(self._view, self._desk)

    def write(self, cycle: int, desk: Desk) -> None:
        with self._lock:
            if self._view and cycle == self._view.cycle:
                self._desk = desk
        self.soon(self._send_desk)

    def note_aid(self, aid: str) -> None:
        self._aids |= {aid}

    def told(self) -> Sequence[str]:
        return sorted(self._told)

    def note_told(self, result: str) -> None:
        with self._lock:
            self._told |= {result}
        self.soon(self._send_desk)

    def resign(self) -> None:
        self._resigns = True
        self.soon(self._send_desk)

    def _stop(self) -> None:
        self._stopped = True

    def _send_desk(self) -> None:
        with self._lock:
            if self._view:
                desk, plans = StoredDesk.of(self._desk), StoredPlans.of(self._desk)
                self._send(Orders(self._view.cycle, desk, sorted(self._aids), self._resigns, plans, tuple(self.told())))

    async def _stay_connected(self) -> None:
        tries = 0
        while not self._stopped:
            try:
                await self._visit()
            except (Refused, *BROKEN) as error:
                tries = 0 if self._connection else tries + 1
                self._connection, reason = None, _reason(error)
                if not self._view:
                    self._failure = f"cannot join {self._invitation.address}: {reason}"
                elif not self._finished:
                    self.trouble = f"Reconnecting; nothing is lost ({reason})."
                self._on_change()
                if self._failure or self._finished:
                    return
            await asyncio.sleep(_PAUSES[min(tries, len(_PAUSES) - 1)])

    async def _visit(self) -> None:
        invitation = self._invitation
        # No authority vouches for the host. Its fingerprint does, and is checked before the token is sent.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        try:
            async with asyncio.timeout(_PATIENCE):
                reader, writer = await asyncio.open_connection(invitation.host, invitation.port, ssl=context)
        except UnicodeError:
            raise Refused("that is no address") from None
        connection = Connection(reader, writer)
        try:
            certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if not hmac.compare_digest(fingerprint(certificate or b""), invitation.fingerprint):
                raise Refused("whoever answers there is not the host of this invitation")
            connection.send(Hello(VERSION, invitation.token, self.visit))
            await self._follow(connection)
        finally:
            connection.cut()

    async def _follow(self, connection: Connection) -> None:
        while True:
            message = await connection.receive(_HOST_LIMIT)
            if isinstance(message, Refusal):
                raise Refused(message.reason)
            if isinstance(message, Say):
                self._hear(message)
            elif isinstance(message, State):
                self._take(message)
                if self._connection is not connection:
                    self._connect(connection)
                    self._send_desk()  # the host may have missed it
                self._on_change()

    def _take(self, state: State) -> None:
        self._host_done = state.host_done
        if state.scenario:
            self.scenario = Scenario(state.scenario.briefing)
        if state.view is None:
            return
        try:
            view = decode_view(state.view, self._view)
            if state.replay:
                self._keep(binary.decode(state.replay, "the host's replay"))
        except (ValueError, StarclashError):
            raise Garbled("the host sent a position that makes no sense") from None
        with self._lock:
            self._told |= set(state.told)
            # Within a cycle our own desk is the newer one, whatever the host last heard.
            if not self._view or view.cycle != self._view.cycle:
                self._desk = state.desk.restored(state.plans) if state.desk else Desk()
            if view != self._view:
                self._view = view

    def _keep(self, whole: Snapshot) -> None:
        if whole.game.outcome and not self._finished:
            self._finished = whole
            with closing(Autosave()) as autosave:
                autosave.write(whole)
            try:
                self._credit = Credit(entry=enter(whole, time.time()))
            except BadFile as error:
                self._credit = Credit(warning=f"The service record {error.reason}.")


def _reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "the host does not answer"
    if isinstance(error, ConnectionRefusedError):
        return "no game is hosted there now"
    if isinstance(error, EOFError | ConnectionError):
        return "the connection was closed"
    if isinstance(error, ssl.SSLError):
        return "what answers is no starclash host"
    if isinstance(error, OSError):
        return cause_in_a_network(error)
    return str(error)
