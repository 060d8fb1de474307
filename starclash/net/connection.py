"""A Connection: length-prefixed msgpack over a TLS stream, with a heartbeat."""

import asyncio
import struct

import msgpack
import msgspec

from .peer_messages import Message, Ping

HEARTBEAT = 3.0
SILENCE = 10.0  # after this long the peer is taken for gone
_LENGTH = struct.Struct(">I")
_MOST_UNSENT = 64 * 2**20


class Garbled(Exception):
    """The peer sent something that is not a message."""


# All the ways in which a connection can fail. Timeouts and TLS errors are kinds of OSError.
BROKEN = (OSError, EOFError, Garbled)


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._heartbeat: asyncio.TimerHandle | None = None

    def send(self, message: Message) -> None:
        if self._writer.is_closing():
            return
        body = msgpack.packb(msgspec.to_builtins(message, builtin_types=(bytes,)), unicode_errors="replace")
        self._writer.write(_LENGTH.pack(len(body)) + body)
        if self._writer.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.cut()

    async def receive(self, limit: int) -> Message:
        """Silence is counted between bytes, so a long message on a slow connection is not cut off."""
        (length,) = _LENGTH.unpack(await self._read(_LENGTH.size))
        if length > limit:
            raise Garbled(f"a message of {length} bytes is over the limit of {limit}")
        try:
            body = msgpack.unpackb(await self._read(length))
            message: Message = msgspec.convert(body, Message, builtin_types=(bytes,))
        except (ValueError, TypeError, msgspec.ValidationError):
            raise Garbled("that is not a starclash message") from None
        return message

    def beat(self) -> None:
        self.send(Ping())
        self._heartbeat = asyncio.get_running_loop().call_later(HEARTBEAT, self.beat)

    async def close(self) -> None:
        """Gives what has been sent a moment to leave."""
        self._writer.close()
        try:
            await asyncio.wait_for(self._writer.wait_closed(), 1)
        except OSError:
            pass
        finally:
            self.cut()

    def cut(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        self._writer.transport.abort()

    async def _read(self, count: int) -> bytes:
        data = bytearray()
        while len(data) < count:
            async with asyncio.timeout(SILENCE):
                if not (more := await self._reader.read(count - len(data))):
                    raise EOFError
            data += more
        return bytes(data)
