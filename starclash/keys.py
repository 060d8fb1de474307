"""Keys as the game sees them: the character typed, or a name in capitals such as "F5"."""

from string import ascii_uppercase, digits

from .engine.errors import StarclashError
from .engine.sector import LETTERS
from .text import characters, one_line

FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 11))
SUBSTITUTES = dict(zip(FUNCTION_KEYS, "!@#$%^&*()"))  # Shift and the same number, on many keyboards
DIGITS = tuple(digits)
INITIALS = tuple(LETTERS)
ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")

_SHOWN = {" ": "Space", "DELETE": "Del", "LEFT": "←", "RIGHT": "→"}
_FAR = 10**6
SCROLLING = {"UP": -1, "DOWN": 1, "WHEEL_UP": -1, "WHEEL_DOWN": 1, "PAGE_UP": -15, "PAGE_DOWN": 15}
SCROLLING |= {"HOME": -_FAR, "END": _FAR}

# What the keys from A to Z type in two layouts that have no Latin letters.
_CYRILLIC, _GREEK = "ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ", "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠ ΡΣΤΘΩ ΧΥΖ"
_STANDS_FOR = {sign: key for key, sign in SUBSTITUTES.items()}
_STANDS_FOR |= {own: latin for row in (_CYRILLIC, _GREEK) for own, latin in zip(row, ascii_uppercase) if own != " "}


def as_command(key: str) -> str:
    """Outside a text, a letter's case and script do not matter, and a substitute is its F-key."""
    capital = key.upper()
    return _STANDS_FOR.get(capital, capital)


def key_name(key: str) -> str:
    """As the player knows it."""
    return _SHOWN.get(key, key.capitalize())


def with_substitute(key: str) -> str:
    return f"{key} {SUBSTITUTES[key]}" if key in SUBSTITUTES else key


def system_click(letter: str) -> str:
    """The key that a click on a system stands for."""
    return f"SYSTEM_{letter}"


def item_click(index: int) -> str:
    """The key that a click on a row of a list stands for."""
    return f"ITEM_{index}"


def clicked_item(key: str) -> int | None:
    return int(key.removeprefix("ITEM_")) if key.startswith("ITEM_") else None


SYSTEM_CLICKS = tuple(map(system_click, LETTERS))


def moved(cursor: int, key: str, count: int) -> int:
    """Where a key or a click takes a list's cursor. Single steps wrap around."""
    if (clicked := clicked_item(key)) is not None:
        return clicked
    step = {"TAB": 1, "BACKTAB": -1, **SCROLLING}.get(key, 0)
    if abs(step) == 1:
        return (cursor + step) % count
    return max(0, min(cursor + step, count - 1))


def edited(text: str, key: str, limit: int) -> str:
    """A character is taken out whole, and so is one that turns out not to fit."""
    if key == "CLEAR":
        return ""
    if len(key) == 1:
        text += key
    if key == "BACKSPACE" or (len(key) == 1 and len(text) > limit):
        return "".join(characters(text)[:-1])
    return text


def with_paste(text: str, paste: str, limit: int) -> str:
    paste = one_line(paste.strip("\r\n"))
    require_room(paste, limit - len(text))
    return text + paste


def require_room(text: str, room: int) -> None:
    """Text is never cut, since its end might not be missed."""
    room = max(room, 0)
    if len(text) > room:
        raise StarclashError(f"too long, so not taken: it has {len(text):,} characters, and {room:,} fit")
