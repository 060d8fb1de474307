"""Styled text. An Ink says what a piece of text is; a theme says how that looks."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

import wcwidth

from ..text import one_line, printable

BARS, BARS_IN_ASCII = "▁▂▃▄▅▆▇█", "_.,-=+*#"  # of a sparkline, from the lowest

_KEYS_MEANT = {"Space": " ", "Del": "DELETE", "Ctrl-U": "CLEAR"}
_ONE_COLUMN_EACH = re.compile(
    "[ -~←-↓↖-↙─-╿⠀-⣿]*"
)  # ASCII, arrows, frames and roads, which are nearly all that is drawn


class Ink(IntEnum):
    PLAIN = auto()
    OURS = auto()  # always bright
    THEIRS = auto()  # always reverse
    FAINT = auto()
    FRAME = auto()
    TITLE = auto()
    KEY = auto()
    ALERT = auto()
    FLEET = auto()  # ours, but not a system
    ENEMY = auto()  # of the enemy, but not a system
    BADGE = auto()  # a system of ours on a map, always bright
    BRACKET = auto()  # its ends, which show only where it has no colour to stand on
    DANGER = auto()
    DOUBT = auto()  # a way that the enemy is less likely to have taken


class Span(NamedTuple):
    text: str
    ink: Ink = Ink.PLAIN
    key: str | None = None  # what a click on it means


Line = Sequence[Span | str]


@lru_cache(maxsize=2048)
def cells(text: str) -> tuple[str, ...]:
    """One entry for each column that `text` takes. A wide character is followed by an empty one."""
    if _ONE_COLUMN_EACH.fullmatch(text):
        return tuple(text)
    columns: list[str] = []
    # Terminals disagree on how wide joined and styled emoji are, so those marks are left out.
    for character in one_line(text).replace("\u200d", "").replace("\ufe0f", ""):
        size = wcwidth.wcwidth(character)
        if size == 2:
            columns += [character, ""]
        elif size == 1:
            columns.append(character)
        elif columns:  # an accent joins the character before it
            before = -1 if columns[-1] else -2
            columns[before] += character
    return tuple(columns)


def width(line: Line | str) -> int:
    if isinstance(line, str):
        return len(cells(line))
    return sum([len(cells(part if isinstance(part, str) else part.text)) for part in line])


def clip(text: str, room: int) -> str:
    columns = cells(text)
    if len(columns) <= room:
        return text
    end = max(room - 1, 0)
    if end and not columns[end]:  # the second half of a wide character
        end -= 1
    return "".join(columns[:end]) + "…"


def pad(text: str, room: int, right: bool = False) -> str:
    text = clip(text, room)
    gap = " " * (room - width(text))
    return gap + text if right else text + gap


def marked(text: str, ink: Ink = Ink.PLAIN) -> list[Span | str]:
    """Text in which `keys` stand between backticks."""
    return [Span(part, Ink.KEY if i % 2 else ink) for i, part in enumerate(text.split("`")) if part]


@lru_cache(maxsize=256)
def wrapped(text: str, room: int, ink: Ink = Ink.PLAIN) -> tuple[Line, ...]:
    """Paragraphs broken into lines, with `keys` marked."""
    lines: list[Line] = []
    for paragraph in printable(text).split("\n"):
        indent = " " * (len(paragraph) - len(paragraph.lstrip()))
        fits = width(paragraph.replace("`", "")) <= room
        within = False
        paragraph = re.sub("`[^`]*`", _unbreakable, paragraph)
        for piece in [paragraph] if fits else wcwidth.wrap(paragraph, room, subsequent_indent=indent[: room // 2]):
            piece = f"`{piece}" if within else piece
            lines.append(marked(piece.replace("\xa0", " "), ink))
            within = piece.count("`") % 2 == 1
    return tuple(lines)


def _unbreakable(keys: re.Match[str]) -> str:
    """An order such as `12 a b` stays on one line."""
    return keys[0].replace(" ", "\xa0") if len(keys[0]) <= 12 else keys[0]


def offer(*choices: tuple[str, str]) -> list[Span | str]:
    """Keys as they are shown, and what they do, each clickable."""
    return side_by_side(clickable(key, meaning, _pressed(key)) for key, meaning in choices)


def _pressed(shown: str) -> str:
    if shown in _KEYS_MEANT:
        return _KEYS_MEANT[shown]
    return shown.lower() if len(shown) == 1 else shown.upper()


def clickable(shown: str, meaning: str, key: str) -> Line:
    return [Span(shown, Ink.KEY, key), Span(f" {meaning}", Ink.PLAIN, key)]


def side_by_side(phrases: Iterable[Line]) -> list[Span | str]:
    spaced = [part for phrase in phrases for part in (*phrase, "  ")]
    return spaced[:-1]


def unmarked(text: str) -> str:
    """Somebody else's text, in which a backtick must not mark a key."""
    return text.replace("`", "'")


def without_marks(text: str) -> str:
    return text.replace("`", "")


def plain_text(line: Line) -> str:
    return "".join(part if isinstance(part, str) else part.text for part in line)
