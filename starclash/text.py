"""Keeping other people's text as text."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable

Tell = Callable[[str], object]  # passes a notice on to the user

# Control codes, lone surrogates, and the marks that reorder or break a line.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """`text` with nothing in it that a terminal would act on."""
    return text if text.isprintable() else _UNSAFE.sub(lambda m: " " if m[0] in "\t\n\r" else "?", text)


def printable(text: str) -> str:
    """Like `one_line`, but keeps the line breaks."""
    return "\n".join(map(one_line, text.replace("\r\n", "\n").split("\n")))


def characters(text: str) -> list[str]:
    """As people see them: a letter with its accents is one, and so is a flag or a family."""
    import wcwidth  # kept out of start-up

    return list(wcwidth.iter_graphemes(text))


def storable(text: str) -> str:
    """Without the lone surrogates that an undecodable file name leaves, which UTF-8 cannot hold."""
    return text.encode(errors="backslashreplace").decode()


def folded(name: str) -> str:
    """For comparing names, whatever their case, and whether or not an accent is a character of its own."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def is_word_character(character: str) -> bool:
    """Unlike `\\w`, it takes the marks that most Indic vowels are."""
    return character.isalnum() or character == "_" or unicodedata.category(character).startswith("M")


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def in_a_series(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def cause(error: OSError) -> str:
    """An operating system's reason, without its number and path."""
    reason = error.strerror or str(error) or type(error).__name__
    return reason[:1].lower() + reason[1:]


def cause_in_a_network(error: OSError) -> str:
    """asyncio words its errors afresh, with addresses in them."""
    return os.strerror(error.errno).lower() if error.errno and error.errno > 0 else cause(error)


def sentence(text: str) -> str:
    """An error's message, as it is shown to a player."""
    stop = "" if text.endswith((".", "?")) else "."
    return text[:1].upper() + text[1:] + stop


def suggestion(wanted: str, names: Iterable[str]) -> str:
    """What to say when `wanted` is none of the names."""
    import difflib  # kept out of start-up

    known = sorted(names)
    by_folded = {folded(name): name for name in known}
    if close := difflib.get_close_matches(folded(wanted), by_folded, 1):
        return f"did you mean {by_folded[close[0]]}?"
    return f"there are {', '.join(known if len(known) <= 12 else [*known[:12], '...'])}"
