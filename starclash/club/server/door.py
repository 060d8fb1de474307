"""The door: who is calling, by the key that they have proven. It opens to sessions, and to nothing else."""

import asyncio
import ipaddress
from contextlib import suppress
from typing import Any

import asyncssh

from .. import limits
from ..referee.referee import Referee
from ..visitor.entry import Main
from .relay import Relay

# A client with no key is refused before it can be told anything else, so everyone is told this.
_BANNER = "starclash club. If you have no ssh key yet, run ssh-keygen and call again.\n"
_KEEPALIVE = 30  # seconds; a client that misses three is gone
_PARTING = 2
_WINDOW = 64 * 1024  # bytes that a client can send ahead


class Door:
    def __init__(self, referee: Referee, main: Main) -> None:
        self.referee, self.main = referee, main
        self.callers: set[Caller] = set()
        self._waiting: dict[Caller, asyncio.TimerHandle] = {}  # those who have no visit, the oldest first

    async def open(self, address: str, port: int, host_key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        """Port forwarding and tunnels are off unless a Caller grants them, and it grants none."""
        return await asyncssh.listen(
            address,
            port,
            backlog=256,
            server_factory=lambda: Caller(self),
            server_host_keys=[host_key],
            server_version="starclash",
            encoding=None,
            line_editor=False,
            window=_WINDOW,
            keepalive_interval=_KEEPALIVE,
            login_timeout=limits.CALLING_TIME,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            accept_env=[],
            sftp_factory=None,
            allow_scp=False,
        )

    async def close(self, reason: str) -> None:
        relays = [relay for caller in self.callers for relay in caller.relays]
        for relay in relays:
            relay.dismiss(reason)
        await asyncio.gather(*(relay.task for relay in relays if relay.task))
        with suppress(TimeoutError):  # a client that is cut off drops what it has yet to show
            async with asyncio.timeout(_PARTING):
                await asyncio.gather(*(relay.wait_closed() for relay in relays))
        for caller in list(self.callers):
            caller.turn_away(reason)

    def note(self, caller: "Caller") -> None:
        """A caller with no visit has little time, and the oldest make way, so that idle ones keep nobody out."""
        if timer := self._waiting.pop(caller, None):
            timer.cancel()
        if caller not in self.callers or any(relay.is_visiting for relay in caller.relays):
            return
        loop = asyncio.get_running_loop()
        self._waiting[caller] = loop.call_later(limits.CALLING_TIME, caller.turn_away, "nothing was asked for")
        if len(self._waiting) > limits.CALLERS:
            oldest = next(iter(self._waiting))
            self._waiting.pop(oldest).cancel()
            oldest.turn_away(f"over {limits.CALLERS} are calling at once, which is the limit: try again")


class Caller(asyncssh.SSHServer):
    """One connection. Any key is let in, and what it may do is for the referee to say. Its user name means nothing."""

    def __init__(self, door: Door) -> None:
        self.relays: list[Relay] = []
        self._door = door
        self._offered = self._proven = ""

    def turn_away(self, reason: str) -> None:
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._door.callers.add(self)
        self._door.note(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.callers.discard(self)
        self._door.note(self)

    def begin_auth(self, username: str) -> bool:
        self._connection.send_auth_banner(_BANNER)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This comes before the signature is checked, and for each key that is offered, so it proves nothing."""
        self._offered = key.get_fingerprint()
        return True

    def auth_completed(self) -> None:
        """It follows the check of the last key's signature, with no other packet in between."""
        self._proven = self._offered

    def session_requested(self) -> Relay:
        self.relays = [relay for relay in self.relays if relay.is_visiting or not relay.is_closed]
        if len(self.relays) > limits.VISITS_OF_A_MEMBER:
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, "too many sessions on one connection")
        door, address = self._door, _network_of(self._connection.get_extra_info("peername"))
        self.relays.append(Relay(door.referee, door.main, self._proven, address, lambda: door.note(self)))
        return self.relays[-1]


def _network_of(peer: tuple[Any, ...]) -> str:
    """One home has a whole /64 of IPv6."""
    address = ipaddress.ip_address(peer[0].partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
