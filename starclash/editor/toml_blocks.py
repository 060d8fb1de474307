"""A TOML text as blocks: its top, and then each table with its comments.

tomlrt gives a table every comment since the last key above it, even those that close the table before. So whole
tables are moved as text, and it edits within one block, which is also quick enough to do for every key.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ..storage.toml_text import TOKEN, toml_values

_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_HEADING = re.compile(r"\s*\[[^].]*]")  # one with a dot is part of the table above


class Block(NamedTuple):
    gap: str  # what stays where it is if the table goes: blank lines, and comments that stand apart
    body: str
    values: dict[str, Any]

    @classmethod
    def of(cls, gap: str, body: str) -> "Block":
        return cls(gap, body, toml_values(body))


def blocks_of(text: str) -> list[Block]:
    """`text` is valid TOML, and ends with a line break. Its first and last comments are the file's own."""
    blocks, gap, body, pending = [], "", "", ""
    for statement in _statements(text):
        if statement.strip()[:1] in ("", "#"):
            pending += statement
            continue
        if _HEADING.match(statement):
            below, apart, above = _parted(pending)
            blocks.append(Block.of(gap, body + below))
            gap, body = apart, above + statement
        elif body:
            body += pending + statement
        else:
            gap, body = pending, statement
        pending = ""
    if not blocks:
        return [Block.of(gap, body + pending), Block.of("", "")]
    return [*blocks, Block.of(gap, body), Block.of(pending, "")]


def _statements(text: str) -> Iterator[str]:
    """Lines, except that a string or a list of several lines stays whole."""
    depth, ends = 0, [0]
    for token in TOKEN.finditer(text):
        depth += _DEPTH.get(token[0], 0)
        if token[0] == "\n" and not depth:
            ends.append(token.end())
    return (text[start:end] for start, end in pairwise(ends))


def _parted(between: str) -> tuple[str, str, str]:
    """The lines between two tables: those that touch the first, those that touch neither, and the second's."""
    blanks = list(re.finditer(r"^[ \t]*\n", between, re.MULTILINE))
    start, end = (blanks[0].start(), blanks[-1].end()) if blanks else (0, 0)
    return between[:start], between[start:end], between[end:]
