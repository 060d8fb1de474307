"""Text files as people's editors really save them."""

import codecs
import tomllib
import unicodedata
from typing import Any

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def decoded(data: bytes, legacy: str = "cp1252") -> str:
    """The text, with plain line ends. `legacy` is the code page to assume if it is not Unicode."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:  # UTF-16 without its mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(legacy if encoding == "utf-8" else encoding, errors="replace")
    text = text.lstrip("\ufeff").partition("\x1a")[0]  # Ctrl-Z ends a DOS file
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def toml_values(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
        return tomllib.loads(text.replace("\xa0", " "))
