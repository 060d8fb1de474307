"""Text files as people's editors really save them."""

import math
import re
import tomllib
import unicodedata
from typing import Any

from charset_normalizer import CharsetMatch, from_bytes

MAX_KEY_DEPTH = 32  # tomllib's time and memory grow with its square
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t\xa0]*+(?:{_KEY_PART})[ \t\xa0]*+){{{MAX_KEY_DEPTH}}}")


def decoded(data: bytes, legacy: str = "cp1252") -> str:
    """The text, with plain line ends. `legacy` is the code page of a file that is not Unicode."""
    encodings = ["utf_8", legacy, "utf_16", "utf_16_le", "utf_16_be", "utf_32", "latin_1"]

    def likelihood(reading: CharsetMatch) -> tuple[int, ...]:
        """The library ranks prose, and misjudges a short file. Ours are known by their separators."""
        text = str(reading)
        return reading.bom, "\0" not in text, sum(map(text.count, " \n=")), -encodings.index(reading.encoding)

    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    text = str(max(readings, key=likelihood, default=""))
    text = text.lstrip("\ufeff").partition("\x1a")[0]  # Ctrl-Z ends a DOS file
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def toml_values(text: str) -> dict[str, Any]:
    if _DEEP_KEY.search(text):
        raise ValueError(f"a key has more than {MAX_KEY_DEPTH} parts")
    return tomllib.loads(with_lawful_spaces(text))


def with_lawful_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces, which TOML allows only inside quotes."""
    try:
        if "\xa0" in text:
            tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return text.replace("\xa0", " ")
    return text
