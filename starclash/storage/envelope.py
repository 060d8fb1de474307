"""What surrounds a msgpack body on disk: magic bytes, format version, length and checksum."""

import struct
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import msgpack
import msgspec

from .disk import BadFile

T = TypeVar("T")

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Format(NamedTuple):
    magic: bytes
    kind: str
    migrations: tuple[Migration, ...] = ()  # the first turns a body of version 1 into one of version 2, and so on

    @property
    def version(self) -> int:
        return len(self.migrations) + 1


SNAPSHOT = Format(b"\x89CLASH\r\n", "a saved game")
PACK = Format(b"\x89CLPAK\r\n", "a scenario pack")
NET = Format(b"\x89CLNET\r\n", "a trained net")
CHECKPOINT = Format(b"\x89CLTRN\r\n", "a training checkpoint")

_KINDS = {each.magic: each.kind for each in (SNAPSHOT, PACK, NET, CHECKPOINT)}
_HEAD = struct.Struct(">8sHII")
_MAX_ITEMS = 200_000


def seal(form: Format, body: Any) -> bytes:
    packed: bytes = msgpack.packb(msgspec.to_builtins(body, builtin_types=(bytes,)), unicode_errors="replace")
    return _HEAD.pack(form.magic, form.version, len(packed), zlib.crc32(packed)) + packed


def unseal(form: Format, data: bytes, shape: type[T], source: object) -> T:
    """The body, brought up to date and checked against `shape`. `source` names the file in a refusal."""
    version = _checked_version(form, data, source)
    try:
        body = msgpack.unpackb(data[_HEAD.size :], max_array_len=_MAX_ITEMS, max_map_len=100)
        for migrate in form.migrations[version - 1 :]:
            body = migrate(body)
        return msgspec.convert(body, shape, builtin_types=(bytes,))
    except (LookupError, ValueError, TypeError, msgspec.ValidationError) as error:
        raise BadFile(source, f"the file is damaged: {str(error)[:200] or 'its body is not msgpack'}") from None


def _checked_version(form: Format, data: bytes, source: object) -> int:
    if not form.magic.startswith(data[:8]):
        other = _KINDS.get(data[:8], "some other kind of file")
        raise BadFile(source, f"this is {other}, not {form.kind} of starclash")
    if len(data) < _HEAD.size:
        raise BadFile(source, "the file is cut short")
    _, version, length, checksum = _HEAD.unpack_from(data)
    packed = data[_HEAD.size :]
    if version > form.version:
        raise BadFile(
            source, f"written by a newer starclash (format {version}; this one reads {form.version}): upgrade"
        )
    if len(packed) < length:
        raise BadFile(source, f"the file is cut short: {length - len(packed)} bytes are missing")
    if not version or len(packed) > length or zlib.crc32(packed) != checksum:
        raise BadFile(source, "the file is damaged or altered: its checksum does not match")
    return int(version)
