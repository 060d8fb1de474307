"""The host: it runs the match, and seats one guest who knows the token."""

import asyncio
import hmac
import ipaddress
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from ..engine.errors import IllegalOrder, StarclashError
from ..engine.view import View
from ..match.access import Peer, Welcome
from ..match.match import Match
from ..match.remote_seats import AIDS, TOLD, vetted
from ..snapshot.scenario import Scenario
from ..snapshot.seats import THE_HOST, PersonSeat, RemoteSeat
from ..snapshot.snapshot import Snapshot
from ..storage import binary
from ..storage.stored.scenario import StoredScenario
from ..storage.stored.seat import StoredDesk, StoredPlans
from ..text import cause
from ..wire.views import encode_view
from .connection import BROKEN, Connection, Garbled
from .credentials import Credentials
from .endpoint import Endpoint
from .invitation import Invitation, directions
from .peer_messages import VERSION, Hello, Orders, Refusal, Say, State

GREETING_TIME = 4.0
_MOST_STRANGERS = 32
_HELLO_LIMIT, _GUEST_LIMIT = 1024, 256 * 1024


def listen(credentials: Credentials) -> socket.socket:
    """Also settles the port, if any free one was asked for."""
    try:
        family = socket.AF_INET6 if ":" in credentials.listen else socket.AF_INET
        door = socket.create_server((credentials.listen, credentials.port), family=family, backlog=256)
    except (OSError, UnicodeError) as error:
        reason = cause(error).partition(" (while")[0] if isinstance(error, OSError) else "that is no address"
        raise StarclashError(
            f"cannot listen on {credentials.listen}, port {credentials.port}: "
            f"{reason}. Choose another with --port or --listen"
        ) from None
    credentials.port = door.getsockname()[1]
    return door


class Host(Endpoint):
    def __init__(self, match: Match, side: int, credentials: Credentials, door: socket.socket) -> None:
        """`side` is the guest's."""
        context = credentials.context()
        super().__init__()
        self._match, self._side, self._token, self._context = match, side, credentials.token, context
        self._guest = match.view(side).names[side]
        self._seated_visit = ""
        self._sent: View | None = None
        self._strangers: list[asyncio.Timeout] = []
        bound = ipaddress.ip_address(door.getsockname()[0])
        address = _address_for_guests(bound, credentials.listen)
        self.invitation = Invitation(address, credentials.port, credentials.fingerprint, credentials.token)
        self._welcome = Welcome(str(self.invitation), directions(credentials.port, bound.is_loopback))
        self.trouble = f"Waiting for {self._guest} to join."
        opening = asyncio.start_server(self._answer, sock=door, backlog=256)
        self._server = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        match.subscribe(lambda *_: self.soon(self._report))

    def peer(self) -> Peer:
        return Peer(self._match.desk(self._side).done, self.trouble, self.chat, self._welcome)

    def _stop(self) -> None:
        self._server.close()

    async def _answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = Connection(reader, writer)
        try:
            async with self._as_a_stranger():
                await writer.start_tls(self._context)
                hello = await connection.receive(_HELLO_LIMIT)
            if not isinstance(hello, Hello):
                raise Garbled("a guest begins with hello")
            if reason := self._objection(hello):
                connection.send(Refusal(reason))
            else:
                await self._seat(connection, hello)
        except Garbled as error:
            connection.send(Refusal(str(error)))
        except BROKEN:
            pass
        finally:
            await connection.close()

    @asynccontextmanager
    async def _as_a_stranger(self) -> AsyncIterator[None]:
        """A short time to say hello. The oldest make way, so that idle callers cannot keep the real guest out."""
        async with asyncio.timeout(GREETING_TIME) as patience:
            self._strangers.append(patience)
            for oldest in self._strangers[:-_MOST_STRANGERS]:
                if not oldest.expired():
                    oldest.reschedule(0)
            try:
                yield
            finally:
                self._strangers.remove(patience)

    def _objection(self, hello: Hello) -> str | None:
        if hello.version != VERSION:
            return f"the host speaks version {VERSION} and you speak {hello.version}: use the same release of starclash"
        if not hmac.compare_digest(hello.token, self._token):
            return "the invitation's token is wrong: copy it again"
        if self._connection and hello.visit != self._seated_visit:
            return "the seat is taken. If that was you a moment ago, try again in 15 seconds"
        return None

    async def _seat(self, connection: Connection, hello: Hello) -> None:
        if self._connection:
            self._connection.cut()  # the same guest's, which has died without our noticing
        self._connection, self._seated_visit, self._sent = connection, hello.visit, None
        self._report()
        self._connect(connection)
        self._on_change()
        try:
            while True:
                message = await connection.receive(_GUEST_LIMIT)
                if isinstance(message, Orders):
                    self._take(message)
                elif isinstance(message, Say):
                    self._hear(message)
                await asyncio.sleep(0)  # a flood must not starve the heartbeat
        finally:
            if self._connection is connection:
                self._connection = None
                self.trouble = f"{self._guest} is disconnected and can rejoin at any time. Nothing is lost."
                self._on_change()

    def _take(self, orders: Orders) -> None:
        match, side = self._match, self._side
        with match.lock:
            for aid in AIDS.intersection(orders.aids):
                match.note_aid(side, aid)
            for result in TOLD.intersection(orders.told):
                match.note_told(side, result)
            if orders.resigns:
                match.resign(side)
            elif orders.cycle == match.view(side).cycle and not match.desk(side).done:
                try:
                    desk = vetted(orders.desk.restored(orders.plans), match.snapshot, side)
                except IllegalOrder as flaw:
                    raise Garbled(f"the host refuses these orders: {flaw}"[:300]) from None
                match.write(side, orders.cycle, desk)

    def _report(self) -> None:
        if not self._connection:
            return
        match = self._match
        with match.lock:
            view, snapshot = match.view(self._side), match.snapshot
        state = State(host_done=snapshot.seats[1 - self._side].desk.done)
        if view is not self._sent:
            state.view = encode_view(view, self._sent)
            desk = snapshot.seats[self._side].desk
            state.desk, state.plans = StoredDesk.of(desk), StoredPlans.of(desk)
            if not self._sent:
                state.scenario = StoredScenario(snapshot.scenario.briefing)
                state.told = snapshot.seats[self._side].told
            if snapshot.game.outcome:
                state.replay = binary.encode(_for_the_guest(snapshot, self._side))
            self._sent = view
        self._connection.send(state)


def _address_for_guests(bound: ipaddress.IPv4Address | ipaddress.IPv6Address, asked_for: str) -> str:
    if bound.is_unspecified:
        return socket.gethostname()
    return str(bound) if bound.is_loopback else asked_for


def _for_the_guest(finished: Snapshot, side: int) -> Snapshot:
    copy = replace(finished, scenario=Scenario(finished.scenario.briefing))
    copy = copy.with_seat(side, PersonSeat(aids=finished.seats[side].aids))
    return copy.with_seat(1 - side, RemoteSeat(THE_HOST, aids=finished.seats[1 - side].aids))
