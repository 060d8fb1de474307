"""Reading and writing a league's or a tuning's file. Python's own JSON is used, since a path need not be text."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..storage import disk

T = TypeVar("T")
Fields = dict[str, Any]

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, msgspec.ValidationError)  # what a damaged file raises


def read_json(path: Path, shape: type[T], in_format_2: Callable[[Fields], Fields] = dict) -> T:
    fields = json.loads(disk.read(path))
    if fields["format"] == 1:
        fields = in_format_2(fields)
    return msgspec.convert(fields, shape)


def write_json(path: Path, stored: msgspec.Struct) -> None:
    disk.write(path, json.dumps(msgspec.to_builtins(stored), indent=2).encode())
