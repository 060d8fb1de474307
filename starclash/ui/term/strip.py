"""A Strip: a line of styled text, cell by cell. Most lines of a frame were in the last one, so strips are cached."""

from functools import lru_cache

from ...phrasing.ink import Ink, Line, Span, cells, width

_BYTE_OF = {ink: bytes([ink]) for ink in Ink}


class Strip:
    __slots__ = ("_line", "_skipped", "inks", "length", "text")

    def __init__(self, line: Line, text: tuple[str, ...], inks: bytes, skipped: int = 0) -> None:
        self.text, self.inks, self.length = text, inks, len(text)
        self._line = line
        self._skipped = skipped  # columns that have been cut off its start

    def cut(self, start: int, end: int) -> "Strip":
        """The cells from `start` up to `end`. A wide character that is cut in two becomes a space."""
        start, end = max(start, 0), max(end, 0)
        text = list(self.text[start:end])
        if text and not text[0]:
            text[0] = " "
        if text and end < self.length and not self.text[end]:
            text[-1] = " "
        return Strip(self._line, tuple(text), self.inks[start:end], self._skipped + start)

    def key_at(self, column: int) -> str | None:
        if not 0 <= column < self.length:
            return None
        column += self._skipped
        for part in self._line:
            column -= width([part])
            if column < 0:
                return None if isinstance(part, str) else part.key
        return None


@lru_cache(maxsize=4096)
def strip_of(*line: Span | str) -> Strip:
    text: tuple[str, ...] = ()
    inks = b""
    for part in line:
        words, ink, _ = (part, Ink.PLAIN, None) if isinstance(part, str) else part
        columns = cells(words)
        text += columns
        inks += _BYTE_OF[ink] * len(columns)
    return Strip(line, text, inks)
