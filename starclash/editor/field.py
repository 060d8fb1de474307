"""A Field: one value of a document, as a form shows it and takes a new one."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from ..engine.errors import StarclashError
from ..text import suggestion
from .document import Document, Place


class Kind(Enum):
    LINE = auto()
    PARAGRAPHS = auto()
    NUMBER = auto()
    CHOICE = auto()  # only one of its allowed values


@dataclass(frozen=True)
class Field:
    label: str
    about: str
    text: str
    take: Callable[[str], Document]
    place: str = ""  # as the validator calls it
    kind: Kind = Kind.LINE
    allowed: Sequence[str] = ()
    blank: str = ""  # what it means to have no text

    def entered(self, text: str) -> Document:
        text = unicodedata.normalize("NFC", text)  # as it is when a file is read
        return self.take(self._allowed_like(text) if self.kind is Kind.CHOICE else text)

    def stepped(self, step: int) -> Document | None:
        """With the next number or allowed value, if it has such things."""
        if self.kind is Kind.NUMBER:
            number = max(0, int(self.text) + step) if self.text.isdecimal() else 1
            return self.take(str(number))
        if not self.allowed:
            return None
        now = self.allowed.index(self.text) if self.text in self.allowed else -1
        return self.take(self.allowed[(now + step) % len(self.allowed)])

    def _allowed_like(self, text: str) -> str:
        """The beginning of one is enough."""
        if text in self.allowed:
            return text
        if not text:
            raise StarclashError(f"{self.label.lower()} cannot be left out")
        for value in sorted(self.allowed, key=len):
            if (value or self.blank).casefold().startswith(text.casefold()):
                return value
        raise StarclashError(f"{text!r} is not known: {suggestion(text, filter(None, self.allowed))}")


@dataclass(frozen=True)
class FieldMaker:
    """Makes the fields of one table's keys. An empty field takes its key out."""

    document: Document
    place: Place

    def written(self, key: str) -> str:
        return str(self.document.table(self.place).get(key, ""))

    def set(self, key: str, value: object) -> Document:
        return self.document.with_values(self.place, {key: None if value == "" else value})

    def line(self, key: str, label: str, about: str, blank: str = "", kind: Kind = Kind.LINE) -> Field:
        return Field(label, about, self.written(key), partial(self.set, key), self.place.of(key), kind, blank=blank)

    def paragraphs(self, key: str, label: str, about: str) -> Field:
        return self.line(key, label, about, kind=Kind.PARAGRAPHS)

    def number(self, key: str, label: str, about: str, blank: str = "") -> Field:
        def take(text: str) -> Document:
            return self.set(key, storable_number(text) if text or not blank else None)

        return replace(self.line(key, label, about, blank, Kind.NUMBER), take=take)

    def choice(self, key: str, label: str, about: str, allowed: Sequence[str], blank: str = "") -> Field:
        """What is written may be in any letter case, or just the initial of a system."""
        written = self.written(key).strip()
        likes = [value for value in allowed if written.casefold() in (value.casefold(), value[:1].casefold())]
        field = self.line(key, label, about, blank, Kind.CHOICE)
        return replace(field, text=likes[0] if likes else written, allowed=("", *allowed) if blank else allowed)


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,39}", text):
        raise StarclashError(f"{text!r} is not a whole number" if text else "a number is needed here")
    return int(text)


def storable_number(text: str) -> int | str:
    """One that is too large for TOML is quoted."""
    return number if (number := whole_number(text)) < 2**63 else text
