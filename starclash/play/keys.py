"""Keys as the game sees them: the character typed, or a name in capitals such as "F5"."""

from string import ascii_uppercase, digits

from ..engine.sector import LETTERS

FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 11))
SUBSTITUTES = dict(zip(FUNCTION_KEYS, "!@#$%^&*()"))  # Shift and the same number, on many keyboards
DIGITS = tuple(digits)
INITIALS = tuple(LETTERS)
ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")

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
    """Where a key takes a list's cursor. Single steps wrap around."""
    step = {"TAB": 1, "BACKTAB": -1, **SCROLLING}.get(key, 0)
    if abs(step) == 1:
        return (cursor + step) % count
    return max(0, min(cursor + step, count - 1))


def edited(text: str, key: str, limit: int) -> str:
    if key == "BACKSPACE":
        return text[:-1]
    if key == "CLEAR":
        return ""
    return (text + key)[:limit] if len(key) == 1 else text
