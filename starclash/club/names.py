"""Members' names. They keep to one alphabet, in which it can be said which names look alike."""

import re
import unicodedata

from ..engine.errors import StarclashError
from ..engine.setup import MAX_NAME

ANYONE = "anyone"
BOT_MARK = ".bot"  # no person's name has a dot
LONGEST = MAX_NAME - len(BOT_MARK)
RULE = f"2 to {LONGEST} Latin letters, digits, - or _, beginning with a letter"
RESERVED = (ANYONE, "admin", "club", "operator", "referee", "starclash", "you")

_FORM = re.compile(rf"[A-Za-z][A-Za-z0-9_-]{{1,{LONGEST - 1}}}")
_STROKED = str.maketrans("øØłŁđĐħĦı", "oOlLdDhHi")  # letters whose mark is no character of its own
_LOOKALIKES = {"0": "o", "1": "l", "i": "l", "5": "s", "rn": "m", "vv": "w"}


def checked_name(typed: str, is_bot: bool) -> str:
    """The name as it will be shown."""
    name = unicodedata.normalize("NFC", typed.strip())
    if is_bot:
        name = name.removesuffix(BOT_MARK)
    bare = _without_accents(name)
    if not _FORM.fullmatch(bare) or not name.replace("-", "").replace("_", "").isalnum():
        raise StarclashError(f"{typed[:30]!r} will not do as a name: use {RULE}")
    if is_bot:
        return name + BOT_MARK
    if re.search("[-_]b[o0]t$", bare.lower()):
        raise StarclashError(f"the name {name} looks like a bot's: choose another")
    return name


def skeleton(name: str) -> str:
    """The same for any two names that could be taken for each other."""
    letters = re.sub("[-_]", "", _without_accents(name).lower())
    for written, read in _LOOKALIKES.items():
        letters = letters.replace(written, read)
    return letters


def _without_accents(name: str) -> str:
    decomposed = unicodedata.normalize("NFD", name.translate(_STROKED))
    return "".join(character for character in decomposed if not unicodedata.combining(character))
