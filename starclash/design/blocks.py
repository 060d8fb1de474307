"""A TOML text as blocks: its top, and then each table with the comments that introduce it.

tomlkit counts a comment as part of the table above it, so it would take away the wrong one with a table that is
removed. It is given one block at a time, which is also quick enough to do for every key.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

import tomlkit
from tomlkit.items import Item

_TOKEN = re.compile(
    r"""\"{3}(?:\\.|[^\\])*?"{3,5} | '{3}.*?'{3,5} | "(?:\\.|[^"\\])*+" | '[^']*' | \#[^\n]* | [][{}\n]""",
    re.DOTALL | re.VERBOSE,
)
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_LONG_LINE = re.compile(r"(?=.{115})(.{1,114} )(?=\S)")
_LONG_TEXT = 100  # characters


class Block(NamedTuple):
    lead: str  # blank lines and comments
    body: str
    values: dict[str, Any]

    @classmethod
    def of(cls, lead: str, body: str) -> "Block":
        return cls(lead, body, tomllib.loads(body))

    def edited(self, change: Callable[[Any], object]) -> "Block":
        parsed = tomlkit.parse(self.body)
        change(parsed)
        return Block.of(self.lead, parsed.as_string())


def blocks_of(text: str) -> list[Block]:
    """`text` is valid TOML, and ends with a line break."""
    blocks, lead, body, pending = [], "", "", ""
    for statement in _statements(text):
        opening = statement.strip()[:1]
        if opening in ("", "#"):
            pending += statement
        elif opening == "[":
            closing, introduction = _parted(pending)
            blocks.append(Block.of(lead, body + closing))
            lead, body, pending = introduction, statement, ""
        else:
            body, pending = body + pending + statement, ""
    if blocks and pending:  # a file's last comments must not go when its last table does
        return [*blocks, Block.of(lead, body), Block.of(pending, "")]
    return [*blocks, Block.of(lead, body + pending)]


def assign(container: Any, key: str | int, value: object) -> None:
    """A list is changed item by item, which keeps its layout and its comments."""
    old = container[key] if isinstance(key, int) else container.get(key)
    if isinstance(old, list) and isinstance(value, list):
        _rearrange(old, value)
    elif old != value or isinstance(old, bool) != isinstance(value, bool):
        container[key] = _item(value)


def _statements(text: str) -> Iterator[str]:
    """Lines, except that a string or a list of several lines stays whole."""
    depth, ends = 0, [0]
    for token in _TOKEN.finditer(text):
        depth += _DEPTH.get(token[0], 0)
        if token[0] == "\n" and not depth:
            ends.append(token.end())
    return (text[start:end] for start, end in pairwise(ends))


def _parted(between: str) -> tuple[str, str]:
    """Of the comments between two tables, those before any blank line are the first one's."""
    blank = re.search(r"^[ \t]*\n", between, re.MULTILINE)
    cut = blank.start() if blank else 0
    return between[:cut], between[cut:]


def _rearrange(items: Any, wanted: list[object]) -> None:
    matcher = SequenceMatcher(None, list(map(repr, items.unwrap())), list(map(repr, wanted)), autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        news = wanted[first:last]
        for index in reversed(range(start + len(news), end)):
            del items[index]
        for index, value in enumerate(news, start):
            if index < end:
                assign(items, index, value)
            else:
                items.insert(index, _item(value))


def _item(value: Any) -> Item:
    if isinstance(value, str) and ("\n" in value or len(value) > _LONG_TEXT):
        return _paragraphs(value)
    if isinstance(value, list) and value and not isinstance(value[0], int):
        rows = tomlkit.array()
        rows.extend(value)
        return rows.multiline(True)
    item: Item = tomlkit.item(value)
    return item


def _paragraphs(text: str) -> Item:
    """A backslash lets a long line go on in the next."""
    escaped = [tomlkit.string(line).as_string()[1:-1] for line in text.split("\n")]
    folded = "\n".join(_LONG_LINE.sub("\\1\\\\\n", line) for line in escaped)
    return tomlkit.value(f'"""\n{folded}"""')
