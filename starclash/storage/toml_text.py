"""Between TOML's text and its values. tomli reads, and tomlrt writes and edits."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import tomli

from ..engine.errors import StarclashError

if TYPE_CHECKING:  # it is kept out of start-up
    import tomlrt

# Whole strings and comments, so that the brackets and line breaks that are found are those of the structure.
TOKEN = re.compile(
    r"""\"{3}(?:\\.|[^\\])*?"{3,5} | '{3}.*?'{3,5} | "(?:\\.|[^"\\])*+" | '[^']*' | \#[^\n]* | [][{}\n]""",
    re.DOTALL | re.VERBOSE,
)

_MAX_KEY_DEPTH = 32  # tomli's time and memory grow with its square
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t\xa0]*+(?:{_KEY_PART})[ \t\xa0]*+){{{_MAX_KEY_DEPTH}}}")
_LONG_LINE = re.compile(r"(?=.{115})(.{1,114} )(?=\S)")
_LONG_STRING = 100  # characters


def toml_values(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise ValueError(f"a key has more than {_MAX_KEY_DEPTH} parts")
    return tomli.loads(with_lawful_spaces(text))


def with_lawful_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces, which TOML allows only inside quotes."""
    try:
        if "\xa0" in text:
            tomli.loads(text)
    except tomli.TOMLDecodeError:
        return text.replace("\xa0", " ")
    return text


def editable(text: str) -> "tomlrt.Document":
    import tomlrt

    try:
        return tomlrt.loads(text)
    except tomlrt.TOMLError as error:
        raise StarclashError(f"this file must first be mended in a text editor: {error}") from None


def toml_text(values: Mapping[str, Any], before: str = "") -> str:
    """`values` may be a tomlrt document that has been edited. The strings that it had `before` are left as they are."""
    import tomlrt

    old = set(TOKEN.findall(before))

    def laid_out(token: re.Match[str]) -> str:
        is_a_new_string = token[0].startswith('"') and token[0] not in old
        return _as_paragraphs(token[0]) if is_a_new_string else token[0]

    return TOKEN.sub(laid_out, tomlrt.dumps(values))


def _as_paragraphs(string: str) -> str:
    """tomlrt writes any string on one line. A backslash lets a long line go on in the next."""
    content = re.sub(r"\\.", lambda escape: "\n" if escape[0] == r"\n" else escape[0], string[1:-1])
    lines = list(map(_protected, content.split("\n")))
    if len(lines) == 1 and len(content) <= _LONG_STRING:
        return f'"{lines[0]}"'
    folded = "\n".join(_LONG_LINE.sub("\\1\\\\\n", line) for line in lines)
    return f'"""\n{folded}"""'


def _protected(line: str) -> str:
    """Reading normalises a file's Unicode. So in a line that this would change, the characters go by their numbers."""
    if unicodedata.is_normalized("NFC", line):
        return line
    return "".join(character if character.isascii() else f"\\U{ord(character):08X}" for character in line)
