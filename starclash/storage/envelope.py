"""What surrounds a msgpack body on disk: magic bytes, format version, length and checksum."""

import struct
import zlib
from typing import Any, TypeVar

import msgpack
import msgspec

from .disk import BadFile

T = TypeVar("T")

VERSION = 1
SNAPSHOT, PACK = b"\x89CLASH\r\n", b"\x89CLPAK\r\n"
NET, CHECKPOINT = b"\x89CLNET\r\n", b"\x89CLTRN\r\n"
_KINDS = {SNAPSHOT: "a saved game", PACK: "a scenario pack", NET: "a trained net", CHECKPOINT: "a training checkpoint"}
_HEAD = struct.Struct(">8sHII")
_MAX_ITEMS = 200_000


def seal(magic: bytes, body: Any) -> bytes:
    packed: bytes = msgpack.packb(msgspec.to_builtins(body, builtin_types=(bytes,)), unicode_errors="replace")
    return _HEAD.pack(magic, VERSION, len(packed), zlib.crc32(packed)) + packed


def unseal(magic: bytes, data: bytes, shape: type[T], source: object) -> T:
    """The body, checked against `shape`. `source` names the file in a refusal."""
    if not magic.startswith(data[:8]):
        other = _KINDS.get(data[:8])
        raise BadFile(source, f"this is {other or 'some other kind of file'}, not {_KINDS[magic]} of starclash")
    if len(data) < _HEAD.size:
        raise BadFile(source, "the file is cut short")
    _, version, length, checksum = _HEAD.unpack_from(data)
    packed = data[_HEAD.size :]
    if version > VERSION:
        raise BadFile(source, f"written by a newer starclash (format {version}; this one reads {VERSION}): upgrade")
    if len(packed) < length:
        raise BadFile(source, f"the file is cut short: {length - len(packed)} bytes are missing")
    if not version or len(packed) > length or zlib.crc32(packed) != checksum:
        raise BadFile(source, "the file is damaged or altered: its checksum does not match")
    try:
        body = msgpack.unpackb(packed, max_array_len=_MAX_ITEMS, max_map_len=100)
        return msgspec.convert(body, shape, builtin_types=(bytes,))
    except (ValueError, TypeError, msgspec.ValidationError) as error:
        raise BadFile(source, f"the file is damaged: {str(error)[:200] or 'its body is not msgpack'}") from None
