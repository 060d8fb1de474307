"""A Pen turns cells into what one kind of terminal must be sent."""

import os
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...phrasing.ink import Ink
from .appearance import BOLD, PLATES, REVERSE, THEMES, Colour, in_ascii, is_braille
from .sky import (
    BOTH_SHADINGS,
    DUSK,
    INKS_AT_NIGHT,
    NIGHT,
    SHADES,
    SHADING,
    SHADINGS_AT_NIGHT,
    STARLIGHT,
    THEIR_SHADING,
    Paper,
    Tint,
)

_TRUE_COLOUR = 1 << 24
_TEXT, _BACKGROUND = 3, 4  # the first digit of the code that sets each
_WHITE = 231


class _Style(NamedTuple):
    """Each part is a code of ANSI's, or nothing for the terminal's own."""

    weight: str = ""
    colour: str = ""
    background: str = ""


class Pen:
    def __init__(self, theme: str, colours: int, reset: str, only_ascii: bool) -> None:
        self._colours, self._reset, self._ascii = colours, reset, only_ascii
        self._theme = THEMES[theme] if colours >= 8 else {}
        self._plates = PLATES if theme == "colour" and colours >= 8 else {}
        self._shadings = BOTH_SHADINGS if self._plates and not only_ascii else THEIR_SHADING
        self._has_sky = theme == "colour" and colours >= 256
        self._has_tints = colours >= _TRUE_COLOUR
        self._on_white = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
        self._lacks_braille = os.environ.get("TERM") == "linux"
        self._style: _Style | None = None
        self._look = lru_cache(maxsize=4096)(self._look_of)
        self._change = lru_cache(maxsize=1024)(self._change_between)

    def lift(self) -> None:
        """Forgets what style the terminal was left in."""
        self._style = None

    def write(self, cells: Iterable[tuple[str, Ink, Paper | None]]) -> str:
        out = []
        for cell in cells:
            glyph, style = self._look(*cell)
            if style != self._style:
                out.append(self._change(self._style, style))
                self._style = style
            out.append(glyph)
        return "".join(out)

    def _change_between(self, old: _Style | None, new: _Style) -> str:
        """Only the colours that differ, where that will do: a map changes them every few cells."""
        if old and old.weight == new.weight and new.colour and new.background:
            return _sequence(part for part, before in zip(new, old) if part != before)
        return self._reset + _sequence(new)

    def _look_of(self, glyph: str, ink: Ink, paper: Paper | None) -> tuple[str, _Style]:
        if paper and glyph == " " and ink is Ink.PLAIN:
            glyph, style = self._empty_space(paper)
        else:
            style = self._style_of(ink, paper)
        if self._ascii or (self._lacks_braille and is_braille(glyph)):
            glyph = in_ascii(glyph)
        return glyph, style

    def _empty_space(self, paper: Paper) -> tuple[str, _Style]:
        upper, lower = paper
        if not self._has_sky and upper in self._shadings:
            return SHADING, self._style_of(self._shadings[upper], None)
        if not self._has_sky:
            return " ", self._style_of(Ink.PLAIN, None)
        if not self._has_tints and upper in SHADINGS_AT_NIGHT:
            return SHADING, _Style("", _numbered(_TEXT, SHADINGS_AT_NIGHT[upper]), self._behind(Tint.SPACE))
        if self._has_tints and upper is not lower and not self._ascii:
            return "▀", _Style("", _tinted(_TEXT, upper), self._behind(lower))
        return "·" if upper is Tint.STAR else " ", _Style("", _numbered(_TEXT, STARLIGHT), self._behind(upper))

    def _style_of(self, ink: Ink, paper: Paper | None) -> _Style:
        weight = "1" if ink in BOLD else "7" if ink in REVERSE else ""
        if ink in self._plates:
            colour, plate = self._plates[ink]
            weight = "" if ink is Ink.BRACKET else weight  # bold would brighten it into sight
            return _Style(weight, self._colour(_TEXT, colour), self._colour(_BACKGROUND, plate))
        if paper and self._has_sky:
            behind = Tint.SPACE if ink in REVERSE else paper[0]
            return _Style(weight, _numbered(_TEXT, INKS_AT_NIGHT.get(ink, _WHITE)), self._behind(behind))
        return _Style(weight, self._colour(_TEXT, self._theme[ink]) if ink in self._theme else "")

    def _colour(self, layer: int, colour: Colour) -> str:
        number = colour.number(self._colours, self._on_white)
        return "" if number is None else _numbered(layer, number)

    def _behind(self, tint: Tint) -> str:
        if self._has_tints:
            return _tinted(_BACKGROUND, tint)
        is_dusky = tint in SHADINGS_AT_NIGHT and not self._ascii  # colons leave the night as dark as it was
        return _numbered(_BACKGROUND, DUSK if is_dusky else NIGHT)


def _tinted(layer: int, tint: Tint) -> str:
    return "{}8;2;{};{};{}".format(layer, *SHADES[tint])


def _numbered(layer: int, number: int) -> str:
    return f"{layer}{number}" if number < 8 else f"{layer}8;5;{number}"


def _sequence(codes: Iterable[str]) -> str:
    joined = ";".join(filter(None, codes))
    return f"\x1b[{joined}m" if joined else ""
