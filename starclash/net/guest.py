"""The guest: a Table whose game runs at another computer. It reconnects by itself."""

import asyncio
import hmac
import os
import ssl
import threading
from collections.abc import Callable

from ..engine.errors import StarclashError
from ..engine.sector import MAX_SYSTEMS, SIDES
from ..engine.view import View
from ..plugins.wire import decode_view
from ..staff.desk import Desk
from ..storage import binary
from ..storage.disk import MAX_FILE
from ..storage.saves import Autosave
from ..storage.snapshot import Scenario, Snapshot
from ..storage.validate import is_possible
from ..text import cause
from .invitation import Invitation, fingerprint
from .line import BROKEN, Garbled, Line
from .messages import VERSION, Hello, Orders, Refusal, Say, State
from .station import Station

_HOST_LIMIT = 4 * MAX_FILE
_PATIENCE = 6.0  # for a connection and its greeting
_PAUSES = (0.1, 0.2, 0.5, 1.0)  # between tries; the last repeats


class Refused(Exception):
    """The host, or whoever is at its address, will not do."""


class Guest(Station):
    def __init__(self, invitation: Invitation, on_change: Callable[[], object]) -> None:
        super().__init__(on_change)
        self.failure: str | None = None  # why the first connection failed
        self.peer_done = False
        self.scenario = Scenario()
        self.snapshot: Snapshot | None = None
        self._invitation = invitation
        self._lock = threading.Lock()
        self._view: View | None = None
        self._desk = Desk()
        self._aids: set[str] = set()
        self._resigns = self._stopped = False
        self._visiting = asyncio.run_coroutine_threadsafe(self._stay_connected(), self._loop)

    @property
    def seated(self) -> bool:
        return self._view is not None

    @property
    def humans(self) -> tuple[int, ...]:
        return (self._view.side,) if self._view else ()

    def view(self, side: int) -> View:
        with self._lock:
            assert self._view
            return self._view

    def desk(self, side: int) -> Desk:
        with self._lock:
            return self._desk

    def write(self, side: int, cycle: int, desk: Desk) -> None:
        with self._lock:
            if self._view and cycle == self._view.cycle:
                self._desk = desk
        self.soon(self._send_desk)

    def note_aid(self, side: int, aid: str) -> None:
        self._aids = self._aids | {aid}

    def resign(self, side: int) -> None:
        self._resigns = True
        self.soon(self._send_desk)

    def _stop(self) -> None:
        self._stopped = True

    def _send_desk(self) -> None:
        with self._lock:
            if self._view:
                self._send(Orders(self._view.cycle, self._desk, sorted(self._aids), self._resigns))

    async def _stay_connected(self) -> None:
        tries = 0
        while not self._stopped:
            try:
                await self._visit()
            except (Refused, *BROKEN) as error:
                tries = 0 if self._line else tries + 1
                self._line, reason = None, _reason(error)
                if not self.seated:
                    self.failure = f"cannot join {self._invitation.address}: {reason}"
                elif not self.snapshot:
                    self.trouble = f"Reconnecting; nothing is lost ({reason})."
                self._on_change()
                if self.failure or self.snapshot:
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
        line = Line(reader, writer)
        try:
            certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if not hmac.compare_digest(fingerprint(certificate or b""), invitation.fingerprint):
                raise Refused("whoever answers there is not the host of this invitation")
            line.send(Hello(VERSION, invitation.token, self.visit))
            await self._follow(line)
        finally:
            line.cut()

    async def _follow(self, line: Line) -> None:
        while True:
            message = await line.receive(_HOST_LIMIT)
            if isinstance(message, Refusal):
                raise Refused(message.reason)
            if isinstance(message, Say):
                self._hear(message)
            elif isinstance(message, State):
                self._take(message)
                if self._line is not line:
                    self._connect(line)
                    self._send_desk()  # the host may have missed it
                self._on_change()

    def _take(self, state: State) -> None:
        self.peer_done = state.host_done
        self.scenario = Scenario(state.scenario.briefing) if state.scenario else self.scenario
        if state.view is None:
            return
        try:
            view = decode_view(state.view, self._view)
            if not _is_whole(view):
                raise ValueError
            replay = binary.decode(state.replay, "the host's replay") if state.replay else None
        except (LookupError, TypeError, ValueError, StarclashError):
            raise Garbled("the host sent a position that makes no sense") from None
        if replay and replay.game.outcome and not self.snapshot:
            self.snapshot, kept = replay, Autosave()
            kept.write(replay)
            kept.close()
        with self._lock:
            # Within a cycle our own desk is the newer one, whatever the host last heard.
            if not self._view or view.cycle != self._view.cycle:
                self._desk = state.desk or Desk()
            if view != self._view:
                self._view = view


def _is_whole(view: View) -> bool:
    ids = range(len(view.systems))
    places = [view.my_home, view.enemy_home, *(end for fleet in view.my_fleets for end in fleet[:2])]
    return (
        view.side in SIDES
        and [system.id for system in view.systems] == list(ids[:MAX_SYSTEMS])
        and [len(row) for row in view.travel] == [len(ids)] * len(ids)
        and all(place in ids for place in places)
        and all(is_possible(event, len(ids)) for event in view.events)
    )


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
        return os.strerror(error.errno).lower() if error.errno and error.errno > 0 else cause(error)
    return str(error)
