"""An opponent's `memory`, as the JSON that a save keeps."""

import json
import math
from typing import Any

from ..snapshot.seats import MAX_MEMORY
from .faults import Fault

# JSON has no tuples, numeric keys or infinity, yet a dict by system id is the first thing an author keeps.
_TUPLE, _PAIRS, _FLOAT = "\0tuple", "\0pairs", "\0float"


def to_json(memory: object) -> str | None:
    if memory is None:
        return None
    try:
        text = json.dumps(_tagged(memory), separators=(",", ":"), ensure_ascii=False)
        size = len(text.encode())
    except (TypeError, ValueError, RecursionError) as error:
        raise Fault("protocol", f"keeps something in `memory` that is not plain data: {error}") from None
    if size > MAX_MEMORY:
        raise Fault("protocol", f"keeps {size:,} bytes in `memory`, and the limit is {MAX_MEMORY // 1024} KB")
    return text


def from_json(text: str) -> object:
    return json.loads(text, object_hook=_untagged)


def _tagged(value: object) -> object:
    if isinstance(value, list):
        return [_tagged(item) for item in value]
    if isinstance(value, tuple):
        return {_TUPLE: [_tagged(item) for item in value]}
    if isinstance(value, dict):
        if all(isinstance(key, str) for key in value):
            return {key: _tagged(item) for key, item in value.items()}
        return {_PAIRS: [[_tagged(key), _tagged(item)] for key, item in value.items()]}
    if isinstance(value, float) and not math.isfinite(value):
        return {_FLOAT: str(float(value))}
    if hasattr(value, "tolist"):  # an array, or one of numpy's numbers
        return _tagged(value.tolist())
    return value


def _untagged(table: dict[str, Any]) -> object:
    for tag, kind in ((_TUPLE, tuple), (_PAIRS, dict), (_FLOAT, float)):
        if tag in table:
            return kind(table[tag])
    return table
