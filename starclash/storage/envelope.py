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
_MAX_ITEMS = 1_000_000  # more cycles, and more fleets, than a game can have


class PackedList:
    """A list that is packed an item at a time, so that sealing it again costs little."""

    def __init__(self) -> None:
        self.count = 0
        self._items = bytearray()

    def append(self, item: object) -> None:
        self._items += _pack(item)
        self.count += 1

    def __bytes__(self) -> bytes:
        return bytes(msgpack.Packer().pack_array_header(self.count) + self._items)


def seal(form: Format, body: Any, **lists: PackedList) -> bytes:
    """The lists that are not empty become further fields of the body."""
    fields = msgspec.to_builtins(body, builtin_types=(bytes,))
    parts = [_pack(name) + _pack(value) for name, value in fields.items()]
    parts += [_pack(name) + bytes(items) for name, items in lists.items() if items.count]
    packed = b"".join([msgpack.Packer().pack_map_header(len(parts)), *parts])
    return _HEAD.pack(form.magic, form.version, len(packed), zlib.crc32(packed)) + packed


def _pack(value: object) -> bytes:
    packed: bytes = msgpack.packb(msgspec.to_builtins(value, builtin_types=(bytes,)), unicode_errors="replace")
    return packed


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
