"""What stands in for each of our signs when only ASCII may be sent."""

import unicodedata
from functools import lru_cache

DEPTHS = "█▓▒░·"  # from near to far

_ASCII = dict(zip("♥⌂┌┐└┘├┤┬┴─│█▓▒░▀▄·•…←→↑↓►◄×°■‘’“”–—", '*^++++++++-|#%+:",.o~<>^v><xo#\'\'""--', strict=True))


def can_show(encoding: str) -> bool:
    try:
        "".join(_ASCII).encode(encoding)
    except (UnicodeEncodeError, LookupError):
        return False
    return True


@lru_cache(maxsize=512)
def in_ascii(cell: str) -> str:
    """One character for one column: an accent is dropped, and any other script becomes question marks."""
    plain = _ASCII.get(cell) or unicodedata.normalize("NFKD", cell)[:1]
    return plain if plain and " " <= plain <= "~" else "?"
