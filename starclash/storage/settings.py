"""The player's settings, kept as a small TOML file. The title waits for them, so little is imported unless needed."""

from contextlib import suppress
from typing import Any, NamedTuple

from . import disk, folders
from .disk import BadFile

THEMES = ("colour", "monochrome", "green", "amber")

_LARGEST = 2**20  # bytes
_SWITCH = (False, True)
_SPELLINGS = {"true": True, "1": True, "on": True, "false": False, "0": False, "off": False, "color": "colour"}


class Settings(NamedTuple):
    theme: str = "colour"
    classic: bool = False  # every aid off
    animations: bool = True
    mouse: bool = True
    opens_on: str = "chart"
    lessons: bool = True  # they lead the menu until they are won


VALUES: dict[str, tuple[object, ...]] = {
    "theme": THEMES,
    "classic": _SWITCH,
    "animations": _SWITCH,
    "mouse": _SWITCH,
    "opens_on": ("chart", "report"),
    "lessons": _SWITCH,
}


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a notice of any that could not be used. The default stands in for each of those."""
    try:
        _, values = _read()
    except BadFile as error:
        return Settings(), _set_aside(error.reason)
    written = {name.strip().lower(): _tidied(value) for name, value in values.items()}
    usable = {name: value for name, value in written.items() if value in VALUES.get(name, ())}
    complaints = [_complaint(name) for name in written if name not in usable]
    notice = f"{folders.settings()}: {'; '.join(complaints[:5])}. The other settings apply." if complaints else None
    return Settings(**usable), notice


def store_setting(name: str, value: Any) -> None:
    """Changes one alone, so that a flag given for one run is not remembered with it, and comments are kept."""
    from .toml_text import editable, toml_text

    try:
        text, values = _read()
    except BadFile as error:
        _set_aside(error.reason)
        text, values = "", {}
    document = editable(text)
    spellings = [written for written in values if written.strip().lower() == name]
    document.update(dict.fromkeys(spellings or [name], value))
    disk.write(folders.settings(), toml_text(document, text).encode())


def _read() -> tuple[str, dict[str, Any]]:
    """The file's text, and its values."""
    if not folders.settings().exists():
        return "", {}
    from .decoding import decoded
    from .toml_text import toml_values, with_lawful_spaces

    text = decoded(disk.read(folders.settings(), _LARGEST))
    try:
        values = toml_values(text)
    except (ValueError, RecursionError) as error:
        raise BadFile(folders.settings(), str(error)[:200]) from None
    return with_lawful_spaces(text), values


def _tidied(value: object) -> Any:
    if not isinstance(value, str | int):
        return value
    word = str(value).strip().lower()
    return _SPELLINGS.get(word, word)


def _complaint(name: str) -> str:
    if name not in VALUES:
        return f"there is no setting {name[:30]!r}"
    return f"{name} must be one of {', '.join(str(value).lower() for value in VALUES[name])}"


def _set_aside(reason: str) -> str:
    aside = folders.settings().with_suffix(".damaged")
    with suppress(OSError):
        folders.settings().replace(aside)
    return (
        f"{folders.settings()} is damaged ({reason}). The default settings apply, and the file is kept as {aside.name}."
    )
